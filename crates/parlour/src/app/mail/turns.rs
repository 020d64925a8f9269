//! "Your turn" and invitations: whom a step has to tell, and who is watching and needs no telling yet.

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
/// A reload, or the gap between two long polls, is not leaving.
const SHORTEST_ABSENCE: Duration = Duration::from_secs(3);

/// What one step does to the outbox.
pub(in crate::app) struct Letters {
    letter: Letter,
    withdrawn: Vec<PlayerId>,
    posted: Vec<PlayerId>,
    due_at: Moment,
    is_immediate: bool,
}

impl Letters {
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
    ) -> Letters {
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
        Letters { withdrawn, ..self.letters(Letter::Turn { id: next.id }, posted, next) }
    }

    /// For the first version of a match. Whoever answers on the page within the delay gets none.
    pub(in crate::app) fn invitations(&self, first: &Match) -> Letters {
        let registered = first.people.iter().filter(|person| person.kind.is_registered());
        let invited = registered.map(|person| person.id).filter(|&id| first.table.is_invitee(id));
        self.letters(Letter::Invitation { id: first.id }, invited.collect(), first)
    }

    fn letters(&self, letter: Letter, posted: Vec<PlayerId>, of: &Match) -> Letters {
        let delay = self.settings.turn_delay;
        let (due_at, is_immediate) = (of.step.at + delay, delay.is_zero());
        Letters { letter, withdrawn: Vec::new(), posted, due_at, is_immediate }
    }
}

impl App {
    /// Tells every node that the reader is watching, until the guard is dropped.
    pub async fn presence(&self, watched: MatchId, reader: Option<&Player>) -> Option<DropGuard> {
        let player = reader.filter(|player| player.kind.is_registered())?.id;
        let absence = self.mail()?.settings.turn_delay.max(SHORTEST_ABSENCE);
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
            let (topic, now) = (Letter::Turn { id: watched }.topic(player), app.now());
            let leave = app.store.write(move |tx| {
                watchers::remove(tx, watcher)?;
                outbox::reschedule(tx, &topic, now, now + absence)
            });
            let _ = leave.await;
        });
        let _ = is_noted.await;
        Some(guard)
    }
}
