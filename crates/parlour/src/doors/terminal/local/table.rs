//! A match in memory, at the same table as a server's. Only views, notices and actions come out.

use parlour_engines::{Level, Sight};
use parlour_rules::{PublicJson, Seat, Status, Viewer};
use serde_json::{Value, json};

use crate::doors::text::disarm;
use crate::model::causes::MatchCause;
use crate::model::{Code, Error, Holder, Kind, Name, Now, Player, PlayerId, Table};
use crate::table::{Actor, Command, InMemory, Plan, Request, seat_to_hint};

/// Nobody is hurried at a keyboard, so time stands still and no deadline comes.
const NOW: Now = Now::EPOCH;

#[derive(Clone)]
pub struct LocalTable {
    /// One device plays every seat but the computer's.
    keyboard: Player,
    played: InMemory,
}

impl LocalTable {
    pub fn new(plan: super::Plan) -> Result<LocalTable, Error> {
        let name = Name::stored("Keyboard".to_owned());
        let keyboard = Player::new(PlayerId::new(NOW.wall), name.clone(), Kind::Guest);
        let lineup = &plan.lineup;
        let people = vec![Holder::local(name, keyboard.id); lineup.people].into_iter();
        let computers = lineup.computers.iter().map(|&level| Holder::Computer { level });
        let table = Table::new(keyboard.id, lineup.in_order(people.chain(computers).collect()));
        let plan = Plan {
            deck: plan.deck,
            ..Plan::new(plan.rules, plan.options, table, vec![keyboard.clone()])
        };
        let played = InMemory::open(plan, NOW, &mut rand::rng())?;
        Ok(LocalTable { keyboard, played })
    }

    pub fn rematch(self) -> Result<LocalTable, Error> {
        let played = self.played.rematch(self.keyboard.id, NOW, &mut rand::rng())?;
        Ok(LocalTable { played, ..self })
    }

    pub fn puzzles_repeat(&self) -> bool {
        self.played.current().table.supply.repeats
    }

    pub fn is_board_game(&self) -> bool {
        self.played.current().rules.is_board_game
    }

    pub fn status(&self) -> Status {
        self.played.current().position.status()
    }

    /// Everyone reads the one screen, so it shows what a spectator may know.
    pub fn view(&self) -> Value {
        printable(&self.played.current().position.view(Viewer::SPECTATOR))
    }

    /// What the latest step did.
    pub fn notices(&self) -> Vec<Value> {
        self.played.current().step.notices(Viewer::SPECTATOR).iter().map(printable).collect()
    }

    pub fn actions(&self, seat: Seat) -> Vec<Value> {
        self.played.current().position.actions(seat).iter().map(printable).collect()
    }

    pub fn obey(&mut self, command: &Command) -> Result<(), Error> {
        let request = Request { actor: Actor::Player(&self.keyboard), command, version: None };
        self.played.apply(request, NOW, &mut rand::rng())
    }

    /// What the best computer would do in the person's place.
    pub fn hint(&self) -> Result<Value, Error> {
        let seat = seat_to_hint(self.played.current(), &self.keyboard)?;
        let action = self.think(seat, Level::BEST).map(|action| printable(&action));
        action.ok_or_else(|| Code::NotFound.because(MatchCause::NothingToHint))
    }

    /// Returns `None` if the engine had no move that the rules accept.
    pub fn play_computer(&mut self, seat: Seat, level: Level) -> Option<()> {
        let command = &Command::Play { action: json!(self.think(seat, level)?), seat: Some(seat) };
        let request = Request { actor: Actor::Computer(seat), command, version: None };
        self.played.apply(request, NOW, &mut rand::rng()).ok()
    }

    fn think(&self, seat: Seat, level: Level) -> Option<PublicJson> {
        let (current, viewer) = (self.played.current(), Viewer::at(seat));
        let engine = parlour_engines::find(current.rules.id)?;
        let remembered = self.played.versions().iter().rev().take(engine.memory()).rev();
        let events = remembered.filter_map(|version| version.step.events.as_ref());
        let heard = events.flat_map(|events| events.notices(viewer)).collect();
        let sight = Sight::new(seat, current.position.view(viewer), current.position.actions(seat));
        engine.choose(&sight.having_heard(heard), level, &mut rand::rng())
    }
}

fn printable(public: &PublicJson) -> Value {
    let mut value = json!(public);
    disarm(&mut value);
    value
}
