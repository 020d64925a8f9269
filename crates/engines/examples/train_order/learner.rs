//! The network in floating point. It learns the order that costs the solver the fewest nodes.

use fearless_simd::{Level, dispatch};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;

use crate::four_in_a_row::board::COLS;
use crate::four_in_a_row::solver::order::{self, ROWS, WIDTH};
use crate::four_in_a_row::solver::replies::Replies;
use crate::lessons::{Lesson, Trial};
use crate::search::bits;

type Row = [f32; WIDTH];

/// Weights are stored as whole numbers, this many to 1.
const UNIT: f32 = 512.0;
const RATE: f32 = 0.05;
/// The price of a move that was given up, and the most of any, in smallest proofs.
const DEAREST: f32 = 5.0;
/// A pull towards the cheap moves, which goes on when the odds are too lopsided to have a slope.
const IMITATION: f32 = 0.06;

pub struct Learner {
    rows: Vec<Row>,
}

impl Learner {
    pub fn new(chance: &mut SmallRng) -> Learner {
        let mut row = |size: f32| std::array::from_fn(|_| chance.random_range(-size..size));
        Learner { rows: (0..ROWS).map(|at| row(if at < ROWS - 2 { 0.05 } else { 0.4 })).collect() }
    }

    /// Takes long strides at first, and short ones at the end.
    pub fn study(&mut self, lessons: &mut [Lesson], passes: usize, chance: &mut SmallRng) {
        for pass in 0..passes {
            lessons.shuffle(chance);
            for (at, lesson) in lessons.iter().enumerate() {
                let progress = (pass as f32 + at as f32 / lessons.len() as f32) / passes as f32;
                let lesson = if chance.random() { lesson.mirrored() } else { *lesson };
                self.learn(&lesson, RATE * (1.0 - progress));
            }
        }
    }

    /// The geometric mean of what its order costs, in smallest proofs.
    pub fn waste(&mut self, lessons: &[Lesson]) -> f32 {
        let logs = lessons.iter().map(|lesson| self.learn(lesson, 0.0).ln());
        (logs.sum::<f32>() / lessons.len() as f32).exp()
    }

    /// The form that `Order::read` takes.
    pub fn bytes(&self) -> Vec<u8> {
        let whole = self.rows.as_flattened().iter().map(|weight| (weight * UNIT).round() as i16);
        whole.flat_map(i16::to_le_bytes).collect()
    }

    /// One step of gradient descent. Gives the order's price before it.
    fn learn(&mut self, &Lesson { ref board, goal, trials }: &Lesson, rate: f32) -> f32 {
        let replies =
            dispatch!(Level::new(), simd => Replies::new(simd, board, board.safe_landings()));
        let output = self.rows[order::output_row(board)];
        let mut shared = [0.0; WIDTH];
        order::position_features(board, goal, |row| add(&mut shared, &self.rows[row], 1.0));
        let (mut hidden, mut odds) = ([shared; COLS], [0.0; COLS]);
        for col in bits(replies.cols) {
            let sums = &mut hidden[col];
            order::move_features(board, &replies, col, |row| add(sums, &self.rows[row], 1.0));
            *sums = sums.map(|sum| sum.max(0.0));
            odds[col] = dot(sums, &output).clamp(-60.0, 60.0).exp();
        }

        let (price, slopes) = price_and_slopes(shares(odds), trials);
        let mut shared_change = [0.0; WIDTH];
        for col in bits(replies.cols) {
            let (step, hidden) = (rate * slopes[col], &hidden[col]);
            let change = std::array::from_fn(|at| if hidden[at] > 0.0 { output[at] } else { 0.0 });
            order::move_features(board, &replies, col, |row| {
                add(&mut self.rows[row], &change, step)
            });
            add(&mut shared_change, &change, step);
            // Every lesson moves the output's weights, so they take smaller steps.
            add(&mut self.rows[order::output_row(board)], hidden, step / 8.0);
        }
        order::position_features(board, goal, |row| add(&mut self.rows[row], &shared_change, 1.0));
        price
    }
}

/// The expected cost, in smallest proofs, of drawing moves by their shares until one does not fail.
/// With it, how much raising each move's odds would lower the logarithm of that cost.
fn price_and_slopes(given: [f32; COLS], trials: [Trial; COLS]) -> (f32, [f32; COLS]) {
    let proofs = trials.map(|trial| match trial {
        Trial::Reached(nodes) => nodes as f32,
        Trial::Failed(_) | Trial::GivenUp => f32::INFINITY,
    });
    let smallest = proofs.into_iter().fold(f32::INFINITY, f32::min);
    let prices = trials.map(|trial| match trial {
        Trial::Reached(nodes) | Trial::Failed(nodes) => DEAREST.min(nodes as f32 / smallest),
        Trial::GivenUp => DEAREST,
    });
    let fails = |col: &usize| matches!(trials[*col], Trial::Failed(_));
    let last_moves = || (0..COLS).filter(|col| !fails(col));
    let last_share = last_moves().map(|col| given[col]).sum::<f32>() + 1e-9;
    let last_price = last_moves().map(|col| given[col] * prices[col]).sum::<f32>() / last_share;

    let (mut price, mut slopes) = (last_price.max(1.0), [0.0; COLS]);
    for col in (0..COLS).filter(fails) {
        let tried = given[col] / (given[col] + last_share);
        price += tried * prices[col];
        slopes[col] = -tried * (1.0 - tried) * prices[col];
    }
    let saved = -slopes.iter().sum::<f32>();
    for col in last_moves() {
        slopes[col] = given[col] / last_share * (last_price - prices[col] + saved);
    }
    let cheap = shares(proofs.map(|nodes| nodes.powi(-2)));
    (price, std::array::from_fn(|col| slopes[col] / price + IMITATION * (cheap[col] - given[col])))
}

fn shares(amounts: [f32; COLS]) -> [f32; COLS] {
    let total: f32 = amounts.iter().sum();
    amounts.map(|amount| amount / total)
}

fn add(sums: &mut Row, row: &Row, times: f32) {
    *sums = std::array::from_fn(|at| sums[at] + times * row[at]);
}

/// In eight running totals, which the compiler can keep in a vector.
fn dot(left: &Row, right: &Row) -> f32 {
    let mut totals = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        totals = std::array::from_fn(|at| totals[at] + left[at] * right[at]);
    }
    totals.iter().sum()
}
