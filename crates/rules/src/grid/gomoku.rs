//! Five in a row on fifteen by fifteen, or any other m,n,k game.

use serde::Deserialize;
use serde_json::{Value, json};

use super::play::shared_by_grids;
use super::{Action, Event, Goal, State, TicTacToe, View};
use crate::cause::{option_field, within};
use crate::rulings::{Rulings, refuses_by_rulings};
use crate::{Cause, Chance, Game, Input, Seat, Setup, Viewer};

const SIZE: usize = 15;
const LINE: usize = 5;
const SMALLEST: u64 = 3;
const LARGEST: u64 = 20;
const SHORTEST_LINE: u64 = 2;

pub struct Gomoku;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    rows: Option<i64>,
    cols: Option<i64>,
    line: Option<i64>,
    exact: Option<bool>,
}

impl Game for Gomoku {
    const ID: &'static str = "gomoku";
    const TITLE: &'static str = "Gomoku";

    type Options = Options;
    type Action = Action;
    type View = View;

    shared_by_grids!();
    refuses_by_rulings!();

    fn options() -> Value {
        let number = |least, default| json!({"type": "integer", "minimum": least, "maximum": LARGEST, "default": default});
        json!({
            "rows": number(SMALLEST, SIZE), "cols": number(SMALLEST, SIZE), "line": number(SHORTEST_LINE, LINE),
            "exact": {"type": "boolean", "default": false},
        })
    }

    fn is_standard(state: &State) -> bool {
        (state.board.rows(), state.board.cols(), state.goal) == (SIZE, SIZE, Goal::of(LINE))
    }

    fn actions(state: &State, seat: Seat) -> Vec<Action> {
        TicTacToe::actions(state, seat)
    }

    fn view(state: &State, _: Viewer) -> View {
        state.view()
    }
}

impl Rulings for Gomoku {
    fn begin(options: Options, _: &Setup, _: &mut dyn Chance) -> Result<State, Cause> {
        let side = |name, given: Option<i64>| {
            within(name, given.unwrap_or(SIZE as i64), SMALLEST, LARGEST)
        };
        let (rows, cols) = (side("rows", options.rows)?, side("cols", options.cols)?);
        let (line, min, max) = (options.line.unwrap_or(LINE as i64), SHORTEST_LINE, rows.max(cols));
        if line > max as i64 {
            return Err(Cause::LongLine { field: option_field("line"), min, max });
        }
        let line = within("line", line, min, max)? as usize;
        Ok(State::new(
            rows as usize,
            cols as usize,
            Goal { line, exact: options.exact.unwrap_or(false) },
        ))
    }

    fn judge(
        state: &State,
        input: Input<Action>,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Event>, Cause> {
        TicTacToe::judge(state, input, chance)
    }
}
