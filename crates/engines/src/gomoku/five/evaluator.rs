//! Runs the network along the line that the search follows, with the processor's best vector
//! instructions. It catches up with the moves only when it is asked, as the threat search never does.

use fearless_simd::{Level, dispatch, f32x16, i16x32, i32x16, prelude::*};

use super::board::Side;
use super::codes::{Code, VIEWS};
use super::network::{CHANNELS, HIDDEN, Network, UNIT, compress, logistic, nearness};
use super::points::{Point, Points, point};
use super::surroundings::Surroundings;
use crate::gomoku::position::Position;

/// A score of this much is odds of e to 1.
const SCORE_SCALE: f32 = 200.0;
/// A move with this much more appeal is e times as likely to be the best.
const APPEAL_SCALE: f32 = 100.0;
/// No evaluation comes near the score of a forced win.
const HIGHEST: i32 = 6_000;
/// Tastes are rounded to whole numbers that make appeals this much too large.
const APPEAL_GRAIN: i32 = 512;

/// What a score is worth to the mover, from 0 to 1.
pub fn expected_points(score: i32) -> f32 {
    logistic(score as f32 / SCORE_SCALE)
}

/// For each colour, the features of all free cells added up. They are read as unsigned.
type Pool = [[i16; CHANNELS]; 2];

pub struct Evaluator<'n> {
    network: &'n Network,
    level: Level,
    /// The latest stone of the root's mover, that of its opponent, and then the moves from the root.
    stones: Vec<Option<Point>>,
    root_mover: Side,
    surroundings: Surroundings,
    /// One for the root, and one for each move that `surroundings` has caught up with.
    pools: Vec<Pool>,
}

impl<'n> Evaluator<'n> {
    pub fn new(position: &Position, network: &'n Network, level: Level) -> Evaluator<'n> {
        let surroundings = Surroundings::new(position);
        let pool = dispatch!(level, simd => {
            let mut pool = [i16x32::splat(simd, 0); 2];
            for cell in position.free() {
                let features = features(simd, network, surroundings.at(point(cell)));
                pool = [pool[0] + features[0], pool[1] + features[1]];
            }
            [*pool[0], *pool[1]]
        });
        let stones = position.recent.iter().rev().map(|cell| cell.map(point)).collect();
        let root_mover = position.mover.index();
        Evaluator { network, level, stones, root_mover, surroundings, pools: vec![pool] }
    }

    pub fn play(&mut self, at: Point) {
        self.stones.push(Some(at));
    }

    pub fn undo(&mut self) {
        let at = self.stones.pop().flatten().expect("a move was played");
        if self.pools.len() > self.plies() + 1 {
            self.pools.pop();
            self.surroundings.take(at, self.mover());
        }
    }

    /// The mover's score, supposing that it has no win by fours.
    pub fn value(&mut self) -> i32 {
        let head = &self.network.head;
        let [odds] = dispatch!(self.level, simd => {
            head.value.sums(&head.second.rectified(&self.hidden(simd)))
        });
        ((odds * SCORE_SCALE) as i32).clamp(-HIGHEST, HIGHEST)
    }

    /// Gives each move with how likely it is to be the best, on a logarithmic scale.
    pub fn appeals(&mut self, moves: Points, mut visit: impl FnMut(Point, i32)) {
        dispatch!(self.level, simd => self.weigh(simd, moves, &mut visit));
    }

    #[inline(always)]
    fn weigh<S: Simd>(&mut self, simd: S, moves: Points, visit: &mut impl FnMut(Point, i32)) {
        let tastes = self.network.head.tastes.sums(&self.hidden(simd));
        let mover = self.mover();
        let [first, second] = [rounded(simd, &tastes, mover), rounded(simd, &tastes, 1 - mover)];
        let &[own, theirs] = self.stones.last_chunk().expect("it began with two");
        for at in moves.iter() {
            let features = features(simd, self.network, self.surroundings.at(at));
            let products = simd.pairwise_dot_product_i16x32(features[0], first)
                + simd.pairwise_dot_product_i16x32(features[1], second);
            let near = tastes[nearness(0, own, at)] + tastes[nearness(1, theirs, at)];
            visit(
                at,
                simd.reduce_sum_i32x16(products) / APPEAL_GRAIN + (near * APPEAL_SCALE) as i32,
            );
        }
    }

    #[inline(always)]
    fn hidden<S: Simd>(&mut self, simd: S) -> [f32; HIDDEN] {
        let pool = self.catch_up(simd);
        let mut inputs = [0.0; 2 * CHANNELS];
        for (role, inputs) in inputs.as_chunks_mut::<CHANNELS>().0.iter_mut().enumerate() {
            for (input, &pooled) in inputs.iter_mut().zip(&pool[self.mover() ^ role]) {
                *input = compress(f32::from(pooled as u16) / UNIT);
            }
        }
        self.network.head.first.rectified(&inputs)
    }

    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S) -> Pool {
        let network = self.network;
        for ply in self.pools.len() - 1..self.plies() {
            let at = self.stones[2 + ply].expect("only the root's stones may be unknown");
            let (before, taken) =
                (self.pools[ply], features(simd, network, self.surroundings.at(at)));
            let mut pool = [
                i16x32::simd_from(simd, before[0]) - taken[0],
                i16x32::simd_from(simd, before[1]) - taken[1],
            ];
            self.surroundings.put(
                at,
                self.root_mover ^ (ply % 2),
                #[inline(always)]
                |codes, view, new| {
                    let sums = sums(simd, network, codes);
                    let (old, new) = (network.rows(view, codes[view]), network.rows(view, new));
                    for side in 0..2 {
                        let change = i16x32::simd_from(simd, new[side].0)
                            - i16x32::simd_from(simd, old[side].0);
                        pool[side] += (sums[side] + change).max(0) - sums[side].max(0);
                    }
                },
            );
            self.pools.push([*pool[0], *pool[1]]);
        }
        self.pools[self.plies()]
    }

    fn plies(&self) -> usize {
        self.stones.len() - 2
    }

    fn mover(&self) -> Side {
        self.root_mover ^ (self.plies() % 2)
    }
}

#[inline(always)]
fn sums<S: Simd>(simd: S, network: &Network, codes: &[Code; VIEWS]) -> [i16x32<S>; 2] {
    let mut sums = [i16x32::splat(simd, 0); 2];
    for (view, &code) in codes.iter().enumerate() {
        let [first, second] = network.rows(view, code);
        sums[0] += i16x32::simd_from(simd, first.0);
        sums[1] += i16x32::simd_from(simd, second.0);
    }
    sums
}

#[inline(always)]
fn features<S: Simd>(simd: S, network: &Network, codes: &[Code; VIEWS]) -> [i16x32<S>; 2] {
    let [first, second] = sums(simd, network, codes);
    [first.max(0), second.max(0)]
}

/// The tastes for the features of the mover (0) or the opponent (1).
#[inline(always)]
fn rounded<S: Simd>(simd: S, tastes: &[f32], role: usize) -> i16x32<S> {
    let scale = APPEAL_SCALE * APPEAL_GRAIN as f32 / UNIT;
    let (low, high) = tastes[role * CHANNELS..][..CHANNELS].split_at(CHANNELS / 2);
    let low = i32x16::truncate_from(f32x16::from_slice(simd, low) * scale);
    let high = i32x16::truncate_from(f32x16::from_slice(simd, high) * scale);
    simd.saturating_narrow_i32x16(low, high)
}
