//! Matches of any board game, judged by its real rules.

mod score;

use std::time::Duration;

use parlour_engines::{Engine, Level, Sight};
use parlour_rules::{
    Chance, Input, Position, PublicJson, Refusal, Seat, Setup, Status, Viewer, catalog,
};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::Value;

pub use score::Score;

#[derive(Clone)]
pub struct Table {
    pub position: Position,
    pub engine: &'static dyn Engine,
}

impl Table {
    pub fn new(game: &str, options: &Value) -> Result<Table, String> {
        let found = catalog::find(game).zip(parlour_engines::find(game));
        let (rules, engine) = found.ok_or_else(|| format!("there is no game called {game}"))?;
        let position = rules.start(options, &Setup::new(2), &mut no_luck());
        Ok(Table { position: position.map_err(|refusal| refusal.to_string())?, engine })
    }

    pub fn mover(&self) -> Option<Seat> {
        self.position.status().to_act().first()
    }

    pub fn actions(&self) -> Vec<PublicJson> {
        self.mover().map_or_else(Vec::new, |seat| self.position.actions(seat))
    }

    pub fn act(&mut self, action: &Value) -> Result<(), Refusal> {
        let seat = self.mover().unwrap_or(Seat::FIRST);
        let events = self.position.decide(Input::Act(seat, action), &mut no_luck())?;
        self.position = self.position.after(&events);
        Ok(())
    }

    pub fn after(&self, action: &PublicJson) -> Table {
        let mut next = self.clone();
        let acted = next.act(&action.read().unwrap());
        acted.unwrap_or_else(|refusal| panic!("{} was refused: {refusal}", action.json()));
        next
    }

    pub fn after_all(&self, actions: &[Value]) -> Table {
        actions.iter().fold(self.clone(), |table, action| table.after(&PublicJson::new(action)))
    }

    pub fn choice(
        &self,
        level: Level,
        time: Duration,
        chance: &mut dyn Chance,
    ) -> Option<PublicJson> {
        let seat = self.mover()?;
        let sight = Sight::new(seat, self.position.view(Viewer::at(seat)), self.actions());
        self.engine.choose(&sight.within(time), level, chance)
    }

    /// 1 for a win, ½ for a draw and 0 for a loss. Nothing while the match goes on.
    pub fn points(&self, seat: Seat) -> Option<f64> {
        let Status::Over(outcome) = self.position.status() else { return None };
        let [ours, theirs] = [seat, seat.opponent()].map(|seat| outcome.places[seat.index()]);
        Some((1.0 + f64::from(theirs) - f64::from(ours)) / 2.0)
    }

    /// After `moves` random moves. Where a large board is open from the start they keep to its
    /// middle, since marks strewn along the edges would leave every opening the same.
    pub fn opened(&self, moves: usize, chance: &mut dyn Chance) -> Table {
        let mut table = self.clone();
        for _ in 0..moves {
            let mut actions = table.actions();
            if actions.len() > 81 {
                keep_central(&mut actions);
            }
            let Some(action) = chance.pick(&actions) else { break };
            table = table.after(action);
        }
        table
    }

    /// Plays to the end, with `levels` in the order of the seats.
    pub fn played_out(&self, levels: [Level; 2], time: Duration, chance: &mut dyn Chance) -> Table {
        let mut table = self.clone();
        while let Some(seat) = table.mover() {
            table = table.after(&table.choice(levels[seat.index()], time, chance).expect("a move"));
        }
        table
    }
}

/// How two levels meet.
pub struct Terms {
    /// Each opening is played twice, with the seats swapped.
    pub pairs: u64,
    pub opening_moves: usize,
    pub time: Duration,
}

impl Terms {
    pub fn score(&self, start: &Table, level: Level, rival: Level) -> Score {
        let pair = |seed| {
            let mut chance = SmallRng::seed_from_u64(seed);
            let opening = start.opened(self.opening_moves, &mut chance);
            [(Seat::FIRST, [level, rival]), (Seat::SECOND, [rival, level])].map(|(seat, levels)| {
                opening.played_out(levels, self.time, &mut chance).points(seat).unwrap()
            })
        };
        Score((0..self.pairs).map(pair).collect())
    }
}

/// The value of a command-line option.
pub fn parsed<T: std::str::FromStr>(arg: Option<String>, usage: &str) -> T {
    arg.and_then(|text| text.parse().ok()).expect(usage)
}

fn keep_central(actions: &mut Vec<PublicJson>) {
    let cell = |action: &PublicJson| {
        let action: Value = action.read().unwrap();
        ["row", "col"].map(|axis| action[axis].as_u64().unwrap_or(0))
    };
    let corner = actions.iter().map(cell).max().unwrap_or_default();
    actions.retain(|action| {
        cell(action).iter().zip(corner).all(|(at, end)| at.abs_diff(end / 2) <= 3)
    });
}

/// The rules of a board game ask for chance and draw none.
fn no_luck() -> SmallRng {
    SmallRng::seed_from_u64(0)
}
