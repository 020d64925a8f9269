//! The network in floating point, learning by stochastic gradient descent.

use fearless_simd::{Level, dispatch};
use rand::RngExt;
use rand::rngs::SmallRng;

use crate::search::Searchable;
use crate::search::network::{UNIT, squash};

pub struct Learner<const WIDTH: usize> {
    /// A row for each feature, then the bias.
    rows: Vec<[f32; WIDTH]>,
    output: [f32; WIDTH],
    present: Vec<usize>,
}

impl<const WIDTH: usize> Learner<WIDTH> {
    pub fn new(features: usize, chance: &mut SmallRng) -> Self {
        let mut row = |size: f32| std::array::from_fn(|_| chance.random_range(-size..size));
        let rows = (0..=features).map(|_| row(0.05)).collect();
        Learner { rows, output: row(0.2), present: Vec::new() }
    }

    /// Moves the estimate of `position` towards `target`, and gives the squared error it had.
    pub fn learn(&mut self, position: &impl Searchable, target: f32, rate: f32) -> f32 {
        self.present.clear();
        self.present.push(self.rows.len() - 1);
        position.each_feature(|feature| self.present.push(feature));
        dispatch!(Level::new(), _ => self.descend(target, rate))
    }

    #[inline(always)]
    fn descend(&mut self, target: f32, rate: f32) -> f32 {
        let mut sums = [0.0; WIDTH];
        for &feature in &self.present {
            add(&mut sums, &self.rows[feature]);
        }
        let mut terms = [0.0; 8];
        for at in 0..WIDTH {
            sums[at] = sums[at].max(0.0);
            terms[at % 8] += sums[at] * self.output[at];
        }
        let error = target - squash(terms.iter().sum());

        let (step, mut change) = (rate * error, [0.0; WIDTH]);
        for at in 0..WIDTH {
            change[at] = step * self.output[at] * f32::from(sums[at] > 0.0);
            // Every sample moves the output's weights, so they take smaller steps.
            self.output[at] += step * sums[at] / 8.0;
        }
        for &feature in &self.present {
            add(&mut self.rows[feature], &change);
        }
        error * error
    }

    /// The form that `Network::read` takes.
    pub fn bytes(&self) -> Vec<u8> {
        let weights = self.rows.as_flattened().iter().chain(&self.output);
        weights.flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes()).collect()
    }
}

#[inline(always)]
fn add<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
}
