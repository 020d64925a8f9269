//! A tournament with no store. Its matches end as the test says, and obey their orders at once.

use std::sync::Arc;
use std::time::Duration;

use parlour_rules::{Seat, catalog};
use rand::SeedableRng;
use rand::rngs::SmallRng;
pub use serde_json::{Value, json};

use crate::app::testing::with;
pub use crate::model::tournament::{Ending, EntrantStatus, Phase};
use crate::model::tournament::{Entrant, Finish, Pairing, Report, Stop, Tournament};
use crate::model::{Decision, Error, Kind, Match, Moment, Name, Now, Player, read_host_action};
use crate::tournament::{Actor, Command, Facts, NewTournament, decide, open, orders};

pub const HOST: usize = 0;

pub fn player(number: usize) -> Player {
    let id = format!("{number:026}").parse().unwrap();
    Player::new(id, Name::stored(format!("P{number}")), Kind::Guest)
}

pub fn played(winner: Option<Seat>) -> Finish {
    Finish::Played { winner, moved: [true; 2], on_time: false }
}

pub struct Evening {
    pub current: Arc<Tournament>,
    /// Every match so far, with its finish once it has one.
    pub matches: Vec<(Arc<Match>, Option<Finish>)>,
    pub facts: Facts,
    pub chance: SmallRng,
    now: Moment,
}

impl Evening {
    pub fn try_to_open(terms: Value, seed: u64) -> Result<Evening, Error> {
        let terms = with(json!({"name": "Club", "game": "tic-tac-toe", "format": "swiss"}), terms);
        let request: NewTournament = serde_json::from_value(terms).unwrap();
        let (rules, now) = (catalog::find(&request.game).unwrap(), Moment::from_millis(1000));
        let mut chance = SmallRng::seed_from_u64(seed);
        let first =
            open(player(HOST).id, rules, request, Now { wall: now, play: now }, &mut chance)?;
        Ok(Evening {
            current: first.into(),
            matches: Vec::new(),
            facts: Facts::default(),
            chance,
            now,
        })
    }

    /// P1, P2 and so on have joined, and are rated in that order.
    pub fn of(entrants: usize, terms: Value) -> Evening {
        Evening::try_to_open(terms, 1).unwrap().joined_by(entrants)
    }

    pub fn joined_by(mut self, entrants: usize) -> Evening {
        for number in 1..=entrants {
            self.join(number).unwrap();
            self.facts.ratings.insert(player(number).id, 9000 - number as i64);
        }
        self
    }

    pub fn started(entrants: usize, terms: Value) -> Evening {
        let mut evening = Evening::of(entrants, terms);
        evening.direct("start");
        evening
    }

    /// A refusal is its reason.
    pub fn send(&mut self, actor: Actor, command: Command) -> Result<(), String> {
        let now = Now { wall: self.now, play: self.now };
        let decision = decide(&self.current, &actor, &command, &self.facts, now, &mut self.chance);
        let Decision::Step(step) = decision.map_err(|it| it.reason().to_owned())? else {
            return Ok(());
        };
        self.facts.reports.clear();
        self.matches.extend(step.opened.into_iter().map(|opened| (opened.first, None)));
        self.current = step.next;
        if !self.current.progress.owes_orders {
            return Ok(());
        }
        for (id, order) in orders(&self.current) {
            let at = self.matches.iter().position(|(one, _)| one.id == id).unwrap();
            match order.stop.filter(|_| self.matches[at].1.is_none()) {
                Some(Stop::Cancel) => self.report(at, Finish::Cancelled),
                Some(Stop::Resign(seat)) => {
                    let winner = Some(seat.opponent());
                    self.report(at, Finish::Played { winner, moved: [false; 2], on_time: false })
                }
                None => {}
            }
        }
        self.send(Actor::Server, Command::Ordered(self.current.version))
    }

    pub fn join(&mut self, number: usize) -> Result<(), String> {
        self.send(Actor::Player(player(number)), Command::Join(Default::default()))
    }

    pub fn leave(&mut self, number: usize) -> Result<(), String> {
        self.send(Actor::Player(player(number)), Command::Leave)
    }

    pub fn try_to(&mut self, action: impl Into<Value>) -> Result<(), String> {
        let command = Command::Host(read_host_action(&action.into()).unwrap());
        self.send(Actor::Player(player(HOST)), command)
    }

    #[track_caller]
    pub fn direct(&mut self, action: impl Into<Value>) -> &mut Evening {
        self.try_to(action).unwrap();
        self
    }

    #[track_caller]
    pub fn refusal(&mut self, action: impl Into<Value>) -> String {
        self.try_to(action).unwrap_err()
    }

    pub fn wait(&mut self, span: Duration) -> &mut Evening {
        self.now = self.now + span;
        self.send(Actor::Server, Command::Wait).unwrap();
        self
    }

    /// Ends a match, and leaves it for the next step to count.
    pub fn report(&mut self, at: usize, finish: Finish) {
        self.matches[at].1 = Some(finish);
        let slot = self.matches[at].0.table.tournament.as_ref().unwrap().slot;
        self.facts.reports.push(Report { slot, finish });
    }

    pub fn in_play(&self) -> Vec<usize> {
        (0..self.matches.len()).filter(|&at| self.matches[at].1.is_none()).collect()
    }

    /// The player's match in play, and their seat.
    pub fn seat_of(&self, number: usize) -> (usize, Seat) {
        let seat = |at: usize| Some((at, self.matches[at].0.table.own_seat(player(number).id)?));
        self.in_play().into_iter().find_map(seat).expect("a match in play")
    }

    fn finish(&mut self, number: usize, finish: impl Fn(Seat) -> Finish) -> &mut Evening {
        let (at, seat) = self.seat_of(number);
        self.report(at, finish(seat));
        self.wait(Duration::ZERO)
    }

    pub fn wins(&mut self, number: usize) -> &mut Evening {
        self.finish(number, |seat| played(Some(seat)))
    }

    pub fn draws(&mut self, number: usize) -> &mut Evening {
        self.finish(number, |_| played(None))
    }

    /// Loses on time without a move.
    pub fn misses(&mut self, number: usize) -> &mut Evening {
        self.finish(number, |seat| Finish::Played {
            winner: Some(seat.opponent()),
            moved: [seat == Seat::SECOND, false],
            on_time: true,
        })
    }

    /// Draws every match that is in play now.
    pub fn draw_all(&mut self) -> &mut Evening {
        self.in_play().into_iter().for_each(|at| self.report(at, played(None)));
        self.wait(Duration::ZERO)
    }

    pub fn entrant(&self, number: usize) -> &Entrant {
        self.current.entrant_of(player(number).id).unwrap()
    }

    pub fn status(&self, number: usize) -> EntrantStatus {
        self.entrant(number).entry.status
    }

    /// Both count from 1.
    pub fn pairing(&self, round: usize, board: usize) -> &Pairing {
        &self.current.rounds[round - 1].pairings[board - 1]
    }

    /// The latest round, as in `P1-P3 P2`.
    pub fn boards(&self) -> String {
        let field = self.current.field();
        let board =
            |it: &Pairing| Vec::from_iter(it.seeds().map(|it| field[it].name.as_str())).join("-");
        Vec::from_iter(self.current.pairings().iter().map(board)).join(" ")
    }

    /// Places, names and points, as in `1 P1 1.5, 2 P2 0.5`.
    pub fn table(&self) -> String {
        let lines = self.current.standings().into_iter().map(|(entrant, it)| {
            format!("{} {} {}", it.place, entrant.name, f64::from(it.halves) / 2.0)
        });
        Vec::from_iter(lines).join(", ")
    }
}

pub fn about(kind: &str, number: usize) -> Value {
    json!({"type": kind, "entrant": format!("P{number}")})
}

pub fn result(round: usize, board: usize, points: [f64; 2]) -> Value {
    json!({"type": "set_result", "round": round, "board": board, "points": points})
}
