//! Finding a match by its room code. Guessing is slow, and one guesser locks nobody else out.

use std::sync::Arc;
use std::time::Duration;

use super::Matches;
use crate::app::rates::Rate;
use crate::app::{Code, Peer, Result};
use crate::model::causes::MatchCause;
use crate::model::{Match, Player, RoomCode};
use crate::{store, table};

const WRONG: &str = "wrong room codes";
const BY_PLAYER: Rate = Rate { of: WRONG, burst: 15, every: Duration::from_secs(15) };
/// Guests cost nothing, so their address is counted too. Requests with no player have a count of
/// their own, since nothing tells their senders apart.
const BY_ADDRESS: Rate = Rate { of: WRONG, burst: 200, every: Duration::from_secs(3) };

impl Matches<'_> {
    pub async fn by_code(
        &self,
        from: Peer,
        reader: Option<&Player>,
        typed: &str,
    ) -> Result<Arc<Match>> {
        let reader = reader.map(|reader| reader.id);
        // A player's requests take turns, so that right ones in flight do not fill their count.
        let turn = match reader {
            Some(player) => Some(self.app.guesses.lock(player).await),
            None => None,
        };
        let own = reader.map(|player| self.app.attempt(BY_PLAYER, player)).transpose()?;
        let shared = self.app.attempt(BY_ADDRESS, (from, reader.is_some()))?;
        let found = match typed.parse::<RoomCode>() {
            Ok(code) => self.app.store.read(move |tx| store::matches::by_code(tx, &code)).await?,
            Err(_) => None,
        };
        let Some(id) = found else {
            own.into_iter().chain([shared]).for_each(|attempt| attempt.count());
            return Err(Code::NotFound.because(MatchCause::UnknownCode).in_field("code"));
        };
        drop((own, shared, turn));
        let current = self.load(id).await?;
        table::admit_by_code(&current, reader)?;
        Ok(current)
    }
}
