//! Tic-tac-toe, solved on bitboards.

use std::collections::HashMap;
use std::sync::LazyLock;

use parlour_rules::Seat;
use parlour_rules::grid::Board;

const FULL: u16 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// A position as the side to move sees it. Bit `3 * row + col` is a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sides {
    mine: u16,
    theirs: u16,
}

static SCORES: LazyLock<HashMap<Sides, i8>> = LazyLock::new(|| {
    let mut scores = HashMap::new();
    solve(Sides::default(), &mut scores);
    scores
});

impl Sides {
    pub fn of(board: &Board) -> Sides {
        Sides::seen_by(board, board.turn())
    }

    pub fn seen_by(board: &Board, mover: Seat) -> Sides {
        let marks_of = |seat| {
            let marked = board.cells().filter(|&cell| board.mark(cell) == Some(seat));
            marked.map(|cell| 1 << (3 * cell.row + cell.col)).sum()
        };
        Sides { mine: marks_of(mover), theirs: marks_of(mover.opponent()) }
    }

    pub fn free(self) -> impl Iterator<Item = usize> + Clone {
        (0..9).filter(move |cell| (self.mine | self.theirs) & (1 << cell) == 0)
    }

    pub fn after(self, cell: usize) -> Sides {
        Sides { mine: self.theirs, theirs: self.mine | 1 << cell }
    }

    pub fn wins_at(self, cell: usize) -> bool {
        completes_line(self.mine, cell)
    }

    pub fn blocks_at(self, cell: usize) -> bool {
        completes_line(self.theirs, cell)
    }

    pub fn is_lost(self) -> bool {
        has_line(self.theirs)
    }

    /// With best play: above 0 if the side to move wins, higher the sooner; 0 for a draw.
    /// Nothing for a position that no game reaches.
    pub fn score(self) -> Option<i8> {
        SCORES.get(&self).copied()
    }

    /// The best play to the end of the game: the quickest win, or the longest defence.
    pub fn best_line(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let open = self.free().filter(|_| !self.is_lost());
            let cell = open.max_by_key(|&cell| {
                (self.after(cell).score().map(|theirs| -theirs), self.blocks_at(cell), cell == 4)
            })?;
            self = self.after(cell);
            Some(cell)
        })
    }

    /// The best cell on any position, also one that no game reaches. Lines already there are ignored.
    pub fn best(self) -> Option<usize> {
        let mut known = HashMap::new();
        // Where every move loses as quickly, a block still looks better than looking away.
        self.free()
            .max_by_key(|&cell| (self.worth(cell, &mut known), self.blocks_at(cell), cell == 4))
    }

    fn worth(self, cell: usize, known: &mut HashMap<Sides, i8>) -> i8 {
        if self.wins_at(cell) {
            return self.free().count() as i8;
        }
        let next = self.after(cell);
        if !known.contains_key(&next) {
            let theirs = next.free().map(|reply| next.worth(reply, known)).max();
            known.insert(next, theirs.unwrap_or(0));
        }
        -known[&next]
    }
}

fn has_line(marks: u16) -> bool {
    LINES.iter().any(|line| line & !marks == 0)
}

fn completes_line(marks: u16, cell: usize) -> bool {
    LINES.iter().any(|line| line & !marks == 1 << cell)
}

fn solve(sides: Sides, scores: &mut HashMap<Sides, i8>) -> i8 {
    if let Some(&score) = scores.get(&sides) {
        return score;
    }
    let score = if sides.is_lost() {
        -1 - (FULL & !(sides.mine | sides.theirs)).count_ones() as i8
    } else {
        sides.free().map(|cell| -solve(sides.after(cell), scores)).max().unwrap_or(0)
    };
    scores.insert(sides, score);
    score
}
