//! Drawing from a stored pack: a match's copy when it opens, and each puzzle as it is shown.

use parlour_rules::wheel::Puzzle;
use parlour_rules::{Deck, DeckRequest};

use super::Packs;
use crate::app::advance::ATTEMPTS;
use crate::app::{Code, Result};
use crate::model::causes::PackCause;
use crate::model::{PackId, PlayerId, Supply};
use crate::store::rotations::{self, Stored};
use crate::store::{self, packs};
use crate::table::{Choice, Unveiling};

/// The puzzles that a match takes along, so that it can be played whatever becomes of the pack.
pub(in crate::app) struct Drawn {
    pub deck: Deck,
    pub supply: Supply,
}

impl Packs<'_> {
    /// It leaves no trace in the pack. `None` if that has been deleted.
    pub(in crate::app) async fn draw(
        &self,
        id: PackId,
        request: &DeckRequest,
    ) -> Result<Option<Drawn>> {
        self.draw_up_to(id, request.most, request.played(), request.shuffled).await
    }

    /// The first puzzles that are due, from one of the player's packs or the operator's.
    pub(in crate::app) async fn copy(
        &self,
        player: PlayerId,
        id: &str,
        most: usize,
        shuffled: Option<bool>,
    ) -> Result<Deck> {
        let missing = || Code::InvalidRequest.because(PackCause::UnknownPack).in_field("pack");
        let id = id.parse().map_err(|_| missing())?;
        let pack = self.app.store.read(move |tx| packs::by_id(tx, id)).await?;
        pack.filter(|pack| pack.owner.is_none_or(|owner| owner == player)).ok_or_else(missing)?;
        Ok(self.draw_up_to(id, most, most, shuffled).await?.ok_or_else(missing)?.deck)
    }

    /// Of the `most` puzzles, those after the first `played` are spares.
    async fn draw_up_to(
        &self,
        id: PackId,
        most: usize,
        played: usize,
        shuffled: Option<bool>,
    ) -> Result<Option<Drawn>> {
        self.on_one_edition(|| async move {
            let read = move |tx: &mut dyn store::Tx| {
                Ok(packs::by_id(tx, id)?.zip(rotations::load(tx, id)?))
            };
            let Some((pack, stored)) = self.app.store.read(read).await? else { return Ok(None) };
            let places = self.due(&stored, shuffled, most);
            let puzzles = self.puzzles_at(id, pack.edition, places.clone()).await?;
            let played = &places[..played.min(places.len())];
            let repeats = played.iter().any(|&place| stored.rotation.has_shown(place));
            let supply = Supply { pack: Some(id), shuffled, places, repeats, shown_earlier: 0 };
            Ok(Some(Drawn { deck: Deck { alphabet: pack.alphabet, puzzles }, supply }))
        })
        .await
    }

    /// What goes on the board, and the pack's rotation to store in the same transaction. A puzzle
    /// that the pack has never shown, or no longer has, stays as the match copied it.
    pub(in crate::app) async fn choose(
        &self,
        unveiling: &Unveiling,
    ) -> Result<(Choice, Option<Stored>)> {
        self.on_one_edition(|| async move {
            let Unveiling { pack, last_place, .. } = *unveiling;
            let planned = unveiling.planned.clone();
            let read = move |tx: &mut dyn store::Tx| {
                let Some(stored) = rotations::load(tx, pack)? else { return Ok(None) };
                let place = packs::place_of(tx, pack, stored.edition, &planned, last_place)?;
                Ok(place.map(|place| (stored, place)))
            };
            let Some((mut stored, planned)) = self.app.store.read(read).await? else {
                return Ok((Choice::default(), None));
            };
            let instead = match stored.rotation.has_shown(planned) {
                true => self.first_due(&stored, unveiling).await?,
                false => None,
            };
            let place = instead.as_ref().map_or(planned, |&(place, _)| place);
            let is_repeat = stored.rotation.has_shown(place);
            stored.rotation.show(place);
            let instead = instead.filter(|(_, puzzle)| *puzzle != unveiling.planned);
            Ok((Choice { instead, is_repeat }, Some(stored)))
        })
        .await
    }

    /// Of those that the match can play and has not shown itself.
    async fn first_due(
        &self,
        stored: &Stored,
        Unveiling { pack, shuffled, alphabet, shown, .. }: &Unveiling,
    ) -> store::Result<Option<(usize, Puzzle)>> {
        for place in self.due(stored, *shuffled, shown.len() + 1) {
            let puzzle = self.puzzles_at(*pack, stored.edition, vec![place]).await?.remove(0);
            if let Some(puzzle) = puzzle.checked(alphabet).ok().filter(|it| !shown.contains(it)) {
                return Ok(Some((place, puzzle)));
            }
        }
        Ok(None)
    }

    fn due(&self, stored: &Stored, shuffled: Option<bool>, count: usize) -> Vec<usize> {
        match shuffled.unwrap_or(stored.is_shuffled) {
            true => self.app.draw(|chance| stored.rotation.due_shuffled(count, chance)),
            false => stored.rotation.due_in_order(count),
        }
    }

    async fn puzzles_at(
        &self,
        id: PackId,
        edition: i64,
        places: Vec<usize>,
    ) -> store::Result<Vec<Puzzle>> {
        self.app.store.read(move |tx| packs::puzzles_at(tx, id, edition, &places)).await
    }

    /// Reads again if an edit came between two of the reads.
    async fn on_one_edition<T, Read>(&self, read: impl Fn() -> Read) -> Result<T>
    where
        Read: Future<Output = store::Result<T>>,
    {
        for _ in 0..ATTEMPTS {
            match read().await {
                Err(store::Error::Conflict) => {}
                outcome => return Ok(outcome?),
            }
        }
        Err(store::Error::Conflict.into())
    }
}
