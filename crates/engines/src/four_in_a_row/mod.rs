//! The player of four in a row: a short search for the lower levels, and a solver for the best.

mod board;
mod book;
mod child;
mod deepening;
mod features;
mod judge;
mod perfect;
mod scales;
mod score;
mod solver;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::sync::LazyLock;
use std::time::Duration;

use parlour_rules::grid::{self, Drop, View};
use parlour_rules::{Chance, Position, PublicJson, Seat};

use crate::search::budget::Budget;
use crate::search::{Move, Searchable, Value, near_best};
use crate::{Engine, Judge, Level, Sight};
use board::{Board, COLS, ROWS, STRIDE, column};
use deepening::Deepening;
use perfect::Deliberation;
use solver::Solver;

pub struct Player;

enum Skill {
    Child,
    /// Looks `depth` moves ahead, and takes any move within `slack` of the best.
    Search {
        depth: u8,
        slack: Value,
    },
    Perfect,
}

const SKILLS: [Skill; 5] = [
    Skill::Child,
    Skill::Search { depth: 1, slack: 12_000 },
    Skill::Search { depth: 2, slack: 5000 },
    Skill::Search { depth: 3, slack: 1500 },
    Skill::Perfect,
];

/// With less time the server is crowded, and has no core to spare.
const TIME_FOR_TWO_THREADS: Duration = Duration::from_millis(400);

static HAS_TWO_CORES: LazyLock<bool> =
    LazyLock::new(|| std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1));

thread_local! {
    static DEEPENING: RefCell<Deepening> = RefCell::new(Deepening::new());
    static SOLVER: RefCell<Solver<'static>> = RefCell::new(Solver::new());
}

impl Engine for Player {
    fn choose(&self, sight: &Sight, level: Level, chance: &mut dyn Chance) -> Option<PublicJson> {
        let budget = Budget::new(sight.time, u64::MAX);
        let board = read(&sight.view.read::<View>().ok()?.board)?;
        if sight.actions.is_empty() {
            return None;
        }
        choice(&board, level, budget, sight.time >= TIME_FOR_TWO_THREADS, chance).map(action)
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

fn choice(
    board: &Board,
    level: Level,
    mut budget: Budget,
    has_time_to_share: bool,
    chance: &mut dyn Chance,
) -> Option<Move> {
    let moves = board.moves();
    let equals = match *level.of(&SKILLS) {
        Skill::Child => child::candidates(board, chance),
        _ if moves.len() < 2 || board.wins() != 0 => moves,
        Skill::Search { depth, slack } => DEEPENING.with_borrow_mut(|search| {
            let mut ranking = search.begin(board, slack);
            search.deepen(board, &mut ranking, depth, &mut budget);
            near_best(&ranking.moves, slack)
        }),
        Skill::Perfect => SOLVER.with_borrow_mut(|solver| {
            solver.may_share = has_time_to_share && *HAS_TWO_CORES;
            let deliberation = DEEPENING
                .with_borrow_mut(|search| Deliberation::new(board, search, solver, budget));
            vec![deliberation.choice(chance)]
        }),
    };
    chance.pick(&equals).copied()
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
