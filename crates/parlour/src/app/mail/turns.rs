//! "Your turn": whom a step has to tell, and who is watching and needs no telling.

use std::time::Duration;

use tokio_util::sync::{CancellationToken, DropGuard};

use super::Mail;
use crate::app::App;
use crate::model::{Match, MatchId, Moment, Player, PlayerId};
use crate::store::outbox::{self, Letter};
use crate::store::watchers::{self, Watcher};
use crate::store::{self, Tx};

const WATCH_RENEWAL: Duration = Duration::from_secs(40);
const WATCH_LIFETIME: Duration = Duration::from_secs(60);

/// What one step does to the outbox.
pub(in crate::app) struct TurnLetters {
    letter: Letter,
    withdrawn: Vec<PlayerId>,
    posted: Vec<PlayerId>,
    due_at: Moment,
    is_immediate: bool,
}

impl TurnLetters {
    pub fn are_due(&self) -> bool {
        self.is_immediate && !self.posted.is_empty()
    }

    pub fn write(&self, tx: &mut dyn Tx) -> store::Result<()> {
        let Self { letter, due_at, .. } = *self;
        self.withdrawn.iter().try_for_each(|&id| outbox::withdraw(tx, &letter.topic(id)))?;
        self.posted
            .iter()
            .try_for_each(|&id| outbox::post(tx, &letter.topic(id), id, letter, due_at))
    }
}

impl Mail<'_> {
    pub(in crate::app) fn turn_letters(
        &self,
        earlier: &Match,
        next: &Match,
        mover: Option<PlayerId>,
    ) -> TurnLetters {
        let is_to_act =
            |current: &Match, id| !current.table.seats_of(id).among(current.to_act()).is_empty();
        let (mut withdrawn, mut posted) = (Vec::new(), Vec::new());
        // The computer can wait: nobody needs mail about a match with no other person in it.
        // At a party everyone is in the room.
        let is_by_post = next.people.len() > 1 && next.table.party.is_none();
        for &Player { id, kind, .. } in next.people.iter().filter(|_| is_by_post) {
            if !kind.is_registered() {
                continue;
            }
            if mover == Some(id) || (is_to_act(earlier, id) && !is_to_act(next, id)) {
                withdrawn.push(id);
            } else if is_to_act(next, id) && earlier.to_act() != next.to_act() {
                posted.push(id);
            }
        }
        let delay = self.settings.turn_delay;
        TurnLetters {
            letter: Letter::Turn { id: next.id },
            withdrawn,
            posted,
            due_at: next.step.at + delay,
            is_immediate: delay.is_zero(),
        }
    }
}

impl App {
    /// Tells every node that the reader is watching, until the guard is dropped.
    pub async fn presence(&self, watched: MatchId, reader: Option<&Player>) -> Option<DropGuard> {
        let player =
            reader.filter(|player| player.kind.is_registered() && self.mail().is_some())?.id;
        let watcher = Watcher { watched, player, connection: rand::random() };
        let (app, left) = (self.clone(), CancellationToken::new());
        let (guard, (noted, is_noted)) =
            (left.clone().drop_guard(), tokio::sync::oneshot::channel());
        // If a write fails, the worst that follows is one mail too many or too few.
        self.tasks.spawn(async move {
            let mut noted = Some(noted);
            while !left.is_cancelled() {
                let until = app.now() + WATCH_LIFETIME;
                let _ = app.store.write(move |tx| watchers::renew(tx, watcher, until)).await;
                noted.take().map(|noted| noted.send(()));
                left.run_until_cancelled(tokio::time::sleep(WATCH_RENEWAL)).await;
            }
            let _ = app.store.write(move |tx| watchers::remove(tx, watcher)).await;
        });
        let _ = is_noted.await;
        Some(guard)
    }
}
