//! Tic-tac-toe, solved on bitboards.

use std::collections::HashMap;
use std::sync::LazyLock;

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
        let marks_of = |seat| {
            let marked = board.cells().filter(|&cell| board.mark(cell) == Some(seat));
            marked.map(|cell| 1 << (3 * cell.row + cell.col)).sum()
        };
        Sides { mine: marks_of(board.turn()), theirs: marks_of(board.turn().opponent()) }
    }

    pub fn free(self) -> impl Iterator<Item = usize> + Clone {
        (0..9).filter(move |cell| (self.mine | self.theirs) & (1 << cell) == 0)
    }

    pub fn after(self, cell: usize) -> Sides {
        Sides { mine: self.theirs, theirs: self.mine | 1 << cell }
    }

    pub fn wins_at(self, cell: usize) -> bool {
        has_line(self.mine | 1 << cell)
    }

    pub fn blocks_at(self, cell: usize) -> bool {
        has_line(self.theirs | 1 << cell)
    }

    /// Whether a mark on `cell` would threaten two lines at once.
    pub fn forks_at(self, cell: usize) -> bool {
        let next = self.after(cell);
        next.free().filter(|&other| next.blocks_at(other)).count() >= 2
    }

    /// With best play: above 0 if the side to move wins, higher the sooner; 0 for a draw.
    /// Nothing for a position that no game reaches.
    pub fn score(self) -> Option<i8> {
        SCORES.get(&self).copied()
    }
}

fn has_line(marks: u16) -> bool {
    LINES.iter().any(|line| line & !marks == 0)
}

fn solve(sides: Sides, scores: &mut HashMap<Sides, i8>) -> i8 {
    if let Some(&score) = scores.get(&sides) {
        return score;
    }
    let score = if has_line(sides.theirs) {
        -1 - (FULL & !(sides.mine | sides.theirs)).count_ones() as i8
    } else {
        sides.free().map(|cell| -solve(sides.after(cell), scores)).max().unwrap_or(0)
    };
    scores.insert(sides, score);
    score
}
