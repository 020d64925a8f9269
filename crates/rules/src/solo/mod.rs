//! Solo Puzzle: one seat, the wheel's board, and no chance. `docs/quizzes.md` has the rules.

mod event;
mod options;
mod pace;
mod play;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;

use serde_json::Value;

pub use event::{Event, Notice};
pub use options::{MOST_ROUNDS, Options};
pub use play::Action;
pub use state::{FULL_WORTH, Phase, State};
pub use view::View;

use crate::puzzle::Puzzle;
use crate::rulings::{Rulings, refuses_by_rulings};
use crate::wheel::packs;
use crate::{
    Cause, Chance, Cue, DealCounts, Deck, DeckRequest, Game, Hand, Input, Progress, Reason, Seat,
    Setup, Status, Viewer,
};
use play::Referee;

pub struct Solo;

impl Game for Solo {
    const ID: &'static str = "solo-puzzle";
    const TITLE: &'static str = "Solo Puzzle";
    const SEATS: RangeInclusive<usize> = 1..=1;
    const DEALS: bool = true;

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
        state.terms.rounds
    }

    fn deal(state: &State, counts: &DealCounts, chance: &mut dyn Chance) -> Vec<Event> {
        let mut referee = Referee::new(state);
        if let Some(pack) = state.terms.pack.as_deref().and_then(packs::find) {
            let puzzles = pack.draw(state.terms.rounds, counts, chance).puzzles;
            referee.record(Event::Dealt { puzzles });
        }
        if !state.terms.paced {
            referee.announce(Notice::RoundBegan { round: 1 });
        }
        referee.events()
    }

    fn rematch_options(state: &State, options: Value) -> Value {
        state.hand().rematch_options(options)
    }

    fn rematch_deck(state: &State, deck: Deck) -> Option<Deck> {
        Some(state.hand().rematch_deck(deck))
    }

    /// There is nobody to be compared with.
    fn is_standard(_: &State) -> bool {
        false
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
        play::offered(state)
    }

    fn view(state: &State, viewer: Viewer) -> View {
        View::of(state, viewer)
    }

    fn notice(event: &Event, viewer: Viewer) -> Option<Notice> {
        event.notice(viewer)
    }
}

impl Rulings for Solo {
    fn begin(options: Options, setup: &Setup, _: &mut dyn Chance) -> Result<State, Cause> {
        options.into_state(setup)
    }

    fn judge(state: &State, input: Input<Action>, _: &mut dyn Chance) -> Result<Vec<Event>, Cause> {
        let mut referee = Referee::new(state);
        match input {
            Input::Act(_, action) => referee.act(action)?,
            Input::Timer | Input::Timeout => referee.time_out(),
            Input::Resign(_) => referee.end(Reason::Resignation),
            Input::Abandon => referee.end(Reason::Abandoned),
            Input::Draw => referee.end(Reason::Agreement),
            Input::Stop => referee.end(Reason::TooLong),
        }
        Ok(referee.events())
    }

    fn hand(state: &State) -> Option<Hand<'_>> {
        Some(state.hand())
    }

    fn less_met(
        state: &State,
        slot: usize,
        counts: &DealCounts,
        chance: &mut dyn Chance,
    ) -> Option<Puzzle> {
        packs::find(state.terms.pack.as_deref()?)?.less_met(&state.hand(), slot, counts, chance)
    }

    fn exchange(state: &State, slot: usize, puzzle: Puzzle) -> Option<Event> {
        Some(Event::Dealt { puzzles: state.hand().with(slot, puzzle) })
    }

    fn progress(state: &State) -> Option<Progress<'_>> {
        let State { marks, round, wrong_solves, .. } = state;
        Some(Progress { marks, round: *round, misses: state.misses(), wrong_solves })
    }

    fn follow(state: &State, cue: Cue) -> Vec<Event> {
        pace::follow(state, cue)
    }
}
