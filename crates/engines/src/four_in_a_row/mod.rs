//! The player of four in a row: a search ranks the moves, and a solver overrules it when it can.

mod board;
mod book;
mod child;
mod deepening;
mod features;
mod judge;
mod scales;
mod score;
mod solver;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use parlour_rules::grid::{self, Drop, View};
use parlour_rules::{Chance, Position, PublicJson, Seat};

use crate::search::budget::Budget;
use crate::search::{Move, Searchable, Value, near_best};
use crate::{Engine, Judge, Level, Sight};
use board::{Board, COLS, ROWS, STRIDE, column};
use deepening::{Deepening, Ranking};
use solver::Solver;

pub struct Player;

enum Skill {
    Child,
    /// Looks `depth` moves ahead, and takes any move within `slack` of the best.
    Search {
        depth: u8,
        slack: Value,
    },
    Best,
}

const SKILLS: [Skill; 5] = [
    Skill::Child,
    Skill::Search { depth: 1, slack: 12_000 },
    Skill::Search { depth: 2, slack: 5000 },
    Skill::Search { depth: 3, slack: 1500 },
    Skill::Best,
];

/// Level 5's slack: enough to vary its games.
const EQUAL: Value = 100;
/// With fewer discs the solver seldom finishes, and its time is better spent on depth.
const SOLVABLE_DISCS: u8 = 8;

thread_local! {
    static DEEPENING: RefCell<Deepening> = RefCell::new(Deepening::new());
    static SOLVER: RefCell<Solver> = RefCell::new(Solver::new());
}

impl Engine for Player {
    fn choose(&self, sight: &Sight, level: Level, chance: &mut dyn Chance) -> Option<PublicJson> {
        let budget = Budget::new(sight.time, u64::MAX);
        let board = read(&sight.view.read::<View>().ok()?.board)?;
        if sight.actions.is_empty() {
            return None;
        }
        let cols = candidates(&board, level, budget, chance);
        chance.pick(&cols).copied().map(action)
    }

    fn level_opening(
        &self,
        start: &Position,
        avoid: &[Vec<serde_json::Value>],
        chance: &mut dyn Chance,
    ) -> Option<Vec<serde_json::Value>> {
        crate::opening::draw(&mut Deepening::new(), start, avoid, chance)
    }

    fn judge(&self) -> Option<Box<dyn Judge>> {
        Some(Box::new(Solver::new()))
    }
}

/// The columns that are equally good as far as this level can tell.
fn candidates(
    board: &Board,
    level: Level,
    mut budget: Budget,
    chance: &mut dyn Chance,
) -> Vec<Move> {
    let moves = board.moves();
    DEEPENING.with_borrow_mut(|search| match *level.of(&SKILLS) {
        Skill::Child => child::candidates(board, chance),
        _ if moves.len() < 2 || board.wins() != 0 => moves,
        Skill::Search { depth, slack } => {
            let mut ranking = search.begin(board, slack);
            search.deepen(board, &mut ranking, depth, &mut budget);
            near_best(&ranking.moves, slack)
        }
        Skill::Best => best(board, search, budget),
    })
}

fn best(board: &Board, search: &mut Deepening, mut budget: Budget) -> Vec<Move> {
    let mut ranking = search.begin(board, EQUAL);
    if board.discs >= SOLVABLE_DISCS {
        search.deepen(board, &mut ranking, u8::MAX, &mut budget.until(30));
        if !ranking.is_settled() {
            let mut stage = budget.until(70);
            SOLVER.with_borrow_mut(|solver| prune(board, &mut ranking, solver, &mut stage));
        }
    }
    search.deepen(board, &mut ranking, u8::MAX, &mut budget);
    near_best(&ranking.moves, EQUAL)
}

/// Drops the moves that the solver shows to be no better than another. If all lose, all stay, and
/// the search finds the one that resists longest.
fn prune(board: &Board, ranking: &mut Ranking, solver: &mut Solver, budget: &mut Budget) {
    let (mut lost, mut kept) = (0, None);
    for &(col, value) in &ranking.moves {
        let next = board.dropped(col);
        if kept.is_none() {
            let Some(they_win) = solver.reaches(&next, 1, budget) else { break };
            if they_win {
                lost += 1;
                continue;
            }
            kept = Some((col, value));
        }
        if solver.reaches(&next, 0, budget) == Some(false) {
            kept = Some((col, value));
            break;
        }
    }
    if let Some(kept) = kept {
        ranking.moves = vec![kept];
    } else if lost < ranking.moves.len() {
        ranking.moves.drain(..lost);
    }
}

fn action(col: Move) -> PublicJson {
    PublicJson::new(&Drop::Drop { col: col.into() })
}

/// Nothing if it is another game's board, or a disc hangs in the air.
fn read(grid: &grid::Board) -> Option<Board> {
    if (grid.rows(), grid.cols()) != (ROWS, COLS) {
        return None;
    }
    let discs_of = |seat: Seat| -> u64 {
        let marked = grid.cells().filter(|&cell| grid.mark(cell) == Some(seat));
        marked.map(|cell| 1 << (STRIDE * cell.col + ROWS - 1 - cell.row)).sum()
    };
    let board = Board::new(discs_of(grid.turn()), discs_of(grid.turn().opponent()));
    let height = |col| ((board.mine | board.theirs) & column(col)) >> (STRIDE * usize::from(col));
    (0..COLS as Move).all(|col| (height(col) + 1).is_power_of_two()).then_some(board)
}
