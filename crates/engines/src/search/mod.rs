//! What the players of four in a row and ultimate share, with each other and with their trainer.

pub mod budget;
pub mod network;
pub mod tree;

use network::Network;

/// A game's own number for a move.
pub type Move = u8;

/// What a position is worth to the side to move. Estimates lie within ±[`SURE`].
pub type Value = i16;

pub const SURE: Value = 10_000;
/// Proven wins are at least this, and higher the sooner they come.
pub const WON: Value = 20_000;

/// A position as the side to move sees it.
pub trait Searchable: Copy {
    /// How many features the network knows.
    #[allow(dead_code, reason = "read by the trainer")]
    const FEATURES: usize;

    /// The value, if it is plain without a search.
    fn proof(&self) -> Option<Value>;

    fn each_move(&self, visit: impl FnMut(Move));

    fn after(&self, step: Move) -> Self;

    fn each_feature(&self, visit: impl FnMut(usize));

    /// Gives each move with the worth of the position that it leads to.
    fn appraise_moves<const WIDTH: usize>(
        &self,
        network: &Network<WIDTH>,
        mut visit: impl FnMut(Move, Worth),
    ) {
        self.each_move(|step| {
            let next = self.after(step);
            visit(step, Worth::of(&next, || network.estimate(&next)));
        });
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(|step| moves.push(step));
        moves
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth {
    pub value: Value,
    pub proven: bool,
}

impl Worth {
    pub fn of(position: &impl Searchable, estimate: impl FnOnce() -> Value) -> Worth {
        let proof = position.proof();
        Worth { value: proof.unwrap_or_else(estimate), proven: proof.is_some() }
    }
}

/// The moves that score within `slack` of the best. No slack blurs a proven win or loss.
pub fn near_best(scored: &[(Move, Value)], slack: Value) -> Vec<Move> {
    let best = scored.iter().map(|&(_, value)| value).max().unwrap_or(0);
    let least = if best.abs() >= WON { best } else { (best - slack).max(1 - WON) };
    scored.iter().filter(|&&(_, value)| value >= least).map(|&(step, _)| step).collect()
}

/// The places of the set bits, lowest first.
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}
