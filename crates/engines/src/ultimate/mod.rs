//! The player of ultimate: a tree search, guided by a network, that proves what it can.

mod board;
mod child;
mod features;
mod judge;
mod scales;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::sync::LazyLock;
use std::time::Duration;

use parlour_rules::grid::{Action, Cell, UltimateView};
use parlour_rules::{Chance, Position, PublicJson, Seat};

use crate::search::budget::Budget;
use crate::search::network::Network;
use crate::search::tree::Tree;
use crate::search::{Move, Searchable, Value, near_best};
use crate::{Engine, Judge, Level, Sight};
use board::{Board, Stance};
use features::WIDTH;

pub struct Player;

enum Skill {
    Child,
    /// Expands this many nodes beyond the root, and takes any move within `slack` of the best.
    Search {
        expansions: u64,
        slack: Value,
    },
    Best,
}

const SKILLS: [Skill; 5] = [
    Skill::Child,
    Skill::Search { expansions: 0, slack: 2200 },
    Skill::Search { expansions: 8, slack: 1800 },
    Skill::Search { expansions: 150, slack: 600 },
    Skill::Best,
];

/// Level 5's slack: enough to vary its games.
const EQUAL: Value = 60;
const TIME_TO_REUSE: Duration = Duration::from_millis(50);

static NETWORK: LazyLock<Network<WIDTH>> =
    LazyLock::new(|| Network::read(include_bytes!("network.bin")));

thread_local! {
    static TREE: RefCell<Tree> = RefCell::new(Tree::new());
    static THINKER: RefCell<Thinker> = RefCell::new(Thinker { tree: Tree::new(), root: None });
}

impl Engine for Player {
    fn choose(&self, sight: &Sight, level: Level, chance: &mut dyn Chance) -> Option<PublicJson> {
        let budget = Budget::new(sight.time, u64::MAX);
        let moves = candidates(&read(&sight.view.read().ok()?)?, level, budget, chance);
        Some(action(*chance.pick(&moves)?))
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
        Some(Box::new(Tree::new()))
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
        Skill::Best => THINKER.with_borrow_mut(|thinker| thinker.think(board, budget)),
    }
}

/// Level 5's search, which builds on its last one if that was a move of each side ago.
struct Thinker {
    tree: Tree,
    root: Option<Board>,
}

impl Thinker {
    fn think(&mut self, board: &Board, mut budget: Budget) -> Vec<Move> {
        let board = Board { stance: Stance::Pressing, ..*board };
        match self.root.replace(board).and_then(|root| way(&root, &board)) {
            // Copying a large tree would take too much of a short turn.
            Some(steps) if budget.time() >= TIME_TO_REUSE => {
                self.tree.follow(&steps);
                self.tree.resume(&board, &NETWORK, &mut budget)
            }
            _ => self.tree.search(&board, &NETWORK, &mut budget),
        };
        near_best(&self.tree.scored_moves(), EQUAL)
    }
}

/// The two moves that lead from one position to another.
fn way(from: &Board, to: &Board) -> Option<[Move; 2]> {
    from.moves().into_iter().find_map(|step| {
        let next = from.marked(step);
        Some([step, next.moves().into_iter().find(|&reply| next.marked(reply) == *to)?])
    })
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

fn action(step: Move) -> PublicJson {
    PublicJson::new(&Action::from(cell_of(step)))
}

fn cell_of(step: Move) -> Cell {
    let (small, place) = (usize::from(step / 9), usize::from(step % 9));
    Cell { row: small / 3 * 3 + place / 3, col: small % 3 * 3 + place % 3 }
}
