//! The state and events that games on a grid share. Nothing in them is hidden.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Board, Cell};
use crate::{Cause, Input, Outcome, Reason, Seat, Status, Turn};

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub(super) board: Board,
    pub(super) goal: Goal,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) last: Option<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lines: Vec<[Cell; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
}

/// What wins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Goal {
    /// How many in a row.
    pub line: usize,
    /// Whether a longer line does not count.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub exact: bool,
}

impl Goal {
    pub const fn of(line: usize) -> Goal {
        Goal { line, exact: false }
    }

    /// Whether a mark by `seat` on `cell` would make a line that counts.
    pub fn is_met_by(self, board: &Board, cell: Cell, seat: Seat) -> bool {
        board.runs_through(cell, seat).any(|(length, _)| self.counts(length))
    }

    fn counts(self, length: usize) -> bool {
        length == self.line || (length > self.line && !self.exact)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[schema(as = GridNotice)]
pub enum Event {
    Placed {
        seat: Seat,
        row: usize,
        col: usize,
    },
    /// One mark can complete several lines. Each is given by its two ends.
    Won {
        seat: Seat,
        lines: Vec<[Cell; 2]>,
    },
    Drawn,
    Resigned {
        seat: Seat,
    },
    TimedOut {
        seat: Seat,
    },
    Abandoned {
        seat: Seat,
    },
    DrawAgreed,
    /// The match reached the most steps that the table allows.
    Stopped,
    /// Moves were taken back, and this is the board without them.
    Restored {
        #[schema(value_type = Vec<String>)]
        board: Board,
        #[schema(required)]
        last: Option<Cell>,
    },
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
#[schema(as = GridView)]
pub struct View {
    /// A string for each row, of `X` (the first seat), `O` and `.`.
    #[schema(value_type = Vec<String>)]
    pub board: Board,
    pub goal: Goal,
    /// The latest mark.
    #[schema(required)]
    pub last: Option<Cell>,
    /// The two ends of each winning line.
    pub lines: Vec<[Cell; 2]>,
}

impl State {
    pub(super) fn new(rows: usize, cols: usize, goal: Goal) -> State {
        State {
            board: Board::empty(rows, cols),
            goal,
            last: None,
            lines: Vec::new(),
            outcome: None,
        }
    }

    /// Judges an input. `act` is the game's own rule for a move.
    pub(super) fn decide<Action>(
        &self,
        input: Input<Action>,
        act: impl FnOnce(Seat, Action) -> Result<Vec<Event>, Cause>,
    ) -> Result<Vec<Event>, Cause> {
        Ok(match input {
            Input::Act(seat, action) => act(seat, action)?,
            Input::Resign(seat) => vec![Event::Resigned { seat }],
            Input::Timeout => vec![Event::TimedOut { seat: self.board.turn() }],
            Input::Abandon => vec![Event::Abandoned { seat: self.board.turn() }],
            Input::Draw => vec![Event::DrawAgreed],
            Input::Stop => vec![Event::Stopped],
            Input::Timer => Vec::new(),
        })
    }

    /// The free cell at these coordinates.
    pub(super) fn free_cell(&self, row: i64, col: i64) -> Result<Cell, Cause> {
        let Some(cell) = self.board.cell(row, col) else {
            let (last_row, last_col) = (self.board.rows() - 1, self.board.cols() - 1);
            return Err(Cause::OffBoard { row, col, last_row, last_col });
        };
        match self.board.mark(cell) {
            None => Ok(cell),
            Some(_) => Err(Cause::CellTaken { row: cell.row, col: cell.col }),
        }
    }

    /// Marks a free cell. A win on the last cell is a win.
    pub(super) fn place(&self, seat: Seat, cell: Cell) -> Vec<Event> {
        let mut events = vec![Event::Placed { seat, row: cell.row, col: cell.col }];
        let winning =
            self.board.runs_through(cell, seat).filter(|&(length, _)| self.goal.counts(length));
        let lines: Vec<_> = winning.map(|(_, ends)| ends).collect();
        if !lines.is_empty() {
            events.push(Event::Won { seat, lines });
        } else if self.board.free_cells().nth(1).is_none() {
            events.push(Event::Drawn);
        }
        events
    }

    pub(super) fn apply(&mut self, event: &Event) {
        match *event {
            Event::Placed { seat, row, col } => {
                self.board.set(Cell { row, col }, seat);
                self.last = Some(Cell { row, col });
            }
            Event::Won { seat, ref lines } => {
                self.lines.clone_from(lines);
                self.outcome = Some(win(seat, Reason::Line));
            }
            Event::Drawn => self.outcome = Some(draw(Reason::Draw)),
            Event::DrawAgreed => self.outcome = Some(draw(Reason::Agreement)),
            Event::Stopped => self.outcome = Some(draw(Reason::TooLong)),
            Event::Restored { ref board, last } => (self.board, self.last) = (board.clone(), last),
            Event::Resigned { seat } => {
                self.outcome = Some(win(seat.opponent(), Reason::Resignation))
            }
            Event::TimedOut { seat } => self.outcome = Some(win(seat.opponent(), Reason::Timeout)),
            Event::Abandoned { seat } => {
                self.outcome = Some(win(seat.opponent(), Reason::Abandoned))
            }
        }
    }

    pub(super) fn restoration(&self) -> Event {
        Event::Restored { board: self.board.clone(), last: self.last }
    }

    pub(super) fn status(&self) -> Status {
        match &self.outcome {
            Some(outcome) => Status::Over(outcome.clone()),
            None => Status::Playing(Turn::of(self.board.turn())),
        }
    }

    pub(super) fn view(&self) -> View {
        View {
            board: self.board.clone(),
            goal: self.goal,
            last: self.last,
            lines: self.lines.clone(),
        }
    }
}

fn draw(reason: Reason) -> Outcome {
    Outcome { places: vec![1, 1], reason }
}

fn win(winner: Seat, reason: Reason) -> Outcome {
    let places = if winner == Seat::FIRST { vec![1, 2] } else { vec![2, 1] };
    Outcome { places, reason }
}

/// The items of [`Game`](crate::Game) that are the same for every game on a grid.
macro_rules! shared_by_grids {
    () => {
        const SEATS: std::ops::RangeInclusive<usize> = 2..=2;
        const IS_BOARD_GAME: bool = true;

        type State = State;
        type Event = Event;
        type Notice = Event;

        fn apply(state: &mut State, event: &Event) {
            state.apply(event);
        }

        fn restore(earlier: &State) -> Option<Event> {
            Some(earlier.restoration())
        }

        fn status(state: &State) -> $crate::Status {
            state.status()
        }

        fn as_move(action: Self::Action) -> Option<$crate::grid::Move> {
            Some(action.into())
        }

        fn sketch(view: &Self::View) -> String {
            view.board.sketch()
        }

        fn notice(event: &Event, _: Viewer) -> Option<Event> {
            Some(event.clone())
        }
    };
}
pub(super) use shared_by_grids;
