//! Games of the network against itself, turned into positions with the values to learn.

use parlour_rules::Chance;

use crate::search::budget::Budget;
use crate::search::network::Network;
use crate::search::tree::Tree;
use crate::search::{Move, SURE, Searchable, Value, near_best};

/// The λ of TD(λ): how much of a position's target comes from the rest of its game.
const HINDSIGHT: f32 = 0.6;
const STRAY_PERCENT: usize = 6;
const MOST_OPENING_MOVES: usize = 8;

pub struct Course<Board> {
    /// Games take turns among these.
    pub starts: Vec<Board>,
    /// How many more expansions a move gets in the last round than in the first.
    pub growth: f32,
    /// By how much the mover's expansions are divided.
    pub handicap: fn(&Board) -> u64,
    pub symmetries: u8,
    /// A move's image under one of the symmetries.
    pub reflect: fn(Move, u8) -> Move,
}

struct Turn {
    step: Move,
    value: f32,
    /// What follows a random move says nothing of the position before it.
    is_stray: bool,
}

impl<Board: Searchable> Course<Board> {
    /// Plays one game, and gives each of its positions under every symmetry.
    pub fn samples<const WIDTH: usize>(
        &self,
        start: Board,
        tree: &mut Tree,
        network: &Network<WIDTH>,
        expansions: u64,
        chance: &mut dyn Chance,
    ) -> Vec<(Board, f32)> {
        let (mut board, mut turns) = (start, Vec::new());
        let opening = chance.below(MOST_OPENING_MOVES + 1);
        while board.proof().is_none() {
            let mut budget = Budget::of_nodes(expansions / (self.handicap)(&board));
            let worth = tree.search(&board, network, &mut budget);
            let is_stray = turns.len() < opening || chance.percent(STRAY_PERCENT);
            let moves = if is_stray { board.moves() } else { near_best(&tree.scored_moves(), 200) };
            let step = *chance.pick(&moves).unwrap();
            turns.push(Turn { step, value: share(worth.value), is_stray });
            board = board.after(step);
        }

        let mut later = share(board.proof().unwrap());
        for turn in turns.iter_mut().rev() {
            if !turn.is_stray && turn.value.abs() < 1.0 {
                turn.value += HINDSIGHT * (-later - turn.value);
            }
            later = turn.value;
        }

        let mut samples = Vec::new();
        for symmetry in 0..self.symmetries {
            let mut board = start;
            for turn in &turns {
                samples.push((board, turn.value));
                board = board.after((self.reflect)(turn.step, symmetry));
            }
        }
        samples
    }
}

fn share(value: Value) -> f32 {
    (f32::from(value) / f32::from(SURE)).clamp(-1.0, 1.0)
}
