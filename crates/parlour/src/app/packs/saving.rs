//! Making and changing a pack. Its puzzles are checked in the lane of the permit that holds them.

use std::time::Duration;

use parlour_import::MOST_PUZZLES;
use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::Puzzle;
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use super::{PackView, Packs, alphabet, edited_elsewhere};
use crate::app::rates::Rate;
use crate::app::views::schemas::NewPuzzle;
use crate::app::{Caller, Code, Permit, Requester, Result, Work};
use crate::model::causes::{PackCause, PuzzleFault};
use crate::model::{PackId, Player, PlayerId};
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

/// A field that is left out stays as it is.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PackChange {
    pub name: Option<String>,
    pub language: Option<String>,
    /// The whole list, in its new order.
    #[schema(value_type = Option<Vec<NewPuzzle>>)]
    pub puzzles: Option<Puzzles>,
    pub shuffled: Option<bool>,
    /// Where the next match starts, from 1.
    #[schema(minimum = 1)]
    pub next: Option<i64>,
    /// Refuses the change unless the pack is still at this version.
    pub version: Option<i64>,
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
            let (size, parts) = checked(request.puzzles, alphabet)?;
            let pack = Pack {
                id,
                owner,
                name,
                alphabet,
                size,
                bytes: parts.bytes(),
                shuffled: request.shuffled.unwrap_or(false),
                dealt: 0,
                share_token: None,
                version: 1,
            };
            Ok((pack, parts, receipt))
        };
        let (pack, parts, receipt) = permit.run(prepare).await??;
        // A repeat needs no room: the first request may have taken the last of it.
        let mut earlier = self.app.repeated::<String>(receipt.as_ref()).await?;
        if earlier.is_none() {
            if let Some(saved) = self.save(pack, Some((parts, permit)), receipt.clone()).await? {
                return Ok(saved);
            }
            earlier = self.app.repeated(receipt.as_ref()).await?;
        }
        Ok(self.view(self.owned(owner, &earlier.unwrap_or_default()).await?))
    }

    pub async fn change(
        &self,
        permit: Permit,
        owner: &Player,
        id: &str,
        change: PackChange,
    ) -> Result<PackView> {
        let mut pack = self.owned(Some(owner.id), id).await?;
        if change.version.is_some_and(|version| version != pack.version) {
            return Err(edited_elsewhere());
        }
        pack.name = change.name.as_deref().map_or(Ok(pack.name), checked_name)?;
        pack.shuffled = change.shuffled.unwrap_or(pack.shuffled);
        let alphabet = change.language.as_deref().map_or(Ok(pack.alphabet), alphabet)?;
        let mut parts = None;
        if change.puzzles.is_some() || alphabet.tag != pack.alphabet.tag {
            let (puzzles, permit) = match change.puzzles {
                Some(puzzles) => (puzzles, permit),
                None => self.read_whole(&pack, owner.id).await?,
            };
            let (size, checked) = permit.run(move || checked(puzzles, alphabet)).await??;
            let (dealt, bytes) = (pack.dealt % pack.size, checked.bytes());
            pack = Pack { alphabet, size, bytes, dealt, ..pack };
            parts = Some((checked, permit));
        }
        if let Some(next) = change.next {
            let start = usize::try_from(next).ok().filter(|next| (1..=pack.size).contains(next));
            let cause = PackCause::NextRange { min: 1, max: pack.size };
            pack.dealt =
                start.ok_or_else(|| Code::InvalidRequest.because(cause).in_field("next"))? - 1;
        }
        self.save_next(pack, parts).await
    }

    /// A stored pack's puzzles, under a permit of their size.
    pub(super) async fn read_whole(&self, pack: &Pack, by: PlayerId) -> Result<(Puzzles, Permit)> {
        let permit = self.app.permit(Work::of_body(pack.bytes), Requester::of(by), pack.bytes)?;
        let mut puzzles = Vec::with_capacity(pack.size);
        for part in self.parts(&self.view(pack.clone())) {
            puzzles.extend(part.await?);
        }
        Ok((Puzzles(puzzles), permit))
    }

    pub(super) async fn save_next(
        &self,
        pack: Pack,
        parts: Option<(Parts, Permit)>,
    ) -> Result<PackView> {
        let pack = Pack { version: pack.version + 1, ..pack };
        self.save(pack, parts, None).await?.ok_or_else(edited_elsewhere)
    }

    /// Returns `None` if the version check failed, or the receipt was claimed before.
    async fn save(
        &self,
        pack: Pack,
        parts: Option<(Parts, Permit)>,
        receipt: Option<Receipt>,
    ) -> Result<Option<PackView>> {
        if let Some(owner) = pack.owner.filter(|_| parts.is_some()) {
            self.app.charge_many(SAVING, owner, pack.bytes.div_ceil(64 << 10) as u32)?;
        }
        let (stored, now) = (pack.clone(), self.app.now());
        let write = self.app.store.write_at_length(move |tx| {
            let parts = parts.as_ref().map(|(parts, _permit)| parts);
            if parts.is_some() && !has_room(tx, &stored)? {
                return Ok(false);
            }
            if let Some(receipt) = &receipt {
                receipts::claim(tx, receipt, stored.id.to_string(), now)?;
            }
            packs::save(tx, &stored, parts).map(|()| true)
        });
        match write.await {
            Ok(true) => Ok(Some(self.view(pack))),
            Ok(false) => {
                Err(Code::TooLarge
                    .because(PackCause::Quota { packs: MOST_PACKS, mebibytes: MOST_MIB }))
            }
            Err(store::Error::Conflict) => Ok(None),
            Err(cause) => Err(cause.into()),
        }
    }
}

/// It locks the owner, so that packs sent at the same moment cannot all slip through.
fn has_room(tx: &mut dyn Tx, pack: &Pack) -> store::Result<bool> {
    let Some(owner) = pack.owner else { return Ok(true) };
    players::lock(tx, owner)?;
    let mut others = packs::owned_by(tx, Some(owner))?;
    others.retain(|other| other.id != pack.id);
    let bytes = pack.bytes + others.iter().map(|other| other.bytes).sum::<usize>();
    Ok(others.len() < MOST_PACKS && bytes <= MOST_MIB << 20)
}

/// How many there are, and their stored form.
fn checked(Puzzles(puzzles): Puzzles, alphabet: &'static Alphabet) -> Result<(usize, Parts)> {
    if !(1..=MOST_PUZZLES).contains(&puzzles.len()) {
        let cause = PackCause::PackSize { min: 1, max: MOST_PUZZLES };
        return Err(Code::InvalidRequest.because(cause).in_field("puzzles"));
    }
    let checked = puzzles.into_iter().zip(1..).map(|(puzzle, number)| {
        puzzle.checked(alphabet).map_err(|flaw| {
            let flaw = PuzzleFault::of(&puzzle, flaw);
            let field = format!("puzzles[{}].{}", number - 1, flaw.field);
            Code::InvalidRequest.because(PackCause::InvalidPuzzle { number, flaw }).in_field(field)
        })
    });
    checked.collect::<Result<Vec<_>>>().map(|checked| (checked.len(), Parts::of(&checked)))
}

fn checked_name(typed: &str) -> Result<String> {
    let words = typed.split_whitespace().take(LONGEST_NAME);
    let name = words.collect::<Vec<_>>().join(" ");
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
        let cause = PackCause::PackName { min: 1, max: LONGEST_NAME };
        return Err(Code::InvalidRequest.because(cause).in_field("name"));
    }
    Ok(name)
}
