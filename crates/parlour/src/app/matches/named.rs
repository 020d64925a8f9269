//! Matches between the users of the Endpoints dialect. It has no passwords, so anyone may act for
//! them, and it must never reach another kind of player's match.

use std::sync::Arc;

use serde_json::json;

use super::{Matches, find_game};
use crate::app::{Error, Result};
use crate::model::{Holder, Match, MatchId, Player, Table};
use crate::store;

impl Matches<'_> {
    /// It starts at once. A user who takes both seats plays unrated.
    pub async fn pair_named(&self, game: &str, [first, second]: [Player; 2]) -> Result<Arc<Match>> {
        let mut seats = vec![Holder::Player { player: first.id }];
        let mut people = vec![first.clone()];
        if second.id == first.id {
            seats.push(Holder::Local { name: second.name, by: first.id });
        } else {
            seats.push(Holder::Player { player: second.id });
            people.push(second);
        }
        self.begin(find_game(game)?, Table::new(first.id, seats), people, json!({}), None).await
    }

    pub async fn load_named(&self, id: MatchId) -> Result<Arc<Match>> {
        Some(self.load(id).await?)
            .filter(|found| found.is_between_named())
            .ok_or_else(Error::no_such_match)
    }

    /// It needs no consent, since anyone could give it. A match that is over is left as it is.
    pub async fn cancel_named(&self, id: MatchId) -> Result<Arc<Match>> {
        let decide = |current: &Match| match current.stage.is_live() {
            true => self.call_off(current, current.table.creator),
            false => Ok(None),
        };
        self.advance(self.load_named(id).await?, None, decide).await
    }

    /// How many are in progress, and how many moves they have had in all.
    pub async fn count_named(&self) -> Result<(i64, i64)> {
        Ok(self.app.store.read(store::matches::count_named).await?)
    }
}
