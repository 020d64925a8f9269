//! Boards with no turns and no winner, for the Groovlet dialect and its socket.

use std::time::Duration;

use parlour_rules::Seat;
use parlour_rules::grid::{Cell, Sandbox};

use super::Token;
use super::rates::NEW_SANDBOXES;
use super::{App, Code, Peer, Requester, Result};
use crate::model::causes::{RulesCause, UnlistedCause};
use crate::store::{self, sandboxes};

/// A look at a board counts as a use, but is not worth a write every time.
const TOUCH_EVERY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Show,
    Clear,
    Set(Cell, Seat),
    /// The computer places this stone.
    Play(Seat),
}

impl App {
    /// The board after `request`.
    pub async fn change_sandbox(
        &self,
        from: Peer,
        mut sandbox: Sandbox,
        request: Request,
    ) -> Result<Sandbox> {
        let (cell, stone) = match request {
            Request::Show => return Ok(sandbox),
            Request::Clear => return Ok(Sandbox::default()),
            Request::Set(cell, stone) => (cell, stone),
            Request::Play(stone) => {
                let seen = sandbox.clone();
                let choose = move || parlour_engines::best_stone(&seen, stone);
                let best = self.quickly(Requester::of(from), choose).await?;
                (best.ok_or_else(|| Code::IllegalAction.because(UnlistedCause::BoardFull))?, stone)
            }
        };
        let taken = RulesCause::CellTaken { row: cell.row, col: cell.col };
        sandbox.set(cell, stone).map_err(|_| Code::IllegalAction.because(taken))?;
        Ok(sandbox)
    }

    /// The same, on the stored board of a session. Nothing is stored while it is empty.
    pub async fn change_session(
        &self,
        from: Peer,
        session: &Token,
        request: Request,
    ) -> Result<Sandbox> {
        loop {
            let (hash, now) = (session.hash(), self.now());
            let key = hash.clone();
            let found = self.store.read(move |tx| sandboxes::load(tx, &key, now)).await?;
            let (earlier, used_at) = found.unwrap_or((Sandbox::default(), now));
            let next = self.change_sandbox(from, earlier.clone(), request).await?;
            if next == earlier && now < used_at + TOUCH_EVERY {
                return Ok(next);
            }
            if earlier == Sandbox::default() {
                self.charge(NEW_SANDBOXES, from)?;
            }
            let stored = next.clone();
            let write = self.store.write(move |tx| match request {
                Request::Show => sandboxes::touch(tx, &hash, now),
                Request::Clear => sandboxes::remove(tx, &hash),
                _ => sandboxes::replace(tx, &hash, &earlier, &stored, now),
            });
            match write.await {
                Err(store::Error::Conflict) => {}
                written => return Ok(written.map(|()| next)?),
            }
        }
    }
}

#[tokio::test]
async fn a_session_expires_after_a_day_unused() {
    let (room, session) = (super::testing::Room::new(), Token::new());
    let set = Request::Set(Cell { row: 0, col: 0 }, Seat::FIRST);
    let board = room.app.change_session(super::testing::here(), &session, set).await.unwrap();
    for _ in 0..2 {
        room.wait(crate::model::DAY - TOUCH_EVERY);
        assert_eq!(
            room.app.change_session(super::testing::here(), &session, Request::Show).await.unwrap(),
            board
        );
    }
    room.wait(crate::model::DAY);
    assert_eq!(
        room.app.change_session(super::testing::here(), &session, Request::Show).await.unwrap(),
        Sandbox::default()
    );
    assert_eq!(
        room.app.change_session(super::testing::here(), &session, set).await.unwrap(),
        board
    );
}
