//! A player's own matches, and the lobby.

use serde::Deserialize;
use utoipa::IntoParams;

use super::Matches;
use crate::app::games::find_game;
use crate::app::{Page, Paging, Result};
use crate::model::{Match, MatchId, Player, Stage};
use crate::store::participants::{self, Shelf};
use crate::store::{self, Tx};

/// A player's older listed matches come back as the newer are taken.
const IN_LOBBY_EACH: usize = 3;

#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct MatchFilter {
    #[param(inline)]
    pub status: Option<Stage>,
    /// Whether one of the caller's seats is to act.
    pub my_turn: Option<bool>,
    /// Whether it waits for the caller: for a move, or for the answer to an invitation.
    pub awaited: Option<bool>,
}

impl MatchFilter {
    fn admits(self, shelf: Shelf) -> bool {
        self.status.is_none_or(|stage| stage.is_live() == (shelf != Shelf::Ended))
            && self.my_turn.is_none_or(|wanted| wanted == (shelf == Shelf::MyTurn))
            && self.awaited.is_none_or(|wanted| wanted == shelf.is_awaited())
    }
}

impl Matches<'_> {
    /// The listed matches that have an open seat, newest first.
    pub async fn lobby(&self, game: Option<&str>, paging: &Paging) -> Result<Page<Match>> {
        let game = game.map(find_game).transpose()?.map(|rules| rules.id);
        let (limit, before) = (paging.limit()?, paging.cursor(|id| id.parse().ok())?);
        if !self.app.switches().lobby {
            return Ok(Page::whole(Vec::new()));
        }
        let read = move |tx: &mut dyn Tx| {
            let page = Page::cut(
                store::matches::lobby(tx, game, IN_LOBBY_EACH, before, limit + 1)?,
                limit,
                MatchId::to_string,
            );
            let items = store::matches::load_all(tx, page.items.iter().copied())?;
            Ok(page.with_items(items))
        };
        Ok(self.app.store.read(read).await?)
    }

    /// Waits until [`Matches::list`] is not empty. Safe to cancel.
    pub async fn wait_for_any(
        &self,
        player: &Player,
        filter: MatchFilter,
        paging: &Paging,
    ) -> Result<()> {
        let mut inbox = self.app.hub.inbox(player.id);
        let first = Paging { limit: Some(paging.limit()?.min(1)), cursor: paging.cursor.clone() };
        while self.list(player, filter, &first).await?.items.is_empty() {
            inbox.next().await;
        }
        Ok(())
    }

    /// The player's turns, then their invitations, then the others in progress, then the ended; newest first.
    pub async fn list(
        &self,
        player: &Player,
        filter: MatchFilter,
        paging: &Paging,
    ) -> Result<Page<Match>> {
        let (player, limit) = (player.id, paging.limit()?);
        let from = paging.cursor(|cursor| {
            let (shelf, id) = cursor.split_once('-')?;
            Some((shelf.parse::<usize>().ok()?, id.parse::<MatchId>().ok()?))
        })?;
        let read = move |tx: &mut dyn Tx| {
            let mut found = Vec::new();
            for (rank, shelf) in Shelf::ALL.into_iter().enumerate() {
                if filter.admits(shelf) && from.is_none_or(|(first, _)| rank >= first) {
                    let before = from.filter(|&(first, _)| rank == first).map(|(_, id)| id);
                    let room = limit + 1 - found.len();
                    let ids = participants::shelf(tx, player, shelf, filter.status, before, room)?;
                    found.extend(ids.into_iter().map(|id| (rank, id)));
                }
            }
            let page = Page::cut(found, limit, |(rank, id)| format!("{rank}-{id}"));
            let items = store::matches::load_all(tx, page.items.iter().map(|&(_, id)| id))?;
            Ok(page.with_items(items))
        };
        Ok(self.app.store.read(read).await?)
    }
}
