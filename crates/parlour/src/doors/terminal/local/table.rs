//! A match in memory. Only views, notices and actions come out of it, as from a server.

use parlour_engines::{Level, Sight};
use parlour_rules::{
    DealCounts, Events, Input, Position, PublicJson, Refusal, Rules, Seat, Setup, Status, Viewer,
};
use serde_json::{Value, json};

use crate::doors::terminal::text::disarm;

pub struct Table {
    rules: &'static Rules,
    options: Value,
    setup: Setup,
    position: Position,
    steps: Vec<Events>,
    /// Kept from match to match, so that a rematch deals new puzzles.
    met: DealCounts,
}

impl Table {
    pub fn new(rules: &'static Rules, options: Value, seats: usize) -> Result<Table, Refusal> {
        Table::start(rules, options, Setup::new(seats), DealCounts::new())
    }

    pub fn rematch(self) -> Result<Table, Refusal> {
        Table::start(self.rules, self.position.rematch_options(self.options), self.setup, self.met)
    }

    fn start(
        rules: &'static Rules,
        options: Value,
        setup: Setup,
        met: DealCounts,
    ) -> Result<Table, Refusal> {
        let position = rules.start(&options, &setup, &mut rand::rng())?;
        let mut table = Table { rules, options, setup, position, steps: Vec::new(), met };
        if rules.deals {
            table.record(table.position.deal(&table.met, &mut rand::rng()));
        }
        Ok(table)
    }

    pub fn status(&self) -> Status {
        self.position.status()
    }

    /// Everyone reads the one screen, so it shows what a spectator may know.
    pub fn view(&self) -> Value {
        printable(&self.position.view(Viewer::SPECTATOR))
    }

    /// What the latest step did.
    pub fn notices(&self) -> Vec<Value> {
        let notices = self.steps.last().map(|events| events.notices(Viewer::SPECTATOR));
        notices.iter().flatten().map(printable).collect()
    }

    pub fn actions(&self, seat: Seat) -> Vec<Value> {
        self.position.actions(seat).iter().map(printable).collect()
    }

    pub fn put(&mut self, input: Input<&Value>) -> Result<(), Refusal> {
        self.record(self.position.decide(input, &mut rand::rng())?);
        Ok(())
    }

    /// Nothing if the engine had no move that the rules accept.
    pub fn play_computer(&mut self, seat: Seat, level: Level) -> Option<()> {
        let (engine, viewer) = (parlour_engines::find(self.rules.id)?, Viewer::at(seat));
        let remembered = self.steps.iter().rev().take(engine.memory()).rev();
        let heard = remembered.flat_map(|events| events.notices(viewer)).collect();
        let sight = Sight::new(seat, self.position.view(viewer), self.position.actions(seat));
        let action = engine.choose(&sight.having_heard(heard), level, &mut rand::rng())?;
        self.put(Input::Act(seat, &json!(action))).ok()
    }

    fn record(&mut self, events: Events) {
        for key in events.dealt_keys() {
            *self.met.entry(key).or_default() += 1;
        }
        self.position = self.position.after(&events);
        self.steps.push(events);
    }
}

fn printable(shown: &PublicJson) -> Value {
    let mut value = json!(shown);
    disarm(&mut value);
    value
}
