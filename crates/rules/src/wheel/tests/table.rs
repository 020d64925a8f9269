//! A match to play in a test, through the same JSON as a player's.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::{Value, json};

use crate::wheel::{Notice, Points, View, Wedge};
use crate::{
    Chance, DealCounts, Events, Input, Position, Reason, Refusal, Seat, Setup, Status, Viewer,
    catalog,
};

pub const FIRST: usize = 0;
pub const SECOND: usize = 1;
pub const THIRD: usize = 2;

/// A move is made by the first seat that is to act, and panics if it is refused.
pub struct Table {
    pub position: Position,
    /// Every step so far, from the deal on.
    pub steps: Vec<Events>,
}

/// Always draws the same number.
struct Rigged(usize);

impl Chance for Rigged {
    fn below(&mut self, bound: usize) -> usize {
        assert!(self.0 < bound, "{} cannot be drawn from {bound}", self.0);
        self.0
    }
}

pub fn seat(index: usize) -> Seat {
    Seat::try_from(index).unwrap()
}

/// Options for one round of each answer, and then `others`.
pub fn options<'a>(answers: impl IntoIterator<Item = &'a str>, others: Value) -> Value {
    let puzzles: Vec<_> = answers.into_iter().map(|answer| json!({"answer": answer})).collect();
    let mut options = json!({"rounds": puzzles.len(), "puzzles": puzzles});
    options.as_object_mut().unwrap().extend(others.as_object().unwrap().clone());
    options
}

/// The position before the deal.
pub fn start(seats: usize, options: &Value) -> Result<Position, Refusal> {
    catalog::find("wheel").unwrap().start(options, &Setup::new(seats), &mut Rigged(0))
}

pub fn spin() -> Value {
    json!({"type": "spin"})
}

pub fn call(letter: impl ToString) -> Value {
    json!({"type": "call", "letter": letter.to_string()})
}

pub fn buy(letter: impl ToString) -> Value {
    json!({"type": "buy", "letter": letter.to_string()})
}

pub fn solve(text: &str) -> Value {
    json!({"type": "solve", "text": text})
}

pub fn give_up() -> Value {
    json!({"type": "give_up"})
}

impl Table {
    /// Two seats, and a round for each answer.
    pub fn with_puzzles<'a>(answers: impl IntoIterator<Item = &'a str>) -> Table {
        Table::seating(2, answers)
    }

    pub fn seating<'a>(seats: usize, answers: impl IntoIterator<Item = &'a str>) -> Table {
        Table::dealt(seats, &options(answers, json!({})), &DealCounts::new(), 0)
    }

    pub fn with_options(options: Value) -> Table {
        Table::dealt(2, &options, &DealCounts::new(), 0)
    }

    pub fn dealt(seats: usize, options: &Value, counts: &DealCounts, seed: u64) -> Table {
        let position = start(seats, options).unwrap();
        let deal = position.deal(counts, &mut SmallRng::seed_from_u64(seed));
        Table { position: position.after(&deal), steps: vec![deal] }
    }

    pub fn spin_onto(&mut self, wedge: Wedge) -> &mut Table {
        let index = self.view().wedges.iter().position(|&other| other == wedge);
        self.step(Input::Act(self.actor(), &spin()), index.expect("a wedge of this wheel"))
    }

    pub fn call(&mut self, letter: char) -> &mut Table {
        self.act(call(letter))
    }

    pub fn buy(&mut self, letter: char) -> &mut Table {
        self.act(buy(letter))
    }

    pub fn solve(&mut self, text: &str) -> &mut Table {
        self.act(solve(text))
    }

    pub fn next_round(&mut self) -> &mut Table {
        self.act(json!({"type": "continue"}))
    }

    pub fn give_up(&mut self) -> &mut Table {
        self.act(give_up())
    }

    pub fn play_on(&mut self) -> &mut Table {
        self.act(json!({"type": "play_on"}))
    }

    pub fn resign(&mut self, index: usize) -> &mut Table {
        self.step(Input::Resign(seat(index)), 0)
    }

    /// Three seats, the `party` preset and one round.
    pub fn party<'a>(hosted: bool, answers: impl IntoIterator<Item = &'a str>) -> Table {
        let (options, setup) = (
            options(answers, json!({"preset": "party", "rounds": 1})),
            Setup::new(3).hosted_if(hosted),
        );
        let position =
            catalog::find("wheel").unwrap().start(&options, &setup, &mut Rigged(0)).unwrap();
        let mut table = Table { position, steps: Vec::new() };
        table.push(table.position.deal(&DealCounts::new(), &mut Rigged(0)));
        table
    }

    pub fn buzz(&mut self, index: usize) -> &mut Table {
        self.act_as(index, json!({"type": "buzz"}))
    }

    pub fn timer(&mut self) -> &mut Table {
        self.step(Input::Timer, 0)
    }

    pub fn host(&mut self, kind: &str) -> &mut Table {
        self.host_with(json!({"type": kind}))
    }

    pub fn host_with(&mut self, action: Value) -> &mut Table {
        self.push(self.position.host_controls().decide_for_host(&action, &mut Rigged(0)).unwrap())
    }

    pub fn time_out(&mut self) -> &mut Table {
        self.step(Input::Timeout, 0)
    }

    pub fn abandon(&mut self) -> &mut Table {
        self.step(Input::Abandon, 0)
    }

    pub fn act(&mut self, action: Value) -> &mut Table {
        self.step(Input::Act(self.actor(), &action), 0)
    }

    pub fn act_as(&mut self, index: usize, action: Value) -> &mut Table {
        self.step(Input::Act(seat(index), &action), 0)
    }

    /// The code with which `action` is refused.
    pub fn refuses(&self, action: Value) -> &'static str {
        self.refusal(Input::Act(self.actor(), &action)).code
    }

    pub fn refusal(&self, input: Input<&Value>) -> Refusal {
        self.position.decide(input, &mut Rigged(0)).err().expect("a refusal")
    }

    pub fn view(&self) -> View {
        self.position.view(Viewer::SPECTATOR).read().unwrap()
    }

    pub fn pattern(&self) -> String {
        self.view().pattern
    }

    pub fn round_score(&self, index: usize) -> Points {
        self.view().round_scores[index]
    }

    pub fn banked(&self, index: usize) -> Points {
        self.view().banked[index]
    }

    pub fn to_act(&self) -> Vec<usize> {
        self.position.status().to_act().iter().map(Seat::index).collect()
    }

    pub fn offers(&self, action: Value) -> bool {
        let offered = self.position.actions(self.actor());
        offered.iter().any(|offer| offer.read::<Value>().unwrap() == action)
    }

    /// What a spectator heard of the last step.
    pub fn notices(&self) -> Vec<Notice> {
        self.notices_for(Viewer::SPECTATOR)
    }

    pub fn notices_for(&self, viewer: Viewer) -> Vec<Notice> {
        let notices = self.steps.last().unwrap().notices(viewer);
        notices.iter().map(|notice| notice.read().unwrap()).collect()
    }

    /// The places and the reason, once the match is over.
    pub fn result(&self) -> Option<(Vec<u8>, Reason)> {
        match self.position.status() {
            Status::Over(outcome) => Some((outcome.places, outcome.reason)),
            Status::Playing(_) => None,
        }
    }

    fn actor(&self) -> Seat {
        self.position.status().to_act().first().expect("a seat to act")
    }

    fn step(&mut self, input: Input<&Value>, draw: usize) -> &mut Table {
        self.push(self.position.decide(input, &mut Rigged(draw)).unwrap())
    }

    fn push(&mut self, events: Events) -> &mut Table {
        self.position = self.position.after(&events);
        self.steps.push(events);
        self
    }
}
