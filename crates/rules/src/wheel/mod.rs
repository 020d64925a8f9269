//! Puzzle Wheel: spin for points, call letters, and solve the puzzle. `docs/wheel.md` has the rules.

mod action;
mod bonus;
mod deck;
mod event;
mod host;
pub mod layout;
mod notice;
mod options;
pub mod packs;
mod programme;
mod referee;
mod state;
#[cfg(test)]
mod tests;
mod toss_up;
mod turn;
mod view;
pub(crate) mod wedge;

use std::ops::RangeInclusive;

use serde_json::Value;

pub use action::Action;
pub use event::Event;
pub(crate) use host::HostAction;
pub use notice::Notice;
pub use options::{MOST_SPARES, Options};
pub use state::{Phase, Segment, State};
pub use view::View;
pub use wedge::Wedge;

#[doc(hidden)]
pub use crate::board::SOLVE_CHARACTERS;
pub use crate::puzzle::{Flaw, Puzzle};
use crate::rulings::{Rulings, refuses_by_rulings};
use crate::{
    Cause, Chance, DealCounts, Deck, DeckRequest, Game, Hand, Hosting, Input, Reason, Seat, Seats,
    Setup, Status, Viewer,
};
use referee::Referee;

pub struct Wheel;

pub type Points = u64;

impl Game for Wheel {
    const ID: &'static str = "wheel";
    const TITLE: &'static str = "Puzzle Wheel";
    const SEATS: RangeInclusive<usize> = 2..=8;
    const DEALS: bool = true;
    const HOSTING: Option<Hosting<Wheel>> = Some(host::HOSTING);

    type Options = Options;
    type State = State;
    type Event = Event;
    type Action = Action;
    type View = View;
    type Notice = Notice;

    refuses_by_rulings!();

    fn options() -> Value {
        options::schema()
    }

    fn deck_request(options: &Options) -> Option<DeckRequest> {
        options.deck_request()
    }

    fn puzzles_needed(state: &State) -> usize {
        state.terms.puzzles_needed()
    }

    fn reseat(seats: usize) -> Option<Event> {
        Some(Event::Reseated { seats })
    }

    fn is_correction(event: &Event) -> bool {
        matches!(event, Event::Public(Notice::ScoreSet { .. }))
    }

    fn deal(state: &State, counts: &DealCounts, chance: &mut dyn Chance) -> Vec<Event> {
        let mut referee = Referee::new(state);
        if let Some(dealt) = deck::deal(state, counts, chance) {
            referee.record(dealt);
        }
        referee.open_next();
        referee.events()
    }

    fn dealt_keys(event: &Event) -> Vec<String> {
        deck::dealt_keys(event)
    }

    fn rematch_options(state: &State, options: Value) -> Value {
        deck::hand(state).rematch_options(options)
    }

    fn rematch_deck(state: &State, deck: Deck) -> Option<Deck> {
        Some(deck::hand(state).rematch_deck(deck))
    }

    fn is_standard(state: &State) -> bool {
        state.terms.pack.is_some() && state.terms.wedges == wedge::STANDARD && !state.terms.hosted
    }

    fn dropped_out(state: &State) -> Seats {
        state.play.out.iter().copied().collect()
    }

    fn wrong_solve(event: &Event) -> Option<&str> {
        if let Event::Attempted { text, .. } = event { Some(text) } else { None }
    }

    fn sketch(view: &View) -> String {
        view.sketch()
    }

    fn apply(state: &mut State, event: &Event) {
        event.apply(state);
    }

    fn status(state: &State) -> Status {
        state.status()
    }

    fn actions(state: &State, _: Seat) -> Vec<Action> {
        action::offered(state)
    }

    fn view(state: &State, _: Viewer) -> View {
        View::of(state)
    }

    fn notice(event: &Event, viewer: Viewer) -> Option<Notice> {
        event.notice(viewer)
    }
}

impl Rulings for Wheel {
    fn begin(options: Options, setup: &Setup, _: &mut dyn Chance) -> Result<State, Cause> {
        options.into_state(setup)
    }

    fn judge(
        state: &State,
        input: Input<Action>,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Event>, Cause> {
        let mut referee = Referee::new(state);
        match input {
            Input::Act(seat, action) => referee.act(seat, action, chance)?,
            Input::Resign(seat) => referee.resign(seat)?,
            Input::Timeout => referee.time_out(),
            Input::Abandon => referee.abandon(),
            Input::Draw => referee.end(Reason::Agreement),
            Input::Stop => referee.end(Reason::TooLong),
            Input::Timer => referee.timer_ends(chance),
        }
        Ok(referee.events())
    }

    fn judge_for_host(
        state: &State,
        action: &Value,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Event>, Cause> {
        host::judge(state, action, chance)
    }

    fn hand(state: &State) -> Option<Hand<'_>> {
        Some(deck::hand(state))
    }

    fn less_met(
        state: &State,
        slot: usize,
        counts: &DealCounts,
        chance: &mut dyn Chance,
    ) -> Option<Puzzle> {
        packs::find(state.terms.pack.as_deref()?)?.less_met(
            &deck::hand(state),
            slot,
            counts,
            chance,
        )
    }

    fn exchange(state: &State, slot: usize, puzzle: Puzzle) -> Option<Event> {
        Some(deck::exchange(state, slot, puzzle))
    }
}
