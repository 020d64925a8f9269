//! Level 1 plays as a child does: it minds the small board in front of it, and forgets where its
//! move sends the opponent.

use parlour_rules::Chance;

use super::board::{Board, completions};
use crate::search::{Move, Searchable};

/// Whether a move is worth playing for one reason.
type Idea = fn(&Board, Move) -> bool;

/// Each idea, and how often in percent it comes to mind.
const IDEAS: [(Idea, usize); 3] = [
    (|board, step| board.marked(step).is_lost(), 100),
    (|board, step| completes(&board.mine.marks, step), 80),
    (|board, step| completes(&board.theirs.marks, step), 50),
];

pub fn candidates(board: &Board, chance: &mut dyn Chance) -> Vec<Move> {
    let moves = board.moves();
    let noticed = IDEAS.into_iter().filter(|&(_, percent)| chance.percent(percent));
    noticed
        .map(|(fits, _)| moves.iter().copied().filter(|&step| fits(board, step)).collect())
        .find(|fitting: &Vec<_>| !fitting.is_empty())
        .unwrap_or(moves)
}

fn completes(marks: &[u16; 9], step: Move) -> bool {
    completions(marks[usize::from(step / 9)]) & 1 << (step % 9) != 0
}
