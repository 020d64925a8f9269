//! Three in a row on three by three. X, the first seat, starts.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::play::shared_by_grids;
use super::{Cell, Event, Goal, State, View};
use crate::rulings::{Rulings, refuses_by_rulings};
use crate::{Cause, Chance, Game, Input, Seat, Setup, Viewer};

const SIZE: usize = 3;

pub struct TicTacToe;

impl TicTacToe {
    pub const CELLS: usize = SIZE * SIZE;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoOptions {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = PlaceAction)]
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

    type Options = NoOptions;

    type Action = Action;
    type View = View;

    shared_by_grids!();
    refuses_by_rulings!();

    fn actions(state: &State, _: Seat) -> Vec<Action> {
        state.board.free_cells().map(Action::from).collect()
    }

    fn view(state: &State, _: Viewer) -> View {
        state.view()
    }
}

impl Rulings for TicTacToe {
    fn begin(_: NoOptions, _: &Setup, _: &mut dyn Chance) -> Result<State, Cause> {
        Ok(State::new(SIZE, SIZE, Goal::of(SIZE)))
    }

    fn judge(state: &State, input: Input<Action>, _: &mut dyn Chance) -> Result<Vec<Event>, Cause> {
        state.decide(input, |seat, Action::Place { row, col }| {
            Ok(state.place(seat, state.free_cell(row, col)?))
        })
    }
}
