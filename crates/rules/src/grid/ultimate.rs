//! Nine small boards. Where one plays within a small board sends the opponent to the matching one.
//!
//! A won or full small board is closed, and a player sent to one may move in any open board. Three won
//! boards in a line win; a drawn one counts for nobody.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::play::shared_by_grids;
use super::tic_tac_toe::NoOptions;
use super::{Action, Board, Cell, Event, Goal, State, View};
use crate::rulings::{Rulings, refuses_by_rulings};
use crate::{Cause, Chance, Game, Input, Seat, Setup, Viewer};

/// Places within a three by three, row by row.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub struct Ultimate;

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct UltimateView {
    /// Its `lines` join the centres of small boards.
    #[serde(flatten)]
    pub grid: View,
    /// The small boards as three rows, of `X` or `O` (won), `-` (drawn) and `.` (open).
    pub boards: Vec<String>,
    /// The small boards in which the next mark may go, by their own row and column.
    pub playable: Vec<Cell>,
    /// Rows as in `board`. A legal move has the small board that it sends the opponent to, from `0`
    /// to `8` row by row, or `*` for any open one. Every other cell has `.`.
    #[serde(default)]
    #[schema(required)]
    pub sends_to: Vec<String>,
}

impl std::ops::Deref for UltimateView {
    type Target = View;

    fn deref(&self) -> &View {
        &self.grid
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Small {
    Open,
    Won(Seat),
    Drawn,
}

impl Game for Ultimate {
    const ID: &'static str = "ultimate";
    const TITLE: &'static str = "Ultimate tic-tac-toe";

    type Options = NoOptions;
    type Action = Action;
    type View = UltimateView;

    shared_by_grids!();
    refuses_by_rulings!();

    fn actions(state: &State, _: Seat) -> Vec<Action> {
        let cells =
            playable(state).into_iter().flat_map(|at| (0..9).map(move |place| cell_of(at, place)));
        cells.filter(|&cell| state.board.mark(cell).is_none()).map(Action::from).collect()
    }

    fn view(state: &State, _: Viewer) -> UltimateView {
        let symbol = |at| match small(&state.board, at) {
            Small::Open => '.',
            Small::Won(Seat::FIRST) => 'X',
            Small::Won(_) => 'O',
            Small::Drawn => '-',
        };
        let playable =
            if state.status().to_act().is_empty() { Vec::new() } else { playable(state) };
        UltimateView {
            grid: state.view(),
            boards: (0..3).map(|row| (3 * row..3 * row + 3).map(symbol).collect()).collect(),
            sends_to: sends_to(&state.board, &playable),
            playable: playable.into_iter().map(|at| Cell { row: at / 3, col: at % 3 }).collect(),
        }
    }
}

impl Rulings for Ultimate {
    fn begin(_: NoOptions, _: &Setup, _: &mut dyn Chance) -> Result<State, Cause> {
        Ok(State::new(9, 9, Goal::of(3)))
    }

    fn judge(state: &State, input: Input<Action>, _: &mut dyn Chance) -> Result<Vec<Event>, Cause> {
        state.decide(input, |seat, Action::Place { row, col }| {
            let cell = state.free_cell(row, col)?;
            let here = cell.row / 3 * 3 + cell.col / 3;
            if !playable(state).contains(&here) {
                return Err(match small(&state.board, here) {
                    Small::Open => Cause::WrongBoard,
                    _ => Cause::BoardClosed,
                });
            }
            let board = state.board.with(cell, seat);
            let mut events = vec![Event::Placed { seat, row: cell.row, col: cell.col }];
            if small(&board, here) != Small::Open {
                events.extend(ending(&board, seat));
            }
            Ok(events)
        })
    }
}

fn cell_of(small: usize, place: usize) -> Cell {
    Cell { row: small / 3 * 3 + place / 3, col: small % 3 * 3 + place % 3 }
}

fn small(board: &Board, at: usize) -> Small {
    judge(marks_in(board, at))
}

fn marks_in(board: &Board, at: usize) -> [Option<Seat>; 9] {
    std::array::from_fn(|place| board.mark(cell_of(at, place)))
}

fn judge(marks: [Option<Seat>; 9]) -> Small {
    match LINES
        .iter()
        .find_map(|&[a, b, c]| marks[a].filter(|_| marks[a] == marks[b] && marks[a] == marks[c]))
    {
        Some(winner) => Small::Won(winner),
        None if marks.contains(&None) => Small::Open,
        None => Small::Drawn,
    }
}

fn playable(state: &State) -> Vec<usize> {
    let is_open = |&at: &usize| small(&state.board, at) == Small::Open;
    let sent_to = state.last.map(|last| last.row % 3 * 3 + last.col % 3).filter(is_open);
    sent_to.map_or_else(|| (0..9).filter(is_open).collect(), |at| vec![at])
}

fn sends_to(board: &Board, playable: &[usize]) -> Vec<String> {
    let boards: [_; 9] = std::array::from_fn(|at| small(board, at));
    let mut rows = [['.'; 9]; 9];
    for &at in playable {
        let marks = marks_in(board, at);
        for place in (0..9).filter(|&place| marks[place].is_none()) {
            let mut target = boards[place];
            // A move can close the very board that it sends to.
            if place == at {
                let mut after = marks;
                after[place] = Some(board.turn());
                target = judge(after);
            }
            let Cell { row, col } = cell_of(at, place);
            rows[row][col] =
                if target == Small::Open { char::from(b'0' + place as u8) } else { '*' };
        }
    }
    rows.iter().map(String::from_iter).collect()
}

fn ending(board: &Board, mover: Seat) -> Option<Event> {
    let boards: [_; 9] = std::array::from_fn(|at| small(board, at));
    let won = LINES.iter().filter(|line| line.iter().all(|&at| boards[at] == Small::Won(mover)));
    let lines: Vec<_> = won.map(|line| [cell_of(line[0], 4), cell_of(line[2], 4)]).collect();
    if lines.is_empty() {
        (!boards.contains(&Small::Open)).then_some(Event::Drawn)
    } else {
        Some(Event::Won { seat: mover, lines })
    }
}
