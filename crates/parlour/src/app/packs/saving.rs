//! Making a pack. Its puzzles are checked in the lane of the permit that holds them.

use std::time::Duration;

use parlour_import::MOST_PUZZLES;
use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::Puzzle;
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use super::identity::Fingerprint;
use super::{PackView, Packs, alphabet};
use crate::app::rates::Rate;
use crate::app::views::schemas::NewPuzzle;
use crate::app::{Caller, Code, Error, Permit, Requester, Result, Work};
use crate::model::causes::{PackCause, PuzzleFault};
use crate::model::{PackId, PlayerId, tidy_title};
use crate::store::packs::{self, Pack, Parts};
use crate::store::receipts::{self, Receipt};
use crate::store::{self, Tx, players};

pub const LONGEST_NAME: usize = 80;
pub(super) const MOST_PACKS: usize = 200;
pub(super) const MOST_MIB: usize = 32;
/// Moves wait while a pack is written, so each started 64 KiB counts.
const SAVING: Rate =
    Rate { of: "large packs saved", burst: 2048, every: Duration::from_millis(250) };

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPack {
    pub name: String,
    /// Left out, `en`.
    pub language: Option<String>,
    #[schema(value_type = Vec<NewPuzzle>)]
    pub puzzles: Puzzles,
    pub shuffled: Option<bool>,
}

/// Puzzles that can all be played.
pub(super) struct Checked {
    pub parts: Parts,
    pub fingerprints: Vec<Fingerprint>,
}

impl Checked {
    pub fn size(&self) -> usize {
        self.fingerprints.len()
    }
}

/// Reading keeps only one more than a pack may have: a million empty ones would take six times
/// the memory of their JSON.
#[derive(Serialize)]
pub struct Puzzles(pub Vec<Puzzle>);

impl<'de> Deserialize<'de> for Puzzles {
    fn deserialize<D: Deserializer<'de>>(json: D) -> std::result::Result<Puzzles, D::Error> {
        json.deserialize_seq(Puzzles(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Puzzles {
    type Value = Puzzles;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> std::result::Result<Self, A::Error> {
        while let Some(puzzle) = list.next_element()? {
            self.0.push(puzzle);
            if self.0.len() > MOST_PUZZLES {
                while list.next_element::<IgnoredAny>()?.is_some() {}
                break;
            }
        }
        Ok(self)
    }
}

impl Packs<'_> {
    /// With no caller, it is the operator's, for everyone.
    pub async fn create(
        &self,
        permit: Permit,
        caller: Option<&Caller>,
        request: NewPack,
    ) -> Result<PackView> {
        let (owner, caller) = (caller.map(|caller| caller.player.id), caller.cloned());
        let id = PackId::new(self.app.now());
        let prepare = move || -> Result<_> {
            let receipt = caller.map(|caller| caller.receipt(&request)).transpose()?.flatten();
            let alphabet = alphabet(request.language.as_deref().unwrap_or("en"))?;
            let name = checked_name(&request.name)?;
            let checked = checked(&request.puzzles, alphabet)?;
            let (size, parts) = (checked.size(), checked.parts);
            let pack = Pack {
                id,
                owner,
                name,
                alphabet,
                size,
                bytes: parts.bytes(),
                shuffled: request.shuffled.unwrap_or(false),
                shown: 0,
                first_due: 0,
                share_token: None,
                version: 1,
                edition: 1,
            };
            Ok((pack, parts, receipt))
        };
        let (pack, parts, receipt) = permit.run(prepare).await??;
        // A repeat needs no room: the first request may have taken the last of it.
        let mut earlier = self.app.repeated::<String>(receipt.as_ref()).await?;
        if earlier.is_none() {
            if let Some(saved) = self.insert(pack, parts, permit, receipt.clone()).await? {
                return Ok(saved);
            }
            earlier = self.app.repeated(receipt.as_ref()).await?;
        }
        Ok(self.view(self.owned(owner, &earlier.unwrap_or_default()).await?))
    }

    /// A stored pack's puzzles, under a permit of their size.
    pub(super) async fn read_whole(&self, pack: &Pack, by: PlayerId) -> Result<(Puzzles, Permit)> {
        let permit = self.app.permit(Work::of_body(pack.bytes), Requester::of(by), pack.bytes)?;
        let mut puzzles = Vec::with_capacity(pack.size);
        self.visit_parts(pack, |part| puzzles.extend(part)).await?;
        Ok((Puzzles(puzzles), permit))
    }

    pub(super) fn charge_for_saving(&self, owner: PlayerId, bytes: usize) -> Result<()> {
        self.app.charge_many(SAVING, owner, bytes.div_ceil(64 << 10) as u32)
    }

    /// Returns `None` if the receipt was claimed before.
    async fn insert(
        &self,
        pack: Pack,
        parts: Parts,
        permit: Permit,
        receipt: Option<Receipt>,
    ) -> Result<Option<PackView>> {
        pack.owner.map_or(Ok(()), |owner| self.charge_for_saving(owner, pack.bytes))?;
        let (stored, now) = (pack.clone(), self.app.now());
        let write = self.app.store.write_at_length(move |tx| {
            let _held_with_the_parts = &permit;
            if let Some(refusal) = no_room(tx, &stored)? {
                return Ok(Err(refusal));
            }
            if let Some(receipt) = &receipt {
                receipts::claim(tx, receipt, stored.id.to_string(), now)?;
            }
            packs::save(tx, &stored, Some(&parts)).map(Ok)
        });
        match write.await {
            Err(store::Error::Conflict) => Ok(None),
            written => written?.map(|()| Some(self.view(pack))),
        }
    }
}

/// It locks the owner, so that packs sent at the same moment cannot all slip through.
pub(super) fn no_room(tx: &mut dyn Tx, pack: &Pack) -> store::Result<Option<Error>> {
    let Some(owner) = pack.owner else { return Ok(None) };
    players::lock(tx, owner)?;
    let mut others = packs::owned_by(tx, Some(owner))?;
    others.retain(|other| other.id != pack.id);
    let bytes = pack.bytes + others.iter().map(|other| other.bytes).sum::<usize>();
    let is_full = others.len() >= MOST_PACKS || bytes > MOST_MIB << 20;
    let cause = PackCause::Quota { packs: MOST_PACKS, mebibytes: MOST_MIB };
    Ok(is_full.then(|| Code::TooLarge.because(cause)))
}

pub(super) fn checked(Puzzles(puzzles): &Puzzles, alphabet: &'static Alphabet) -> Result<Checked> {
    if !(1..=MOST_PUZZLES).contains(&puzzles.len()) {
        let cause = PackCause::PackSize { min: 1, max: MOST_PUZZLES };
        return Err(Code::InvalidRequest.because(cause).in_field("puzzles"));
    }
    let mut all = Checked { parts: Parts::default(), fingerprints: Vec::new() };
    for part in puzzles.chunks(packs::PART) {
        let part = playable(part, all.size() + 1, alphabet)?;
        all.fingerprints.extend(part.iter().map(Fingerprint::of));
        all.parts.push(&part);
    }
    Ok(all)
}

/// The puzzles in their one form, if all can be played. `first` is the number of the first, from 1.
pub fn playable(puzzles: &[Puzzle], first: usize, alphabet: &Alphabet) -> Result<Vec<Puzzle>> {
    let check = |(puzzle, number): (&Puzzle, usize)| {
        puzzle.checked(alphabet).map_err(|flaw| {
            let flaw = PuzzleFault::of(puzzle, flaw);
            let field = format!("puzzles[{}].{}", number - 1, flaw.field);
            Code::InvalidRequest.because(PackCause::InvalidPuzzle { number, flaw }).in_field(field)
        })
    };
    puzzles.iter().zip(first..).map(check).collect()
}

pub(super) fn checked_name(typed: &str) -> Result<String> {
    tidy_title(typed, LONGEST_NAME).ok_or_else(|| {
        let cause = PackCause::PackName { min: 1, max: LONGEST_NAME };
        Code::InvalidRequest.because(cause).in_field("name")
    })
}
