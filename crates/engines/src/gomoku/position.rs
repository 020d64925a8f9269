//! A position as the searches take it.

use parlour_rules::Seat;
use parlour_rules::grid::{Cell, Goal, View};

/// The most rows, and the most columns, of a board.
pub const LARGEST: usize = 20;
/// Steps down and to the right.
pub const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// Any stones on a board, with either seat to move: a tournament may set up what no match reaches.
#[derive(Clone, Debug)]
pub struct Position {
    rows: usize,
    cols: usize,
    stones: Vec<Option<Seat>>,
    pub goal: Goal,
    pub mover: Seat,
    /// The latest stones, newest first, as far as they are known.
    pub recent: [Option<Cell>; 2],
}

impl Position {
    /// Nothing unless each side is 3 to 20 cells long, and the line 2 to 20.
    pub fn empty(rows: usize, cols: usize, goal: Goal) -> Option<Position> {
        let fits = [rows, cols].iter().all(|side| (3..=LARGEST).contains(side));
        (fits && (2..=LARGEST).contains(&goal.line)).then(|| {
            let stones = vec![None; rows * cols];
            Position { rows, cols, stones, goal, mover: Seat::FIRST, recent: [None; 2] }
        })
    }

    pub fn of(view: &View) -> Option<Position> {
        let board = &view.board;
        Some(Position {
            stones: board.cells().map(|cell| board.mark(cell)).collect(),
            mover: board.turn(),
            recent: [view.last, None],
            ..Position::empty(board.rows(), board.cols(), view.goal)?
        })
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
    }

    pub fn free(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.stone(cell).is_none())
    }

    pub fn stone(&self, cell: Cell) -> Option<Seat> {
        self.stones[self.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, stone: Option<Seat>) {
        let index = self.index(cell);
        self.stones[index] = stone;
    }

    /// Places the mover's stone and passes the turn.
    pub fn play(&mut self, cell: Cell) {
        self.set(cell, Some(self.mover));
        self.mover = self.mover.opponent();
        self.recent = [Some(cell), self.recent[0]];
    }

    /// Whether a stone of `seat` on `cell` is, or would be, part of a winning line.
    pub fn wins_at(&self, cell: Cell, seat: Seat) -> bool {
        DIRECTIONS.into_iter().any(|direction| {
            let ray = |sign: isize| {
                let cells = (1..).map_while(|steps| self.step(cell, direction, sign * steps));
                cells.take_while(|&cell| self.stone(cell) == Some(seat)).count()
            };
            let run = 1 + ray(1) + ray(-1);
            run == self.goal.line || (run > self.goal.line && !self.goal.exact)
        })
    }

    pub fn winner(&self) -> Option<Seat> {
        self.cells().find_map(|cell| self.stone(cell).filter(|&seat| self.wins_at(cell, seat)))
    }

    /// The cell some steps away, if the board has it.
    pub fn step(&self, from: Cell, (down, right): (isize, isize), steps: isize) -> Option<Cell> {
        let row = from.row.checked_add_signed(down * steps)?;
        let col = from.col.checked_add_signed(right * steps)?;
        (row < self.rows && col < self.cols).then_some(Cell { row, col })
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }
}

/// In king's moves.
pub fn distance(from: Cell, to: Cell) -> usize {
    from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))
}
