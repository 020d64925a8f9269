//! Walks down proofs, and measures what each move would have cost where one good move is enough.

use std::ops::Range;

use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::four_in_a_row::board::{Board, COLS, columns, mirrored};
use crate::four_in_a_row::deepening::Deepening;
use crate::four_in_a_row::score::{self, Score};
use crate::four_in_a_row::solver::order::Order;
use crate::four_in_a_row::solver::{self, Solver};
use crate::search::budget::Budget;
use crate::search::{Move, near_best};

/// A move is given up once it has cost this many times the smallest proof.
const PATIENCE: u64 = 3;
/// Smaller proofs teach nothing. Larger ones are walked through, but cost too much to measure.
const TEACHING_NODES: Range<u64> = 6..20_000;
/// How many of the opponent's answers are followed, on average.
const BRANCHING: f64 = 2.2;

#[derive(Clone, Copy)]
pub struct Lesson {
    pub board: Board,
    pub goal: Score,
    pub trials: [Trial; COLS],
}

/// What came of trying a move, with the nodes that it took.
#[derive(Clone, Copy)]
pub enum Trial {
    Reached(u32),
    Failed(u32),
    GivenUp,
}

impl Lesson {
    pub fn mirrored(mut self) -> Lesson {
        self.trials.reverse();
        Lesson { board: Board::new(mirrored(self.board.mine), mirrored(self.board.theirs)), ..self }
    }
}

pub struct Teacher<'a> {
    order: &'a Order,
    chance: &'a mut SmallRng,
    lessons: Vec<Lesson>,
    spent: u64,
}

impl<'a> Teacher<'a> {
    pub fn new(order: &'a Order, chance: &'a mut SmallRng) -> Teacher<'a> {
        Teacher { order, chance, lessons: Vec::new(), spent: 0 }
    }

    pub fn lessons(mut self, fewest_discs: u8, nodes: u64) -> Vec<Lesson> {
        let (mut solver, mut player) = (Solver::with(20, self.order), Deepening::new());
        while self.spent < nodes {
            let discs = fewest_discs + self.chance.random_range(0..12);
            let Some(board) = self.position(discs, &mut player) else { continue };
            let mut budget = Budget::of_nodes(8 * TEACHING_NODES.end);
            solver.move_on();
            let score = solver.score(&board, &mut budget);
            self.spent += budget.spent();
            // The solver asks who wins, and how soon.
            let goal = match score {
                Some(score) if self.chance.random_bool(0.3) => score.clamp(-1, 1),
                Some(score) => score,
                None => continue,
            };
            if let Some(cost) = self.cost(&board, goal) {
                self.study_success(&board, goal, cost);
            }
            if score.is_some_and(|score| goal >= score) {
                self.study_failure(&board, goal + 1);
            }
        }
        self.lessons
    }

    /// From play that is anything from sound to random.
    fn position(&mut self, discs: u8, player: &mut Deepening) -> Option<Board> {
        let (mut board, care) = (Board::default(), self.chance.random());
        while board.discs < discs {
            let slack = if self.chance.random_bool(care) { 2_000 } else { 20_000 };
            let moves = near_best(&player.begin(&board, slack).moves, slack);
            board = board.dropped(*moves.choose(self.chance)?);
            if score::plain(&board).is_some() {
                return None;
            }
        }
        solver::known(&board).is_none().then_some(board)
    }

    /// The mover reaches the goal, which took the solver `cost` nodes to show.
    fn study_success(&mut self, board: &Board, goal: Score, cost: u64) {
        if cost < TEACHING_NODES.start {
            return;
        }
        let moves = self.order.moves(board, goal);
        let (mut trials, mut best) = ([Trial::GivenUp; COLS], None::<(u64, Move)>);
        for &col in &moves {
            let limit = PATIENCE * best.map_or(cost, |(least, _)| least);
            let (bound, nodes) = self.search(&board.dropped(col), 1 - goal, limit);
            let (Some(bound), nodes) = (bound, nodes + 1) else { continue };
            if -bound < goal {
                trials[usize::from(col)] = Trial::Failed(nodes as u32);
                continue;
            }
            trials[usize::from(col)] = Trial::Reached(nodes as u32);
            best = Some(best.unwrap_or((nodes, col)).min((nodes, col)));
            if cost >= TEACHING_NODES.end {
                break;
            }
        }
        let Some((_, col)) = best else { return };
        if moves.len() > 1 && cost < TEACHING_NODES.end {
            self.lessons.push(Lesson { board: *board, goal, trials });
        }
        self.study_failure(&board.dropped(col), 1 - goal);
    }

    /// No move reaches the goal. Each is followed as often as it costs the solver nodes.
    fn study_failure(&mut self, board: &Board, goal: Score) {
        let answers = columns(board.safe_landings()).map(|col| board.dropped(col));
        let priced: Vec<_> =
            answers.filter_map(|next| Some((next, self.cost(&next, 1 - goal)?))).collect();
        let total: u64 = priced.iter().map(|&(_, cost)| cost).sum();
        for (next, cost) in priced {
            if self.chance.random::<f64>() * (total as f64) < BRANCHING * cost as f64 {
                self.study_success(&next, 1 - goal, cost);
            }
        }
    }

    fn cost(&mut self, board: &Board, goal: Score) -> Option<u64> {
        let (bound, nodes) = self.search(board, goal, u64::MAX);
        (bound? >= goal).then_some(nodes)
    }

    /// With an empty table, so that no move gains from those tried before it.
    fn search(&mut self, board: &Board, goal: Score, limit: u64) -> (Option<Score>, u64) {
        let table_bits = limit.ilog2().min(u32::from(board.empty_cells()) / 2 + 1);
        let mut budget = Budget::of_nodes(limit);
        let bound = Solver::with(table_bits, self.order).bound(board, goal, &mut budget);
        self.spent += budget.spent();
        (bound, budget.spent())
    }
}
