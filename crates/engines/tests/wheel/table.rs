//! A match of the wheel in which computers see what the server would show them.

use parlour_engines::{Engine, Level, Sight};
use parlour_rules::{
    DealCounts, Events, Input, Position, PublicJson, Seat, Setup, Status, Viewer, catalog,
};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::Value;

const MOST_STEPS: usize = 5000;

pub struct Table {
    pub position: Position,
    pub steps: Vec<Events>,
    chance: SmallRng,
}

fn engine() -> &'static dyn Engine {
    parlour_engines::find("wheel").unwrap()
}

impl Table {
    pub fn new(options: &Value, seats: usize, seed: u64) -> Table {
        let mut chance = SmallRng::seed_from_u64(seed);
        let rules = catalog::find("wheel").unwrap();
        let start = rules.start(options, &Setup::new(seats), &mut chance).unwrap();
        let dealt = start.deal(&DealCounts::new(), &mut chance);
        Table { position: start.after(&dealt), steps: vec![dealt], chance }
    }

    pub fn mover(&self) -> Option<Seat> {
        self.position.status().to_act().first()
    }

    pub fn choice(&mut self, seat: Seat, level: Level) -> Option<PublicJson> {
        let viewer = Viewer::at(seat);
        let recent = self.steps.iter().skip(self.steps.len().saturating_sub(engine().memory()));
        let sight = Sight::new(seat, self.position.view(viewer), self.position.actions(seat))
            .having_heard(recent.flat_map(|events| events.notices(viewer)).collect());
        engine().choose(&sight, level, &mut self.chance)
    }

    pub fn act(&mut self, seat: Seat, action: &Value) {
        let events = self.position.decide(Input::Act(seat, action), &mut self.chance);
        let events = events.unwrap_or_else(|refusal| panic!("{action} was refused: {refusal}"));
        self.position = self.position.after(&events);
        self.steps.push(events);
    }

    /// Plays to the end, and gives each seat's place.
    pub fn play_out(&mut self, levels: &[Level]) -> Vec<u8> {
        while let Status::Playing(turn) = self.position.status() {
            assert!(self.steps.len() < MOST_STEPS, "the match has stalled");
            let mut choices = turn
                .to_act
                .iter()
                .map(|seat| Some((seat, self.choice(seat, levels[seat.index()])?)));
            match choices.find_map(|choice| choice) {
                Some((seat, action)) => self.act(seat, &action.read().unwrap()),
                None => {
                    let events =
                        self.position.decide(Input::Timer, &mut self.chance).expect("a timer");
                    self.position = self.position.after(&events);
                    self.steps.push(events);
                }
            }
        }
        let Status::Over(outcome) = self.position.status() else { panic!("nobody is to act") };
        outcome.places
    }
}

/// The share of `matches` that `level` wins, with seats alternated and `deals` taken in turn
/// as the options. A tie is no win.
pub fn win_rate(deals: &[Value], level: Level, rival: Level, matches: usize) -> f64 {
    let is_won = |&seed: &usize| {
        let seat = seed % 2;
        let levels = if seat == 0 { [level, rival] } else { [rival, level] };
        let places = Table::new(&deals[seed % deals.len()], 2, seed as u64).play_out(&levels);
        places[seat] < places[1 - seat]
    };
    (0..matches).filter(is_won).count() as f64 / matches as f64
}
