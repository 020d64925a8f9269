//! Matches between the users of the Endpoints dialect. It has no passwords, so anyone may act for
//! them, and it must never reach another kind of player's match.

use std::sync::Arc;

use serde_json::json;

use super::Matches;
use crate::app::games::find_game;
use crate::app::{Code, Error, Result};
use crate::model::{Holder, Match, MatchId, Player, Table};
use crate::store;
use crate::table::{Command, Plan};

impl Matches<'_> {
    /// It starts at once. A user who takes both seats plays unrated.
    pub async fn pair_named(&self, game: &str, [first, second]: [Player; 2]) -> Result<Arc<Match>> {
        let mut seats = vec![Holder::Player { player: first.id }];
        let mut people = vec![first.clone()];
        if second.id == first.id {
            seats.push(Holder::local(second.name, first.id));
        } else {
            seats.push(Holder::Player { player: second.id });
            people.push(second);
        }
        self.open(Plan::new(find_game(game)?, json!({}), Table::new(first.id, seats), people), None)
            .await
    }

    pub async fn load_named(&self, id: MatchId) -> Result<Arc<Match>> {
        Some(self.load(id).await?)
            .filter(|found| found.is_between_named())
            .ok_or_else(Error::no_such_match)
    }

    /// It needs no consent, since anyone could give it. A match that is over is left as it is.
    pub async fn cancel_named(&self, id: MatchId) -> Result<Arc<Match>> {
        match self.as_server(self.load_named(id).await?, &Command::Cancel).await {
            Err(error) if error.code == Code::MatchOver => self.load(id).await,
            cancelled => cancelled,
        }
    }

    /// How many are in progress, and how many moves they have had in all.
    pub async fn count_named(&self) -> Result<(i64, i64)> {
        Ok(self.app.store.read(store::matches::count_named).await?)
    }
}
