//! The network that values positions and orders moves, after Jin, Duan and Hang (arXiv 2503.13178).
//!
//! Each kind of view has a row of weights. A free cell's features are the sum of its five rows,
//! cut off below zero, once as each colour sees them. The features of all cells are pooled, and from
//! the pool the [`Head`] gives the value, and the weights by which each cell's appeal follows from
//! its features.

use super::codes::{Code, KINDS, Kinds};
use super::points::{OFFSETS, Point, offset};

/// The features of a cell for one colour.
pub const CHANNELS: usize = 32;
pub const HIDDEN: usize = 32;
/// The weights of the mover's and the opponent's features, then of the offsets from their latest stones.
pub const TASTES: usize = 2 * (CHANNELS + OFFSETS);
/// Rows are whole numbers, this many to 1, so that sixteen are added in one instruction.
pub const UNIT: f32 = 128.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; CHANNELS]);

pub struct Network {
    kinds: Kinds,
    /// More than there are kinds, so that a mask can stand in for a bounds check.
    rows: Box<[Row; KINDS.next_power_of_two()]>,
    pub head: Box<Head>,
}

impl Network {
    /// Reads little-endian numbers: a row of `i16` for each kind, then the head's `f32`.
    pub fn read(bytes: &[u8]) -> Network {
        let (rows, head_bytes) = bytes.split_at(KINDS * CHANNELS * 2);
        let row = |pairs: &[[u8; 2]; CHANNELS]| Row(pairs.map(i16::from_le_bytes));
        let mut rows: Vec<_> = rows.as_chunks().0.as_chunks().0.iter().map(row).collect();
        rows.resize(KINDS.next_power_of_two(), Row([0; CHANNELS]));
        let mut head = Box::new(Head::ZERO);
        assert_eq!(head_bytes.len(), 4 * head.weights().count(), "the network has another size");
        for (weight, &bytes) in head.weights().zip(head_bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        let rows = rows.try_into().ok().expect("the rows were padded");
        Network { kinds: Kinds::default(), rows, head }
    }

    /// A view's row for each colour.
    #[inline(always)]
    pub fn rows(&self, view: usize, code: Code) -> [&Row; 2] {
        let [first, second] = self.kinds.of(view, code);
        let row = |number: u16| &self.rows[usize::from(number) % self.rows.len()];
        [row(first), row(second)]
    }
}

/// Its arithmetic is in a fixed order and never fused, so every processor gives the same numbers.
#[derive(Clone)]
pub struct Head {
    /// From the mover's pool and the opponent's, each through [`compress`].
    pub first: Dense<{ 2 * CHANNELS }, HIDDEN>,
    pub second: Dense<HIDDEN, HIDDEN>,
    /// From the second layer to the log odds of the mover's winning.
    pub value: Dense<HIDDEN, 1>,
    /// From the first layer.
    pub tastes: Dense<HIDDEN, TASTES>,
}

impl Head {
    pub const ZERO: Head =
        Head { first: Dense::ZERO, second: Dense::ZERO, value: Dense::ZERO, tastes: Dense::ZERO };

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let hidden = self.first.weights().chain(self.second.weights());
        hidden.chain(self.value.weights()).chain(self.tastes.weights())
    }
}

/// A fully connected layer.
#[derive(Clone)]
#[repr(align(32))]
pub struct Dense<const IN: usize, const OUT: usize> {
    pub rows: [[f32; OUT]; IN],
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    const ZERO: Self = Dense { rows: [[0.0; OUT]; IN], bias: [0.0; OUT] };

    fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rows.as_flattened_mut().iter_mut().chain(&mut self.bias)
    }

    #[inline(always)]
    pub fn sums(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.bias;
        for (row, &input) in self.rows.iter().zip(inputs) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += input * weight;
            }
        }
        sums
    }

    /// The sums, cut off below zero.
    #[inline(always)]
    pub fn rectified(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.sums(inputs);
        for sum in &mut sums {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        sums
    }
}

/// The step from no such cell to one matters more than that from fifty to fifty-one.
#[inline(always)]
pub fn compress(pooled: f32) -> f32 {
    (pooled + 1.0).sqrt() - 1.0
}

/// Which of the [`TASTES`] weighs where `at` lies from the latest stone of the mover (0) or the opponent (1).
#[inline(always)]
pub fn nearness(role: usize, latest: Option<Point>, at: Point) -> usize {
    2 * CHANNELS + role * OFFSETS + latest.map_or(0, |latest| offset(latest, at))
}

/// Turns the value layer's sum into expected points.
pub fn logistic(sum: f32) -> f32 {
    1.0 / (1.0 + (-sum).exp())
}
