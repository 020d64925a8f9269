//! `parlour bot`: programs in a server's matches, through the same API as any other client.
//!
//! Each match has a thread that follows it by long polls, which pass any proxy that a browser does.

mod answers;
mod clock;
mod connection;
mod identity;
mod invitations;
mod seat;
mod slots;
mod tournament;

use std::collections::HashSet;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::Scope;
use std::time::Duration;

use parlour_rules::catalog;
use parlour_rules::grid::View;
use serde::Deserialize;
use serde_json::Value;

use super::client::{Room, Server};
use super::interrupt::{self, Ending};
use super::programs::Contestant;
use super::text::listed;
use crate::model::{Name, RoomCode};
use connection::Connection;
use slots::Slots;

/// From then on a program that ends has been ended by us, and must not forfeit for it.
static IS_STOPPING: AtomicBool = AtomicBool::new(false);

pub struct Plan {
    pub server: Server,
    /// `None` for a bot that only takes invitations.
    pub target: Option<Target>,
    /// Each enters as a player of its own.
    pub contestants: Vec<Arc<Contestant>>,
    pub name: Option<Name>,
    pub token: Option<String>,
    pub accepts: bool,
    /// Empty for every board game.
    pub games: Vec<String>,
    pub move_time: Option<Duration>,
    pub start_time: Duration,
    /// The least time for a move, as far as the clock allows.
    pub pace: Duration,
    /// How many of one contestant's programs may run at once.
    pub jobs: usize,
}

pub enum Target {
    Room(Room),
    Code(RoomCode),
}

/// One contestant, as one player on the server.
struct Bot<'a> {
    plan: &'a Plan,
    contestant: &'a Contestant,
    connection: Connection,
    slots: Slots,
    /// The ids of the matches that it has taken up.
    taken: Mutex<HashSet<String>>,
}

/// Why a bot, or one of its matches, cannot go on.
type Result<T = (), E = String> = std::result::Result<T, E>;

/// Returns when every bot is done, or at Ctrl-C. That resigns nothing.
pub fn run(plan: Plan) -> Result<Ending> {
    let (events, inbox) = mpsc::channel();
    let on_interrupt = events.clone();
    interrupt::notify(move || drop(on_interrupt.send(Ok(Ending::Interrupted))))?;
    std::thread::spawn(move || events.send(run_all(&plan).map(|()| Ending::Complete)));
    let ending = inbox.recv().expect("a sender for Ctrl-C");
    IS_STOPPING.store(true, SeqCst);
    ending
}

fn run_all<'a>(plan: &'a Plan) -> Result {
    let outcomes = std::thread::scope(|scope| {
        let start = |contestant: &'a Contestant| {
            scope.spawn(move || {
                run_one(plan, contestant).inspect_err(|cause| {
                    // The others go on, so this is the time to say so.
                    if plan.contestants.len() > 1 {
                        let _ = writeln!(std::io::stderr(), "{}: {cause}", contestant.name);
                    }
                })
            })
        };
        let bots = Vec::from_iter(plan.contestants.iter().map(Arc::as_ref).map(start));
        Vec::from_iter(
            bots.into_iter().map(|bot| bot.join().unwrap_or_else(|_| Err("a bot stopped.".into()))),
        )
    });
    let failures =
        Vec::from_iter(plan.contestants.iter().zip(&outcomes).filter(|(_, it)| it.is_err()));
    // A wrong link is the same for all of a folder.
    if failures.is_empty() || outcomes.iter().all(|outcome| *outcome == outcomes[0]) {
        return outcomes[0].clone();
    }
    let names = Vec::from_iter(failures.iter().map(|(contestant, _)| contestant.name.clone()));
    Err(format!("{} could not play to the end.", listed(&names, "and")))
}

fn run_one(plan: &Plan, contestant: &Contestant) -> Result {
    let (connection, room, _lock) = identity::sign_in(plan, contestant)?;
    let (slots, taken) = (Slots::new(plan.jobs), Mutex::default());
    let bot = &Bot { plan, contestant, connection, slots, taken };
    std::thread::scope(|scope| {
        let played = match room {
            Some(Room::Match(id)) if plan.accepts => {
                bot.take_up(&id, scope);
                Ok(())
            }
            Some(Room::Match(id)) => seat::play(bot, &id),
            Some(Room::Tournament(id)) if plan.accepts => {
                scope.spawn(move || bot.report(tournament::play(bot, &id)));
                Ok(())
            }
            Some(Room::Tournament(id)) => tournament::play(bot, &id),
            Some(Room::Quiz(_)) => {
                Err("that is a quiz. A bot plays matches and tournaments.".into())
            }
            None => Ok(()),
        };
        played.and_then(|()| if plan.accepts { invitations::accept(bot, scope) } else { Ok(()) })
    })
}

impl<'a> Bot<'a> {
    /// Plays the match on a thread of its own, unless it has been taken up before.
    fn take_up<'scope>(&'scope self, id: &str, scope: &'scope Scope<'scope, '_>) {
        let id = id.to_owned();
        if self.taken.lock().expect("no holder panics").insert(id.clone()) {
            scope.spawn(move || self.report(seat::play(self, &id)));
        }
    }

    /// For a failure that stops nothing else.
    fn report(&self, outcome: Result) {
        if let Err(cause) = outcome {
            self.connection.warn(&cause);
        }
    }

    /// Fails with the reason if it does not play this game, of which `view` is any position.
    fn check_game(&self, game: &str, view: Option<&Value>) -> Result {
        if !catalog::find(game).is_some_and(|rules| rules.is_board_game) {
            return Err(format!("programs play only the board games, and this is {game}."));
        }
        if !self.plan.games.is_empty() && !self.plan.games.iter().any(|it| it == game) {
            return Err(format!("this is {game}, which --game leaves out."));
        }
        let view = view.map(View::deserialize).transpose();
        let view = view.map_err(|_| "this version cannot read that match's board.".to_owned())?;
        self.contestant.check_game(game, view.map(|view| view.goal))
    }
}
