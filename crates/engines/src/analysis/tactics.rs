//! Wins that a person can be shown: a line at once, two ways to a line, or threats that lead there.

use parlour_rules::grid::{Board, Cell, Goal, Move, UltimateView, View};
use parlour_rules::{Position, Seat, Status, Viewer};

use super::reason::Ending;

/// The moves that the search for a quick win may try. It is not needed for a verdict.
const MOST_TRIES: usize = 1000;

pub struct Tactics {
    position: Position,
    board: Board,
    /// `None` in ultimate, where a line of marks wins only a small board.
    goal: Option<Goal>,
    pieces_fall: bool,
}

impl Tactics {
    pub fn of(position: Position) -> Tactics {
        let view = position.view(Viewer::SPECTATOR);
        let View { board, goal, .. } = view.read().expect("the view of a board game");
        let goal = view.read::<UltimateView>().is_err().then_some(goal);
        let pieces_fall = position.pieces_fall();
        Tactics { position, board, goal, pieces_fall }
    }

    pub fn after(&self, played: Move) -> Tactics {
        Tactics::of(self.position.after_move(played).expect("a legal move"))
    }

    pub fn mover(&self) -> Seat {
        self.board.turn()
    }

    /// The cell that a legal move makes playable, where pieces fall.
    pub fn uncovered_by(&self, played: Move) -> Option<Cell> {
        let Cell { row, col } = *self.cells_of(&[played]).first()?;
        Some(Cell { row: row.checked_sub(1).filter(|_| self.pieces_fall)?, col })
    }

    /// Whether a mark by `seat` on the free cell would win, whoever is to move.
    pub fn completes_line(&self, cell: Cell, seat: Seat) -> bool {
        self.goal.is_some_and(|goal| goal.is_met_by(&self.board, cell, seat))
    }

    /// The mover's shortest win, of at most `longest` moves, in which every reply is a forced block.
    pub fn quick_win(&self, longest: usize) -> Option<Vec<Move>> {
        if self.position.status().to_act().is_empty() {
            return None;
        }
        if self.goal.is_none() {
            let wins = |&played: &Move| {
                let status = self.position.after_move(played).map(|next| next.status());
                matches!(status, Some(Status::Over(end)) if end.places[0] != end.places[1])
            };
            return self.position.moves(self.mover()).into_iter().find(wins).map(|it| vec![it]);
        }
        let mut tries = MOST_TRIES;
        let cells =
            (0..=longest / 2).find_map(|threats| self.win_by(threats, &self.board, &mut tries))?;
        Some(cells.into_iter().map(|cell| self.move_to(cell)).collect())
    }

    /// A win for the mover after at most so many threats, each with its block.
    fn win_by(&self, threats: usize, board: &Board, tries: &mut usize) -> Option<Vec<Cell>> {
        let (attacker, defender) = (self.mover(), self.mover().opponent());
        if let Some(cell) = self.winning_cell(board, attacker) {
            return Some(vec![cell]);
        }
        let threats = threats.checked_sub(1)?;
        self.playable(board).find_map(|threat| {
            *tries = tries.checked_sub(1)?;
            let next = board.with(threat, attacker);
            let block = self.winning_cell(&next, attacker)?;
            if self.winning_cell(&next, defender).is_some() {
                return None;
            }
            let rest = self.win_by(threats, &next.with(block, defender), tries)?;
            Some([vec![threat, block], rest].concat())
        })
    }

    /// How a winning line ends, if its loser's last turn had no good move.
    pub fn ending_of(&self, line: &[Move]) -> Option<Ending> {
        let cells = self.cells_of(line.get(..line.len().checked_sub(2)?)?);
        let board = cells.iter().fold(self.board.clone(), |at, &cell| at.with(cell, at.turn()));
        let (winner, loser) = (self.mover(), self.mover().opponent());
        let can_win = |board: &Board, seat| self.winning_cell(board, seat).is_some();
        let is_lost = !can_win(&board, loser)
            && self.playable(&board).all(|cell| can_win(&board.with(cell, loser), winner));
        is_lost.then(|| if can_win(&board, winner) { Ending::TwoWays } else { Ending::NoSafeMove })
    }

    fn winning_cell(&self, board: &Board, seat: Seat) -> Option<Cell> {
        let goal = self.goal?;
        self.playable(board).find(|&cell| goal.is_met_by(board, cell, seat))
    }

    fn playable(&self, board: &Board) -> impl Iterator<Item = Cell> {
        board.free_cells().filter(move |&Cell { row, col }| {
            let below = Cell { row: row + 1, col };
            !self.pieces_fall || below.row == board.rows() || board.mark(below).is_some()
        })
    }

    fn move_to(&self, cell: Cell) -> Move {
        let placed = Move::from(cell);
        Move { row: placed.row.filter(|_| !self.pieces_fall), ..placed }
    }

    /// The cells that a line of legal moves marks.
    pub fn cells_of(&self, line: &[Move]) -> Vec<Cell> {
        let mut board = self.board.clone();
        let mark = |&played: &Move| {
            let cell = self.playable(&board).find(|&cell| self.move_to(cell) == played)?;
            board = board.with(cell, board.turn());
            Some(cell)
        };
        line.iter().map_while(mark).collect()
    }
}
