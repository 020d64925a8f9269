//! The network in floating point, learning by gradient descent.

use fearless_simd::{Level, dispatch};
use parlour_engines::gomoku::five::codes::{CROWD, Code, Kinds, VIEWS, stones};
use parlour_engines::gomoku::five::network::{
    CHANNELS, Dense, Head, TASTES, compress, logistic, nearness,
};
use parlour_engines::gomoku::five::points::POINTS;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::adam::Moments;
use crate::lessons::{Lesson, Lessons, Scene};
use crate::rows::{Row, Rows, add};

const BATCH: usize = 1024;
const RATE: f32 = 0.007;
const WARM_UP: f32 = 100.0;
const HEAD_DECAY: f32 = 0.02;
/// How much the choice of move counts beside the value.
const POLICY_SHARE: f32 = 0.09;
/// One lesson in so many, from the end, is held out to measure the losses.
const HELD_OUT: usize = 50;

struct Learner {
    rows: Rows,
    kinds: Kinds,
    head: Head,
    gradients: Head,
    moments: Vec<Moments>,
    /// Of the position at hand: each cell's features, for the mover and for the opponent.
    features: Vec<[Row; 2]>,
    /// And by how much more the network likes each move than it should.
    excess: [f32; POINTS],
}

/// The file of a network that starts from random weights and sees each lesson so many times.
pub fn train(lessons: &Lessons, epochs: usize) -> Vec<u8> {
    let (mut chance, level) = (SmallRng::seed_from_u64(0), Level::new());
    let mut learner = Learner::new(&mut chance);
    let (taught, held_out) = lessons.all.split_at(lessons.all.len() - lessons.all.len() / HELD_OUT);
    let mut taught = Vec::from_iter(taught);
    let (mut step, steps) = (0.0, (epochs * taught.len().div_ceil(BATCH)) as f32);
    for epoch in 1..=epochs {
        taught.shuffle(&mut chance);
        for batch in taught.chunks(BATCH) {
            step += 1.0;
            dispatch!(level, _ => {
                for lesson in batch {
                    learner.study(&lessons.scene(lesson), lesson, true);
                }
                learner.step(RATE * (step / WARM_UP).min(1.0 - step / steps));
            });
        }
        let mut losses = [0.0; 2];
        for lesson in held_out {
            add(&mut losses, &learner.study(&lessons.scene(lesson), lesson, false));
        }
        let [value, policy] = losses.map(|loss| loss / held_out.len() as f32);
        eprintln!("{} lessons, epoch {epoch}: value {value:.5}, move {policy:.4}", taught.len());
    }
    let head = learner.head.weights().flat_map(|weight| weight.to_le_bytes());
    learner.rows.bytes().chain(head).collect()
}

impl Learner {
    fn new(chance: &mut SmallRng) -> Learner {
        let mut head = Head::ZERO;
        head.weights().for_each(|weight| *weight = chance.random_range(-0.1..0.1));
        Learner {
            rows: Rows::new(chance),
            kinds: Kinds::default(),
            moments: vec![Moments::default(); head.weights().count()],
            head,
            gradients: Head::ZERO,
            features: vec![[[0.0; CHANNELS]; 2]; POINTS],
            excess: [0.0; POINTS],
        }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.rows.step(rate);
        let weights = self.head.weights().zip(self.gradients.weights());
        for ((weight, gradient), moments) in weights.zip(&mut self.moments) {
            moments.step(weight, gradient, rate, HEAD_DECAY);
        }
    }

    /// The squared error of the value, and the cross-entropy of the move. If it `learns`, it adds
    /// to the gradients.
    #[inline(always)]
    fn study(&mut self, scene: &Scene, lesson: &Lesson, learns: bool) -> [f32; 2] {
        let mut inputs = self.pool(scene);
        inputs.iter_mut().for_each(|input| *input = compress(*input));
        let first = self.head.first.rectified(&inputs);
        let second = self.head.second.rectified(&first);
        let error = logistic(self.head.value.sums(&second)[0]) - lesson.prospects;
        let tastes = self.head.tastes.sums(&first);
        let (surprise, taste_slopes) = self.weigh_moves(scene, lesson, &tastes);
        if learns {
            let (head, gradients) = (&self.head, &mut self.gradients);
            let slopes = back(&head.value, &mut gradients.value, &second, &[error]);
            let mut slopes = back(&head.second, &mut gradients.second, &first, &slopes);
            add(&mut slopes, &back(&head.tastes, &mut gradients.tastes, &first, &taste_slopes));
            let mut slopes = back(&head.first, &mut gradients.first, &inputs, &slopes);
            for (slope, input) in slopes.iter_mut().zip(inputs) {
                *slope *= 0.5 / (input + 1.0);
            }
            self.spread(scene, &slopes, &tastes);
        }
        [error * error, surprise]
    }

    #[inline(always)]
    fn pool(&mut self, scene: &Scene) -> [f32; 2 * CHANNELS] {
        let mut pool = [0.0; 2 * CHANNELS];
        for at in scene.free.iter() {
            let codes = scene.surroundings.at(at);
            if is_bare(codes) {
                self.features[at] = [[0.0; CHANNELS]; 2];
                continue;
            }
            for (role, pool) in pool.as_chunks_mut().0.iter_mut().enumerate() {
                let mut sums = [0.0; CHANNELS];
                for (view, &code) in codes.iter().enumerate() {
                    let number = self.kinds.of(view, code)[scene.mover ^ role];
                    add(&mut sums, &self.rows.rows[usize::from(number)]);
                }
                sums.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
                add(pool, &sums);
                self.features[at][role] = sums;
            }
        }
        pool
    }

    /// A softmax over the candidates. Gives the loss, and its slope for each taste.
    #[inline(always)]
    fn weigh_moves(
        &mut self,
        scene: &Scene,
        lesson: &Lesson,
        tastes: &[f32; TASTES],
    ) -> (f32, [f32; TASTES]) {
        let mut slopes = [0.0; TASTES];
        self.excess = [0.0; POINTS];
        let Some(best) = lesson.best.map(usize::from) else { return (0.0, slopes) };
        let near = |at| [nearness(0, scene.latest[0], at), nearness(1, scene.latest[1], at)];
        let mut total = 0.0;
        for at in lesson.candidates.iter() {
            let [own, theirs] = near(at);
            let appeal =
                dot(self.features[at].as_flattened(), tastes) + tastes[own] + tastes[theirs];
            self.excess[at] = appeal.clamp(-40.0, 60.0).exp();
            total += self.excess[at];
        }
        let surprise = -(self.excess[best] / total).ln();
        for at in lesson.candidates.iter() {
            let excess = POLICY_SHARE * (self.excess[at] / total - f32::from(at == best));
            self.excess[at] = excess;
            for (slope, feature) in slopes.iter_mut().zip(self.features[at].as_flattened()) {
                *slope += excess * feature;
            }
            near(at).into_iter().for_each(|taste| slopes[taste] += excess);
        }
        (surprise, slopes)
    }

    /// Passes the slopes of the pool and of the appeals back to the rows.
    #[inline(always)]
    fn spread(&mut self, scene: &Scene, pooled: &[f32; 2 * CHANNELS], tastes: &[f32; TASTES]) {
        for at in scene.free.iter() {
            let codes = scene.surroundings.at(at);
            if is_bare(codes) {
                continue;
            }
            let excess = self.excess[at];
            for (role, features) in self.features[at].into_iter().enumerate() {
                let mut slopes: Row = pooled.as_chunks().0[role];
                let tastes: &Row = &tastes.as_chunks().0[role];
                for channel in 0..CHANNELS {
                    // A mask, since the compiler makes no vectors of a branch.
                    let mask = u32::from(features[channel] > 0.0).wrapping_neg();
                    let slope = slopes[channel] + excess * tastes[channel];
                    slopes[channel] = f32::from_bits(slope.to_bits() & mask);
                }
                for (view, &code) in codes.iter().enumerate() {
                    let number = self.kinds.of(view, code)[scene.mover ^ role];
                    add(&mut self.rows.gradients[usize::from(number)], &slopes);
                }
            }
        }
    }
}

/// Adds to a layer's gradients, and gives the slopes of the sums that were rectified into its inputs.
#[inline(always)]
fn back<const IN: usize, const OUT: usize>(
    layer: &Dense<IN, OUT>,
    gradients: &mut Dense<IN, OUT>,
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
) -> [f32; IN] {
    add(&mut gradients.bias, slopes);
    let mut earlier = [0.0; IN];
    for at in (0..IN).filter(|&at| inputs[at] > 0.0) {
        for (gradient, slope) in gradients.rows[at].iter_mut().zip(slopes) {
            *gradient += inputs[at] * slope;
        }
        earlier[at] = dot(&layer.rows[at], slopes);
    }
    earlier
}

/// As far as `one` goes. Eight sums side by side let the compiler use vectors.
#[inline(always)]
fn dot(one: &[f32], other: &[f32]) -> f32 {
    let (mut sums, (chunks, rest)) = ([0.0; 8], one.as_chunks::<8>());
    for (one, other) in chunks.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += one[lane] * other[lane]);
    }
    let rest = rest.iter().zip(&other[8 * chunks.len()..]).map(|(one, other)| one * other);
    sums.into_iter().chain(rest).sum()
}

#[inline(always)]
fn is_bare(codes: &[Code; VIEWS]) -> bool {
    codes[..CROWD].iter().fold(codes[CROWD], |all, &segment| all | stones(segment)) == 0
}
