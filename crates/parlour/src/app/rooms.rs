//! Finding what a room code stands for. Guessing is slow, and one guesser locks nobody else out.

use std::sync::Arc;
use std::time::Duration;

use super::rates::Rate;
use super::{App, Code, Error, Peer, Result};
use crate::model::causes::MatchCause;
use crate::model::{Match, Player, QuizId, RoomCode, Subject, TournamentId};
use crate::{store, table};

const WRONG: &str = "wrong room codes";
const BY_PLAYER: Rate = Rate { of: WRONG, burst: 15, every: Duration::from_secs(15) };
/// Guests cost nothing, so their address is counted too. Requests with no player have a count of
/// their own, since nothing tells their senders apart.
const BY_ADDRESS: Rate = Rate { of: WRONG, burst: 200, every: Duration::from_secs(3) };

pub enum Room {
    Match(Arc<Match>),
    Quiz(QuizId),
    Tournament(TournamentId),
}

impl App {
    pub async fn match_by_code(
        &self,
        from: Peer,
        reader: Option<&Player>,
        typed: &str,
    ) -> Result<Arc<Match>> {
        match self.room_by_code(from, reader, typed).await? {
            Room::Match(found) => Ok(found),
            Room::Quiz(_) | Room::Tournament(_) => Err(unknown_code()),
        }
    }

    pub async fn room_by_code(
        &self,
        from: Peer,
        reader: Option<&Player>,
        typed: &str,
    ) -> Result<Room> {
        let reader = reader.map(|reader| reader.id);
        // A player's requests take turns, so that right ones in flight do not fill their count.
        let turn = match reader {
            Some(player) => Some(self.guesses.lock(player).await),
            None => None,
        };
        let own = reader.map(|player| self.attempt(BY_PLAYER, player)).transpose()?;
        let shared = self.attempt(BY_ADDRESS, (from, reader.is_some()))?;
        let found = match typed.parse::<RoomCode>() {
            Ok(code) => self.look_up(code).await?,
            Err(_) => None,
        };
        let Some(found) = found else {
            own.into_iter().chain([shared]).for_each(|attempt| attempt.count());
            return Err(unknown_code());
        };
        drop((own, shared, turn));
        match found {
            Subject::Match(id) => {
                let current = self.matches().load(id).await?;
                table::admit_by_code(&current, reader).map(|()| Room::Match(current))
            }
            Subject::Quiz(id) => Ok(Room::Quiz(id)),
            Subject::Tournament(id) => Ok(Room::Tournament(id)),
        }
    }

    async fn look_up(&self, code: RoomCode) -> store::Result<Option<Subject>> {
        let now = self.now();
        let read = move |tx: &mut dyn store::Tx| {
            if let Some(id) = store::matches::by_code(tx, &code)? {
                return Ok(Some(Subject::Match(id)));
            }
            let quiz = store::quizzes::by_code(tx, &code, now)?.map(Subject::Quiz);
            Ok(quiz.or(store::tournaments::by_code(tx, &code)?.map(Subject::Tournament)))
        };
        self.store.read(read).await
    }
}

fn unknown_code() -> Error {
    Code::NotFound.because(MatchCause::UnknownCode).in_field("code")
}
