//! People's own puzzles: reading a file, keeping packs, and dealing from them.

mod changing;
mod dealing;
mod handover;
mod identity;
mod reading;
mod saving;
mod sharing;

use parlour_rules::alphabet::{Alphabet, UnknownLanguage};
use parlour_rules::wheel::Puzzle;
use serde::Serialize;
use utoipa::ToSchema;

pub use changing::PackChange;
pub(super) use dealing::Drawn;
pub(super) use handover::hand_over;
pub use reading::{Board, BoardRequest};
pub(super) use saving::playable;
pub use saving::{LONGEST_NAME, NewPack, Puzzles};
pub use sharing::SharedPack;

use super::{App, Code, Error, Result};
use crate::model::causes::PackCause;
use crate::model::{PackId, Player, PlayerId};
use crate::store::packs::{self, Pack};

#[derive(Clone, Copy)]
pub struct Packs<'a> {
    pub(super) app: &'a App,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Pack)]
pub struct PackView {
    pub id: PackId,
    pub name: String,
    pub language: &'static str,
    pub size: usize,
    pub shuffled: bool,
    /// Where the next match starts, from 1. In a shuffled pack, how far the pass through it has come.
    pub next: usize,
    /// How many of its puzzles have been shown since it last began again.
    pub shown: usize,
    /// False for a pack that the operator added: anyone may play it. No route lists its puzzles, but
    /// whoever plays or hosts it learns the answers, so they are no secret.
    pub mine: bool,
    /// Whoever has this link may take a copy.
    #[schema(required)]
    pub share_url: Option<String>,
    /// Rises with every change by its owner, and never by play.
    pub version: i64,
    /// Only when one pack is asked for.
    // Never held here: they are streamed after the other fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Puzzle>>, nullable = false)]
    puzzles: Option<()>,
}

impl<'a> Packs<'a> {
    /// The reader's own, then the operator's.
    pub async fn list(&self, reader: Option<&Player>) -> Result<Vec<PackView>> {
        let owners = reader.map(|reader| Some(reader.id)).into_iter().chain([None]);
        let found =
            self.app.store.read(move |tx| owners.map(|owner| packs::owned_by(tx, owner)).collect());
        let found: Vec<Vec<Pack>> = found.await?;
        Ok(found.into_iter().flatten().map(|pack| self.view(pack)).collect())
    }

    pub async fn get(&self, owner: &Player, id: &str) -> Result<PackView> {
        Ok(self.view(self.owned(Some(owner.id), id).await?))
    }

    /// The pack's puzzles, a few at a time. A part fails if the pack has changed meanwhile.
    pub fn parts(
        &self,
        pack: &PackView,
    ) -> impl Iterator<Item = impl Future<Output = Result<Vec<Puzzle>>> + use<'a>> + use<'a> {
        let (app, id, version) = (self.app, pack.id, pack.version);
        (0..pack.size.div_ceil(packs::PART)).map(move |number| async move {
            let part = app.store.read(move |tx| packs::part_of_version(tx, id, version, number));
            part.await?.ok_or_else(edited_elsewhere)
        })
    }

    /// It fails only if the puzzles have been replaced meanwhile, and not for a new name.
    async fn visit_parts(&self, pack: &Pack, mut visit: impl FnMut(Vec<Puzzle>)) -> Result<()> {
        let Pack { id, edition, size, .. } = *pack;
        for number in 0..size.div_ceil(packs::PART) {
            let part = self.app.store.read(move |tx| packs::part(tx, id, edition, number));
            visit(part.await?.ok_or_else(edited_elsewhere)?);
        }
        Ok(())
    }

    /// With no owner, one of the operator's.
    pub async fn delete(&self, owner: Option<&Player>, id: &str) -> Result<()> {
        let id = self.owned(owner.map(|owner| owner.id), id).await?.id;
        Ok(self.app.store.write(move |tx| packs::remove(tx, id)).await?)
    }

    /// Someone else's pack is as good as none.
    async fn owned(&self, owner: Option<PlayerId>, id: &str) -> Result<Pack> {
        let id = id.parse().map_err(|_| unknown_pack())?;
        let found = self.app.store.read(move |tx| packs::by_id(tx, id)).await?;
        found.filter(|pack| pack.owner == owner).ok_or_else(unknown_pack)
    }

    fn view(&self, pack: Pack) -> PackView {
        PackView {
            id: pack.id,
            next: pack.next(),
            name: pack.name,
            language: pack.alphabet.tag,
            size: pack.size,
            shuffled: pack.shuffled,
            shown: pack.shown,
            mine: pack.owner.is_some(),
            share_url: pack
                .share_token
                .map(|token| format!("{}/shared-packs/{token}", self.app.site.url())),
            version: pack.version,
            puzzles: None,
        }
    }
}

pub(super) fn alphabet(tag: &str) -> Result<&'static Alphabet> {
    Alphabet::look_up(tag).map_err(|UnknownLanguage { language, known }| {
        Code::InvalidRequest
            .because(PackCause::UnknownLanguage { language, known })
            .in_field("language")
    })
}

fn unknown_pack() -> Error {
    Code::NotFound.because(PackCause::UnknownPack)
}

fn edited_elsewhere() -> Error {
    Code::StaleVersion.because(PackCause::PackChanged)
}
