//! Where a game of the catalog says no, with a [`Cause`] that a page can put in its own words.

use serde_json::Value;

use crate::puzzle::Puzzle;
use crate::{Cause, Chance, Cue, DealCounts, Game, Hand, Input, Progress, Setup};

/// [`Game`]'s released signatures refuse with a [`Refusal`](crate::Refusal), which has no room for
/// a cause. So a game implements these, and gets those from [`refuses_by_rulings`].
pub trait Rulings: Game {
    /// See [`Game::start`].
    fn begin(
        options: Self::Options,
        setup: &Setup,
        chance: &mut dyn Chance,
    ) -> Result<Self::State, Cause>;

    /// See [`Game::decide`].
    fn judge(
        state: &Self::State,
        input: Input<Self::Action>,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Self::Event>, Cause>;

    /// See [`Hosting::decide`](crate::Hosting::decide).
    fn judge_for_host(
        _state: &Self::State,
        _action: &Value,
        _chance: &mut dyn Chance,
    ) -> Result<Vec<Self::Event>, Cause> {
        Err(Cause::MalformedHostAction { cause: format!("{} has none", Self::ID) })
    }

    /// `None` for a game without puzzles.
    fn hand(_state: &Self::State) -> Option<Hand<'_>> {
        None
    }

    /// See [`Position::less_met`](crate::Position::less_met).
    fn less_met(
        _state: &Self::State,
        _slot: usize,
        _counts: &DealCounts,
        _chance: &mut dyn Chance,
    ) -> Option<Puzzle> {
        None
    }

    /// The event that puts a puzzle in a slot of the hand.
    fn exchange(_state: &Self::State, _slot: usize, _puzzle: Puzzle) -> Option<Self::Event> {
        None
    }

    /// `None` for a game that gives no marks.
    fn progress(_state: &Self::State) -> Option<Progress<'_>> {
        None
    }

    /// See [`Position::follow`](crate::Position::follow).
    fn follow(_state: &Self::State, _cue: Cue) -> Vec<Self::Event> {
        Vec::new()
    }
}

/// [`Game::start`] and [`Game::decide`] for a game with [`Rulings`].
macro_rules! refuses_by_rulings {
    () => {
        fn start(
            options: Self::Options,
            setup: &$crate::Setup,
            chance: &mut dyn $crate::Chance,
        ) -> Result<Self::State, $crate::Refusal> {
            Ok(<Self as $crate::rulings::Rulings>::begin(options, setup, chance)?)
        }

        fn decide(
            state: &Self::State,
            input: $crate::Input<Self::Action>,
            chance: &mut dyn $crate::Chance,
        ) -> Result<Vec<Self::Event>, $crate::Refusal> {
            Ok(<Self as $crate::rulings::Rulings>::judge(state, input, chance)?)
        }
    };
}
pub(crate) use refuses_by_rulings;
