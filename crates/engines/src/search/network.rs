//! A network with one hidden layer that estimates a position from the features present in it.

use super::{SURE, Searchable, Value};

/// Weights are whole numbers, this many to 1, so that many are added in one instruction.
pub const UNIT: f32 = 512.0;

pub struct Network<const WIDTH: usize> {
    features: Vec<Sums<WIDTH>>,
    bias: Sums<WIDTH>,
    output: Sums<WIDTH>,
}

/// The hidden layer before its activation, which can be built up a feature at a time.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Sums<const WIDTH: usize>([i16; WIDTH]);

impl<const WIDTH: usize> Network<WIDTH> {
    /// Reads little-endian rows: one for each feature, the bias, then the output's weights.
    pub fn read(bytes: &[u8]) -> Self {
        let row = |pairs: &[[u8; 2]; WIDTH]| Sums(pairs.map(i16::from_le_bytes));
        let mut features: Vec<_> = bytes.as_chunks().0.as_chunks().0.iter().map(row).collect();
        let output = features.pop().expect("a row of output weights");
        let bias = features.pop().expect("a row of biases");
        Network { features, bias, output }
    }

    pub fn estimate(&self, position: &impl Searchable) -> Value {
        let mut sums = self.bias();
        position.each_feature(|feature| self.add(&mut sums, feature));
        self.value(&sums)
    }

    pub fn bias(&self) -> Sums<WIDTH> {
        self.bias
    }

    #[inline(always)]
    pub fn add(&self, sums: &mut Sums<WIDTH>, feature: usize) {
        let row = &self.features[feature].0;
        for (sum, &weight) in sums.0.iter_mut().zip(row) {
            *sum = sum.wrapping_add(weight);
        }
    }

    #[inline(always)]
    pub fn remove(&self, sums: &mut Sums<WIDTH>, feature: usize) {
        let row = &self.features[feature].0;
        for (sum, &weight) in sums.0.iter_mut().zip(row) {
            *sum = sum.wrapping_sub(weight);
        }
    }

    #[inline(always)]
    pub fn value(&self, sums: &Sums<WIDTH>) -> Value {
        let mut total = 0i32;
        for (&sum, &weight) in sums.0.iter().zip(&self.output.0) {
            total = total.wrapping_add(i32::from(sum.max(0)) * i32::from(weight));
        }
        (squash(total as f32 / (UNIT * UNIT)) * f32::from(SURE)) as Value
    }
}

/// Into −1 to 1, like `tanh` but cheaper, and slower to lose the difference between large values.
pub fn squash(output: f32) -> f32 {
    output / (1.0 + output * output).sqrt()
}
