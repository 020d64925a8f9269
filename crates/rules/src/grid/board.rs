//! A grid of marks.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Seat;

/// Counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

/// As JSON, a string for each row, of `X` (the first seat), `O` and `.`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Board {
    cols: usize,
    marks: Vec<Option<Seat>>,
}

const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

impl Board {
    pub(super) fn empty(rows: usize, cols: usize) -> Board {
        Board { cols, marks: vec![None; rows * cols] }
    }

    pub fn rows(&self) -> usize {
        self.marks.len() / self.cols
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cell at these coordinates, if the board has one.
    pub(super) fn cell(&self, row: i64, col: i64) -> Option<Cell> {
        let cell = Cell { row: row.try_into().ok()?, col: col.try_into().ok()? };
        (cell.row < self.rows() && cell.col < self.cols).then_some(cell)
    }

    pub fn mark(&self, cell: Cell) -> Option<Seat> {
        self.marks[cell.row * self.cols + cell.col]
    }

    pub(super) fn set(&mut self, cell: Cell, seat: Seat) {
        self.marks[cell.row * self.cols + cell.col] = Some(seat);
    }

    /// This board with one more mark.
    pub fn with(&self, cell: Cell, seat: Seat) -> Board {
        let mut board = self.clone();
        board.set(cell, seat);
        board
    }

    /// How many cells are marked.
    pub fn marks(&self) -> usize {
        self.marks.iter().flatten().count()
    }

    /// Whether `other` is as large, and has every mark of this board.
    pub fn is_part_of(&self, other: &Board) -> bool {
        let mut pairs = self.marks.iter().zip(&other.marks);
        (self.rows(), self.cols) == (other.rows(), other.cols)
            && pairs.all(|(mine, theirs)| mine.is_none() || mine == theirs)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.marks.len()).map(move |at| Cell { row: at / cols, col: at % cols })
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.mark(cell).is_none())
    }

    /// The seat whose mark comes next.
    pub fn turn(&self) -> Seat {
        if self.marks().is_multiple_of(2) { Seat::FIRST } else { Seat::SECOND }
    }

    /// A string for each row, of `X`, `O` and `.`.
    pub fn symbols(&self) -> impl Iterator<Item = String> {
        self.marks.chunks(self.cols).map(move |row| row.iter().map(symbol).collect())
    }

    pub(super) fn sketch(&self) -> String {
        let spaced = |row: String| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
        self.symbols().map(spaced).collect::<Vec<_>>().join("\n")
    }

    /// In each direction, the length and the ends of the unbroken run that a mark by `seat` on
    /// `cell` would be part of.
    pub(super) fn runs_through(
        &self,
        cell: Cell,
        seat: Seat,
    ) -> impl Iterator<Item = (usize, [Cell; 2])> {
        DIRECTIONS.into_iter().map(move |(down, right)| {
            let [first, last] = [-1, 1]
                .map(|way| self.ray(cell, seat, way * down, way * right).last().unwrap_or(cell));
            (first.row.abs_diff(last.row).max(first.col.abs_diff(last.col)) + 1, [first, last])
        })
    }

    fn ray(&self, from: Cell, seat: Seat, down: isize, right: isize) -> impl Iterator<Item = Cell> {
        let next = move |cell: &Cell| {
            self.cell(cell.row as i64 + down as i64, cell.col as i64 + right as i64)
                .filter(|&cell| self.mark(cell) == Some(seat))
        };
        std::iter::successors(next(&from), next)
    }
}

fn symbol(mark: &Option<Seat>) -> char {
    match *mark {
        None => '.',
        Some(Seat::FIRST) => 'X',
        Some(_) => 'O',
    }
}

impl Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let all: String = self.marks.iter().map(symbol).collect();
        serializer.collect_seq((0..self.rows()).map(|row| &all[row * self.cols..][..self.cols]))
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Board, Self::Error> {
        let cols = rows.first().map_or(0, String::len);
        if cols == 0 || rows.iter().any(|row| row.len() != cols) {
            return Err("a board is a rectangle");
        }
        let marks = rows.iter().flat_map(|row| row.bytes()).map(|symbol| match symbol {
            b'.' => Ok(None),
            b'X' => Ok(Some(Seat::FIRST)),
            b'O' => Ok(Some(Seat::SECOND)),
            _ => Err("a board holds only X, O and dots"),
        });
        Ok(Board { cols, marks: marks.collect::<Result<_, _>>()? })
    }
}
