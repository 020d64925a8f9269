//! Five in a row on fifteen by fifteen, or any other m,n,k game.

use serde::Deserialize;
use serde_json::{Value, json};

use super::play::shared_by_grids;
use super::{Action, Event, Goal, State, TicTacToe, View};
use crate::{Chance, Game, Input, Refusal, Seat, Setup, Viewer};

const SIZE: usize = 15;
const LINE: usize = 5;
const SMALLEST: usize = 3;
const LARGEST: usize = 20;

pub struct Gomoku;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    rows: Option<usize>,
    cols: Option<usize>,
    line: Option<usize>,
    exact: Option<bool>,
}

impl Game for Gomoku {
    const ID: &'static str = "gomoku";
    const TITLE: &'static str = "Gomoku";

    type Options = Options;
    type Action = Action;
    type View = View;

    shared_by_grids!();

    fn options() -> Value {
        let number = |least, default| json!({"type": "integer", "minimum": least, "maximum": LARGEST, "default": default});
        json!({
            "rows": number(SMALLEST, SIZE), "cols": number(SMALLEST, SIZE), "line": number(2, LINE),
            "exact": {"type": "boolean", "default": false},
        })
    }

    fn start(options: Options, _: &Setup, _: &mut dyn Chance) -> Result<State, Refusal> {
        let within = |name, value: usize, least, most| match (least..=most).contains(&value) {
            true => Ok(value),
            false => Err(Refusal::new(
                "invalid_option",
                format!("`options.{name}` must be {least} to {most}."),
            )),
        };
        let rows = within("rows", options.rows.unwrap_or(SIZE), SMALLEST, LARGEST)?;
        let cols = within("cols", options.cols.unwrap_or(SIZE), SMALLEST, LARGEST)?;
        let line = within("line", options.line.unwrap_or(LINE), 2, rows.max(cols))?;
        Ok(State::new(rows, cols, Goal { line, exact: options.exact.unwrap_or(false) }))
    }

    fn is_standard(state: &State) -> bool {
        (state.board.rows(), state.board.cols(), state.goal) == (SIZE, SIZE, Goal::of(LINE))
    }

    fn decide(
        state: &State,
        input: Input<Action>,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Event>, Refusal> {
        TicTacToe::decide(state, input, chance)
    }

    fn actions(state: &State, seat: Seat) -> Vec<Action> {
        TicTacToe::actions(state, seat)
    }

    fn view(state: &State, _: Viewer) -> View {
        state.view()
    }
}
