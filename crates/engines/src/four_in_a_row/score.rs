//! What a position is worth with best play, and how soon.

use super::board::{Board, has_line};

/// 0 for a draw. A win is 1 if it takes the mover's last disc, 2 if the last but one, and so on.
/// A loss is the opponent's win, negated. Best play leaves it unchanged but for the sign.
pub type Score = i8;

/// The score of a win that leaves so many cells empty.
pub fn win_leaving(empty_cells: u8) -> Score {
    (empty_cells / 2 + 1).cast_signed()
}

/// The score, if the game is over or is decided within two moves.
pub fn plain(board: &Board) -> Option<Score> {
    let empty = board.empty_cells();
    if has_line(board.theirs) {
        Some(-win_leaving(empty))
    } else if board.wins() != 0 {
        Some(win_leaving(empty - 1))
    } else if empty < 2 {
        Some(0)
    } else if board.safe_landings() == 0 {
        Some(-win_leaving(empty - 2))
    } else {
        (empty == 2).then_some(0)
    }
}

/// The least and the most that a position can score if it is not [`plain`].
pub fn range(board: &Board) -> (Score, Score) {
    let empty = board.empty_cells().cast_signed();
    (1 - empty / 2, (empty - 1) / 2)
}
