//! The player of ultimate: a tree search, guided by a network, that proves what it can.

mod board;
mod child;
mod features;
mod scales;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::sync::LazyLock;

use parlour_rules::grid::{Action, Cell, UltimateView};
use parlour_rules::{Chance, Position, PublicJson, Seat};

use crate::search::budget::Budget;
use crate::search::network::Network;
use crate::search::tree::Tree;
use crate::search::{Move, Searchable, Value, near_best};
use crate::{Appraisal, Effort, Engine, Judge, Level, Sight, Verdict};
use board::Board;
use features::WIDTH;

pub struct Player;

enum Skill {
    Child,
    /// Expands this many nodes beyond the root, and takes any move within `slack` of the best.
    Search {
        expansions: u64,
        slack: Value,
    },
}

const SKILLS: [Skill; 5] = [
    Skill::Child,
    Skill::Search { expansions: 0, slack: 2200 },
    Skill::Search { expansions: 8, slack: 1800 },
    Skill::Search { expansions: 150, slack: 600 },
    Skill::Search { expansions: u64::MAX, slack: 100 },
];

static NETWORK: LazyLock<Network<WIDTH>> =
    LazyLock::new(|| Network::read(include_bytes!("network.bin")));

thread_local! {
    static TREE: RefCell<Tree> = RefCell::new(Tree::new());
}

impl Engine for Player {
    fn choose(&self, sight: &Sight, level: Level, chance: &mut dyn Chance) -> Option<PublicJson> {
        let budget = Budget::new(sight.time, u64::MAX);
        let moves = candidates(&read(&sight.view.read().ok()?)?, level, budget, chance);
        Some(PublicJson::new(&Action::from(cell_of(*chance.pick(&moves)?))))
    }

    fn level_opening(
        &self,
        start: &Position,
        avoid: &[Vec<serde_json::Value>],
        chance: &mut dyn Chance,
    ) -> Option<Vec<serde_json::Value>> {
        crate::opening::draw(&mut Tree::new(), start, avoid, chance)
    }

    fn judge(&self) -> Option<Box<dyn Judge>> {
        Some(Box::new(Prover(Tree::new())))
    }
}

struct Prover(Tree);

impl Judge for Prover {
    fn effort(&self) -> Effort {
        Effort { for_a_position: 300_000, for_a_match: 1_500_000 }
    }

    fn appraise(&mut self, view: &PublicJson, nodes: u64) -> Option<Appraisal> {
        let view: UltimateView = view.read().ok()?;
        let mut budget = Budget::of_nodes(nodes);
        let proof = prove(&read(&view)?, &mut self.0, &mut budget);
        let verdict = proof.map_or(Verdict::Open, |value| Verdict::of(value, view.board.turn()));
        Some(Appraisal::of(verdict, budget.spent()))
    }
}

/// The moves that are equally good as far as this level can tell.
fn candidates(board: &Board, level: Level, budget: Budget, chance: &mut dyn Chance) -> Vec<Move> {
    let moves = board.moves();
    match *level.of(&SKILLS) {
        _ if moves.len() < 2 => moves,
        Skill::Child => child::candidates(board, chance),
        Skill::Search { expansions, slack } => TREE.with_borrow_mut(|tree| {
            tree.search(board, &NETWORK, &mut budget.at_most(expansions));
            near_best(&tree.scored_moves(), slack)
        }),
    }
}

fn prove(board: &Board, tree: &mut Tree, budget: &mut Budget) -> Option<Value> {
    // After a resignation or a time-out the board is undecided, but the view offers no move.
    if board.proof().is_some() || board.playable == 0 {
        return board.proof();
    }
    let worth = tree.search(board, &NETWORK, budget);
    worth.proven.then_some(worth.value)
}

fn read(view: &UltimateView) -> Option<Board> {
    let grid = &view.board;
    let marks_of = |seat: Seat| {
        let mut marks = [0; 9];
        for step in (0..81).filter(|&step| grid.mark(cell_of(step)) == Some(seat)) {
            marks[usize::from(step / 9)] |= 1 << (step % 9);
        }
        marks
    };
    let is_playable =
        |small: &usize| view.playable.contains(&Cell { row: small / 3, col: small % 3 });
    let playable = (0..9).filter(is_playable).map(|small| 1 << small).sum();
    ((grid.rows(), grid.cols()) == (9, 9))
        .then(|| Board::new(marks_of(grid.turn()), marks_of(grid.turn().opponent()), playable))
}

fn cell_of(step: Move) -> Cell {
    let (small, place) = (usize::from(step / 9), usize::from(step % 9));
    Cell { row: small / 3 * 3 + place / 3, col: small % 3 * 3 + place % 3 }
}
