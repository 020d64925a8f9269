//! People's own puzzles: reading a file, keeping packs, and dealing from them.

mod dealing;
mod reading;
mod sharing;

use parlour_import::MOST_PUZZLES;
use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::Puzzle;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use reading::{Board, BoardRequest};
pub use sharing::SharedPack;

use super::{App, Caller, Code, Error, Result};
use crate::model::{PackId, Player, PlayerId};
use crate::store::packs::{self, Pack, Parts};
use crate::store::{self, receipts};

const LONGEST_NAME: usize = 80;
const MOST_PACKS: usize = 200;
const MOST_MIB: usize = 32;

#[derive(Clone, Copy)]
pub struct Packs<'a> {
    pub(super) app: &'a App,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPack {
    pub name: String,
    /// Left out, `en`.
    pub language: Option<String>,
    /// Each has an `answer`, and may have a `category` and a `clue`.
    #[schema(value_type = Vec<Object>)]
    pub puzzles: Vec<Puzzle>,
    pub shuffled: Option<bool>,
}

/// A field that is left out stays as it is.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PackChange {
    pub name: Option<String>,
    pub language: Option<String>,
    /// The whole list, in its new order.
    #[schema(value_type = Option<Vec<Object>>)]
    pub puzzles: Option<Vec<Puzzle>>,
    pub shuffled: Option<bool>,
    /// Where the next match starts, from 1.
    pub next: Option<usize>,
    /// Refuses the change unless the pack is still at this version.
    pub version: Option<i64>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Pack)]
pub struct PackView {
    pub id: PackId,
    pub name: String,
    pub language: &'static str,
    pub size: usize,
    pub shuffled: bool,
    /// Where the next match starts, from 1.
    pub next: usize,
    /// False for a pack that the operator added: anyone may play it, and nobody may read it.
    pub mine: bool,
    /// Whoever has this link may take a copy.
    #[schema(required)]
    pub share_url: Option<String>,
    pub version: i64,
    /// Only when one pack is asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Object>>)]
    pub puzzles: Option<Vec<Puzzle>>,
}

impl Packs<'_> {
    /// The reader's own, then the operator's.
    pub async fn list(&self, reader: Option<&Player>) -> Result<Vec<PackView>> {
        let owners = reader.map(|reader| Some(reader.id)).into_iter().chain([None]);
        let found =
            self.app.store.read(move |tx| owners.map(|owner| packs::owned_by(tx, owner)).collect());
        let found: Vec<Vec<Pack>> = found.await?;
        Ok(found.into_iter().flatten().map(|pack| self.view(pack)).collect())
    }

    /// With no caller, it is the operator's, for everyone.
    pub async fn create(&self, caller: Option<&Caller>, request: NewPack) -> Result<PackView> {
        let receipt = caller.map(|caller| caller.receipt(&request)).transpose()?.flatten();
        let (owner, now) = (caller.map(|caller| caller.player.id), self.app.now());
        let alphabet = alphabet(request.language.as_deref().unwrap_or("en"))?;
        let (name, (size, parts)) =
            (checked_name(&request.name)?, self.checked(request.puzzles, alphabet).await?);
        let shuffled = request.shuffled.unwrap_or(false);
        let pack = Pack {
            id: PackId::new(now),
            owner,
            name,
            alphabet,
            size,
            bytes: parts.bytes(),
            shuffled,
            dealt: 0,
            share_token: None,
            version: 1,
        };
        self.require_room(&pack).await?;
        let (stored, claimed) = (pack.clone(), receipt.clone());
        let write = self.app.store.write(move |tx| {
            claimed.as_ref().map_or(Ok(()), |receipt| {
                receipts::claim(tx, receipt, stored.id.to_string(), now)
            })?;
            packs::save(tx, &stored, Some(&parts))
        });
        match write.await {
            Err(store::Error::Conflict) => {
                let earlier = self.app.repeated::<String>(receipt.as_ref()).await?;
                Ok(self.view(self.owned(owner, &earlier.unwrap_or_default()).await?))
            }
            written => Ok(written.map(|()| self.view(pack))?),
        }
    }

    pub async fn get(&self, owner: &Player, id: &str) -> Result<PackView> {
        let pack = self.owned(Some(owner.id), id).await?;
        Ok(PackView { puzzles: Some(self.puzzles(pack.id).await?), ..self.view(pack) })
    }

    pub async fn change(&self, owner: &Player, id: &str, change: PackChange) -> Result<PackView> {
        let mut pack = self.owned(Some(owner.id), id).await?;
        if change.version.is_some_and(|version| version != pack.version) {
            return Err(edited_elsewhere());
        }
        pack.name = change.name.as_deref().map_or(Ok(pack.name), checked_name)?;
        pack.shuffled = change.shuffled.unwrap_or(pack.shuffled);
        let (earlier, mut parts) = (pack.alphabet.tag, None);
        pack.alphabet = change.language.as_deref().map_or(Ok(pack.alphabet), alphabet)?;
        if change.puzzles.is_some() || pack.alphabet.tag != earlier {
            let puzzles = match change.puzzles {
                Some(puzzles) => puzzles,
                None => self.puzzles(pack.id).await?,
            };
            let (size, checked) = self.checked(puzzles, pack.alphabet).await?;
            (pack.dealt, pack.size, pack.bytes) = (pack.dealt % pack.size, size, checked.bytes());
            parts = Some(checked);
            self.require_room(&pack).await?;
        }
        match change.next {
            Some(next) if (1..=pack.size).contains(&next) => pack.dealt = next - 1,
            Some(_) => {
                return Err(
                    Code::InvalidRequest.because(format!("`next` must be 1 to {}.", pack.size))
                );
            }
            None => {}
        }
        self.save_next(pack, parts).await
    }

    /// With no owner, one of the operator's.
    pub async fn delete(&self, owner: Option<&Player>, id: &str) -> Result<()> {
        let id = self.owned(owner.map(|owner| owner.id), id).await?.id;
        Ok(self.app.store.write(move |tx| packs::remove(tx, id)).await?)
    }

    async fn save_next(&self, pack: Pack, parts: Option<Parts>) -> Result<PackView> {
        let pack = Pack { version: pack.version + 1, ..pack };
        let stored = pack.clone();
        match self.app.store.write(move |tx| packs::save(tx, &stored, parts.as_ref())).await {
            Err(store::Error::Conflict) => Err(edited_elsewhere()),
            written => Ok(written.map(|()| self.view(pack))?),
        }
    }

    /// Someone else's pack is as good as none.
    async fn owned(&self, owner: Option<PlayerId>, id: &str) -> Result<Pack> {
        let unknown = || Code::NotFound.because("You have no pack with this id.");
        let id = id.parse().map_err(|_| unknown())?;
        let found = self.app.store.read(move |tx| packs::by_id(tx, id)).await?;
        found.filter(|pack| pack.owner == owner).ok_or_else(unknown)
    }

    async fn puzzles(&self, id: PackId) -> Result<Vec<Puzzle>> {
        Ok(self.app.store.read(move |tx| packs::puzzles(tx, id)).await?)
    }

    async fn checked(
        &self,
        puzzles: Vec<Puzzle>,
        alphabet: &'static Alphabet,
    ) -> Result<(usize, Parts)> {
        if !(1..=MOST_PUZZLES).contains(&puzzles.len()) {
            return Err(
                Code::InvalidRequest.because(format!("A pack has 1 to {MOST_PUZZLES} puzzles."))
            );
        }
        let check = move || {
            let checked = puzzles.into_iter().zip(1..).map(|(puzzle, number)| {
                let refuse = |flaw| {
                    Code::InvalidRequest
                        .because(format!("Puzzle {number} cannot be played: {flaw}."))
                };
                puzzle.checked(alphabet).map_err(refuse)
            });
            checked.collect::<Result<Vec<_>>>().map(|checked| (checked.len(), Parts::of(&checked)))
        };
        self.app.parsing.run(check).await?
    }

    async fn require_room(&self, pack: &Pack) -> Result<()> {
        let Some(owner) = pack.owner else { return Ok(()) };
        let mut others = self.app.store.read(move |tx| packs::owned_by(tx, Some(owner))).await?;
        others.retain(|other| other.id != pack.id);
        let bytes = pack.bytes + others.iter().map(|other| other.bytes).sum::<usize>();
        if others.len() >= MOST_PACKS || bytes > MOST_MIB << 20 {
            let detail = format!(
                "A player has room for {MOST_PACKS} packs and {MOST_MIB} MiB. Delete a pack first."
            );
            return Err(Code::TooLarge.because(detail).with_reason("quota"));
        }
        Ok(())
    }

    fn view(&self, pack: Pack) -> PackView {
        PackView {
            id: pack.id,
            name: pack.name,
            language: pack.alphabet.tag,
            size: pack.size,
            shuffled: pack.shuffled,
            next: pack.dealt % pack.size + 1,
            mine: pack.owner.is_some(),
            share_url: pack
                .share_token
                .map(|token| format!("{}/shared-packs/{token}", self.app.site.url())),
            version: pack.version,
            puzzles: None,
        }
    }
}

fn alphabet(tag: &str) -> Result<&'static Alphabet> {
    Alphabet::named(tag)
        .map_err(|cause| Code::InvalidRequest.because(format!("`language`: {cause}.")))
}

fn checked_name(typed: &str) -> Result<String> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
        let detail = format!(
            "A pack's `name` has 1 to {LONGEST_NAME} characters, and no control characters."
        );
        return Err(Code::InvalidRequest.because(detail));
    }
    Ok(name)
}

fn edited_elsewhere() -> Error {
    Code::StaleVersion
        .because("The pack was changed elsewhere meanwhile.")
        .with_reason("pack_changed")
}
