//! Any game's secret state and events behind one type each.
//!
//! Neither type implements `Serialize` or `Debug`, so neither can slip into an answer or a log.
//! `seal` is for storage alone.

use std::any::Any;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::grid::Move;
use crate::hosting::HostControls;
use crate::puzzle::Puzzle;
use crate::rulings::Rulings;
use crate::{
    Cause, Chance, Cue, DealCounts, Deck, Game, Hand, Input, Progress, PublicJson, Seat, Seats,
    Status, Viewer,
};

/// The state of one match's game. Cheap to clone.
#[derive(Clone)]
pub struct Position(pub(crate) Arc<dyn AnyState>);

/// What one input caused. Cheap to clone.
#[derive(Clone)]
pub struct Events(Arc<dyn AnyEvents>);

/// Stored text that is not a state or events of its game. It names a place, never the content.
#[derive(Debug, thiserror::Error)]
#[error("stored game data is unreadable at column {0}")]
pub struct Unreadable(usize);

impl Position {
    pub(crate) fn new<G: Rulings>(state: G::State) -> Position {
        Position(Arc::new(StateOf::<G>(state)))
    }

    pub(crate) fn unseal<G: Rulings>(sealed: &str) -> Result<Position, Unreadable> {
        unseal(sealed).map(Position::new::<G>)
    }

    /// Judges an input and changes nothing.
    #[doc(hidden)]
    pub fn judge(&self, input: Input<&Value>, chance: &mut dyn Chance) -> Result<Events, Cause> {
        let Status::Playing(turn) = self.status() else {
            return Err(Cause::MatchOver);
        };
        match input {
            Input::Act(seat, _) if !turn.to_act.contains(seat) => Err(Cause::NotYourTurn),
            Input::Timer if turn.timer.is_none() => Err(Cause::NoTimer),
            _ => self.0.judge(input, chance),
        }
    }

    pub fn deal(&self, counts: &DealCounts, chance: &mut dyn Chance) -> Events {
        self.0.deal(counts, chance)
    }

    /// The options for the match that follows this one, from those that it was made with.
    pub fn rematch_options(&self, options: Value) -> Value {
        self.0.rematch_options(options)
    }

    /// The deck for the match that follows this one, from the one that it was made with.
    pub fn rematch_deck(&self, deck: Deck) -> Option<Deck> {
        self.0.rematch_deck(deck)
    }

    /// How many puzzles of its deck the match plays, spares aside.
    pub fn puzzles_needed(&self) -> usize {
        self.0.puzzles_needed()
    }

    /// The position after `events`, which must be of the same game.
    pub fn after(&self, events: &Events) -> Position {
        self.0.after(events)
    }

    pub fn status(&self) -> Status {
        self.0.status()
    }

    /// The actions open to `seat`: none unless it is to act.
    pub fn actions(&self, seat: Seat) -> Vec<PublicJson> {
        if self.status().to_act().contains(seat) { self.0.actions(seat) } else { Vec::new() }
    }

    /// The same as one JSON list, which is quicker to make. With no seat it is empty.
    pub fn list_of_actions(&self, seat: Option<Seat>) -> PublicJson {
        self.0.list_of_actions(seat.filter(|&seat| self.status().to_act().contains(seat)))
    }

    /// The same in a board game, with no JSON to write and read. Empty in any other.
    #[doc(hidden)]
    pub fn moves(&self, seat: Seat) -> Vec<Move> {
        if self.status().to_act().contains(seat) { self.0.moves(seat) } else { Vec::new() }
    }

    pub fn view(&self, viewer: Viewer) -> PublicJson {
        self.0.view(viewer)
    }

    /// The board in plain text.
    pub fn sketch(&self, viewer: Viewer) -> String {
        self.0.sketch(viewer)
    }

    /// Whether the options leave the game as others play it.
    pub fn is_standard(&self) -> bool {
        self.0.is_standard()
    }

    /// The seats that have left a game that goes on.
    pub fn dropped_out(&self) -> Seats {
        self.0.dropped_out()
    }

    /// The stored form, secrets and all.
    pub fn seal(&self) -> String {
        self.0.seal()
    }
}

impl Events {
    pub(crate) fn unseal<G: Game>(sealed: &str) -> Result<Events, Unreadable> {
        unseal(sealed).map(Events::new::<G>)
    }

    pub(crate) fn new<G: Game>(events: Vec<G::Event>) -> Events {
        Events(Arc::new(EventsOf::<G>(events)))
    }

    /// Whether an undo passes over them.
    pub fn are_passing(&self) -> bool {
        self.0.are_passing()
    }

    /// Whether they only mend a figure, and so are no move.
    pub fn are_corrections(&self) -> bool {
        self.0.are_corrections()
    }

    pub fn notices(&self, viewer: Viewer) -> Vec<PublicJson> {
        self.0.notices(viewer)
    }

    /// What was typed, if they hold a wrong solve. It is for its seat and a host alone.
    #[doc(hidden)]
    pub fn wrong_solve(&self) -> Option<&str> {
        self.0.wrong_solve()
    }

    /// The secret keys of what they deal, spares aside.
    pub fn dealt_keys(&self) -> Vec<String> {
        self.0.dealt_keys()
    }

    /// The stored form, secrets and all.
    pub fn seal(&self) -> String {
        self.0.seal()
    }
}

pub(crate) fn read_action<G: Game>(action: &Value) -> Result<G::Action, Cause> {
    // serde would also take a list, in the order of the fields.
    let read = match action {
        Value::Object(_) => G::Action::deserialize(action).map_err(|cause| cause.to_string()),
        _ => Err("it must be an object with a `type`".to_owned()),
    };
    read.map_err(|cause| Cause::MalformedAction { game: G::ID, cause })
}

fn seal(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("states and events are plain data")
}

fn unseal<T: DeserializeOwned>(sealed: &str) -> Result<T, Unreadable> {
    serde_json::from_str(sealed).map_err(|cause| Unreadable(cause.column()))
}

pub(crate) trait AnyState: HostControls + Send + Sync {
    fn judge(&self, input: Input<&Value>, chance: &mut dyn Chance) -> Result<Events, Cause>;
    fn deal(&self, counts: &DealCounts, chance: &mut dyn Chance) -> Events;
    fn rematch_options(&self, options: Value) -> Value;
    fn rematch_deck(&self, deck: Deck) -> Option<Deck>;
    fn puzzles_needed(&self) -> usize;
    fn hand(&self) -> Option<Hand<'_>>;
    fn less_met(&self, slot: usize, counts: &DealCounts, chance: &mut dyn Chance)
    -> Option<Puzzle>;
    fn exchange(&self, events: &Events, slot: usize, puzzle: Puzzle) -> Events;
    fn progress(&self) -> Option<Progress<'_>>;
    fn follow(&self, cue: Cue) -> Option<Events>;
    fn after(&self, events: &Events) -> Position;
    fn status(&self) -> Status;
    fn actions(&self, seat: Seat) -> Vec<PublicJson>;
    fn list_of_actions(&self, seat: Option<Seat>) -> PublicJson;
    fn moves(&self, seat: Seat) -> Vec<Move>;
    fn view(&self, viewer: Viewer) -> PublicJson;
    fn sketch(&self, viewer: Viewer) -> String;
    fn is_standard(&self) -> bool;
    fn dropped_out(&self) -> Seats;
    fn seal(&self) -> String;
}

trait AnyEvents: Any + Send + Sync {
    fn notices(&self, viewer: Viewer) -> Vec<PublicJson>;
    fn dealt_keys(&self) -> Vec<String>;
    fn wrong_solve(&self) -> Option<&str>;
    fn are_passing(&self) -> bool;
    fn are_corrections(&self) -> bool;
    fn seal(&self) -> String;
}

pub(crate) struct StateOf<G: Game>(pub G::State);
struct EventsOf<G: Game>(Vec<G::Event>);

impl<G: Rulings> AnyState for StateOf<G> {
    fn judge(&self, input: Input<&Value>, chance: &mut dyn Chance) -> Result<Events, Cause> {
        let input = match input {
            Input::Act(seat, action) => Input::Act(seat, read_action::<G>(action)?),
            Input::Resign(seat) => Input::Resign(seat),
            Input::Timer => Input::Timer,
            Input::Timeout => Input::Timeout,
            Input::Abandon => Input::Abandon,
            Input::Draw => Input::Draw,
            Input::Stop => Input::Stop,
        };
        G::judge(&self.0, input, chance).map(Events::new::<G>)
    }

    fn deal(&self, counts: &DealCounts, chance: &mut dyn Chance) -> Events {
        Events::new::<G>(G::deal(&self.0, counts, chance))
    }

    fn rematch_options(&self, options: Value) -> Value {
        G::rematch_options(&self.0, options)
    }

    fn rematch_deck(&self, deck: Deck) -> Option<Deck> {
        G::rematch_deck(&self.0, deck)
    }

    fn puzzles_needed(&self) -> usize {
        G::puzzles_needed(&self.0)
    }

    fn hand(&self) -> Option<Hand<'_>> {
        G::hand(&self.0)
    }

    fn less_met(
        &self,
        slot: usize,
        counts: &DealCounts,
        chance: &mut dyn Chance,
    ) -> Option<Puzzle> {
        G::less_met(&self.0, slot, counts, chance)
    }

    fn exchange(&self, events: &Events, slot: usize, puzzle: Puzzle) -> Events {
        // Events need not be `Clone`, but they all have a stored form.
        let mut events: Vec<G::Event> = unseal(&events.seal()).expect("events of this game");
        events.extend(G::exchange(&self.0, slot, puzzle));
        Events::new::<G>(events)
    }

    fn progress(&self) -> Option<Progress<'_>> {
        G::progress(&self.0)
    }

    fn follow(&self, cue: Cue) -> Option<Events> {
        Some(G::follow(&self.0, cue)).filter(|events| !events.is_empty()).map(Events::new::<G>)
    }

    fn after(&self, events: &Events) -> Position {
        let events: &dyn Any = events.0.as_ref();
        let events = events.downcast_ref::<EventsOf<G>>().expect("events of this game");
        let mut state = self.0.clone();
        for event in &events.0 {
            G::apply(&mut state, event);
        }
        Position::new::<G>(state)
    }

    fn status(&self) -> Status {
        G::status(&self.0)
    }

    fn actions(&self, seat: Seat) -> Vec<PublicJson> {
        G::actions(&self.0, seat).iter().map(PublicJson::new).collect()
    }

    fn list_of_actions(&self, seat: Option<Seat>) -> PublicJson {
        PublicJson::new(&seat.map(|seat| G::actions(&self.0, seat)).unwrap_or_default())
    }

    fn moves(&self, seat: Seat) -> Vec<Move> {
        G::actions(&self.0, seat).into_iter().filter_map(G::as_move).collect()
    }

    fn view(&self, viewer: Viewer) -> PublicJson {
        PublicJson::new(&G::view(&self.0, viewer))
    }

    fn sketch(&self, viewer: Viewer) -> String {
        G::sketch(&G::view(&self.0, viewer))
    }

    fn is_standard(&self) -> bool {
        G::is_standard(&self.0)
    }

    fn dropped_out(&self) -> Seats {
        G::dropped_out(&self.0)
    }

    fn seal(&self) -> String {
        seal(&self.0)
    }
}

impl<G: Game> AnyEvents for EventsOf<G> {
    fn notices(&self, viewer: Viewer) -> Vec<PublicJson> {
        let notices = self.0.iter().filter_map(|event| G::notice(event, viewer));
        notices.map(|notice| PublicJson::new(&notice)).collect()
    }

    fn dealt_keys(&self) -> Vec<String> {
        self.0.iter().flat_map(G::dealt_keys).collect()
    }

    fn wrong_solve(&self) -> Option<&str> {
        self.0.iter().find_map(G::wrong_solve)
    }

    fn are_passing(&self) -> bool {
        G::HOSTING.is_some_and(|hosting| self.0.iter().all(hosting.is_passing))
    }

    fn are_corrections(&self) -> bool {
        self.0.iter().all(G::is_correction)
    }

    fn seal(&self) -> String {
        seal(&self.0)
    }
}
