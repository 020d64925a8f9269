//! Three in a row on three by three. X, the first seat, starts.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Cell, Event, State, View};
use crate::{Chance, Game, Input, Refusal, Seat, Setup, Status, Viewer};

const SIZE: usize = 3;

pub struct TicTacToe;

impl TicTacToe {
    pub const CELLS: usize = SIZE * SIZE;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoOptions {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Signed, so that a cell off the board is an illegal move and not a malformed one.
    Place { row: i64, col: i64 },
}

impl From<Cell> for Action {
    fn from(cell: Cell) -> Action {
        Action::Place { row: cell.row as i64, col: cell.col as i64 }
    }
}

impl Game for TicTacToe {
    const ID: &'static str = "tic-tac-toe";
    const TITLE: &'static str = "Tic-tac-toe";
    const SEATS: RangeInclusive<usize> = 2..=2;

    type Options = NoOptions;
    type State = State;
    type Event = Event;
    type Action = Action;
    type View = View;
    type Notice = Event;

    fn start(_: NoOptions, _: &Setup, _: &mut dyn Chance) -> Result<State, Refusal> {
        Ok(State::new(SIZE, SIZE))
    }

    fn decide(
        state: &State,
        input: Input<Action>,
        _: &mut dyn Chance,
    ) -> Result<Vec<Event>, Refusal> {
        state.decide(input, |seat, Action::Place { row, col }| {
            Ok(state.place(seat, state.free_cell(row, col)?, SIZE))
        })
    }

    fn apply(state: &mut State, event: &Event) {
        state.apply(event);
    }

    fn status(state: &State) -> Status {
        state.status()
    }

    fn actions(state: &State, _: Seat) -> Vec<Action> {
        state.board.free_cells().map(Action::from).collect()
    }

    fn view(state: &State, _: Viewer) -> View {
        state.view()
    }

    fn sketch(view: &View) -> String {
        view.board.sketch()
    }

    fn notice(event: &Event, _: Viewer) -> Option<Event> {
        Some(event.clone())
    }
}
