//! The network in floating point, learning by stochastic gradient descent.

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

        let mut sums = [0.0; WIDTH];
        self.present.iter().for_each(|&feature| add(&mut sums, &self.rows[feature]));
        let hidden = sums.map(|sum| sum.max(0.0));
        let error = target - squash(hidden.iter().zip(&self.output).map(|(a, b)| a * b).sum());

        let step = rate * error;
        let change =
            std::array::from_fn(|at| if sums[at] > 0.0 { step * self.output[at] } else { 0.0 });
        self.present.iter().for_each(|&feature| add(&mut self.rows[feature], &change));
        // Every sample moves the output's weights, so they take smaller steps.
        add(&mut self.output, &hidden.map(|unit| step * unit / 8.0));
        error * error
    }

    /// The form that `Network::read` takes.
    pub fn bytes(&self) -> Vec<u8> {
        let weights = self.rows.as_flattened().iter().chain(&self.output);
        weights.flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes()).collect()
    }
}

fn add<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
}
