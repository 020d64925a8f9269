//! A position of any board game, judged by its real rules. Whole matches are `parlour arena`'s.

use std::time::Duration;

use parlour_engines::{Engine, Level, Sight};
use parlour_rules::{
    Chance, Input, Position, PublicJson, Refusal, Seat, Setup, Status, Viewer, catalog,
};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::Value;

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

    /// After `moves` random moves, or fewer if they end the game.
    pub fn opened(&self, moves: usize, chance: &mut dyn Chance) -> Table {
        (0..moves).fold(self.clone(), |table, _| match chance.pick(&table.actions()) {
            Some(action) => table.after(action),
            None => table,
        })
    }
}

/// The rules of a board game ask for chance and draw none.
fn no_luck() -> SmallRng {
    SmallRng::seed_from_u64(0)
}
