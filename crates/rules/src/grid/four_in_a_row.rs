//! Discs fall into seven columns of six. Four in a row wins.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::play::shared_by_grids;
use super::tic_tac_toe::NoOptions;
use super::{Cell, Event, Goal, State, View};
use crate::rulings::{Rulings, refuses_by_rulings};
use crate::{Cause, Chance, Game, Input, Seat, Setup, Viewer};

const ROWS: usize = 6;
const COLS: usize = 7;

pub struct FourInARow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = DropAction)]
pub enum Drop {
    Drop { col: i64 },
}

impl Game for FourInARow {
    const ID: &'static str = "four-in-a-row";
    const TITLE: &'static str = "Four in a row";

    type Options = NoOptions;
    type Action = Drop;
    type View = View;

    shared_by_grids!();
    refuses_by_rulings!();

    fn actions(state: &State, _: Seat) -> Vec<Drop> {
        (0..COLS)
            .filter(|&col| landing(state, col).is_some())
            .map(|col| Drop::Drop { col: col as i64 })
            .collect()
    }

    fn view(state: &State, _: Viewer) -> View {
        state.view()
    }
}

impl Rulings for FourInARow {
    fn begin(_: NoOptions, _: &Setup, _: &mut dyn Chance) -> Result<State, Cause> {
        Ok(State::new(ROWS, COLS, Goal::of(4)))
    }

    fn judge(state: &State, input: Input<Drop>, _: &mut dyn Chance) -> Result<Vec<Event>, Cause> {
        state.decide(input, |seat, Drop::Drop { col }| {
            let off_board = Cause::NoSuchColumn { col, last_col: COLS - 1 };
            let col = state.board.cell(0, col).ok_or(off_board)?.col;
            let cell = landing(state, col).ok_or(Cause::ColumnFull { col })?;
            Ok(state.place(seat, cell))
        })
    }
}

fn landing(state: &State, col: usize) -> Option<Cell> {
    (0..ROWS).rev().map(|row| Cell { row, col }).find(|&cell| state.board.mark(cell).is_none())
}
