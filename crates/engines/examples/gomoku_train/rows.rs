//! The rows of the network while it learns. Each is a sum of factors that it shares with similar
//! views, so that a rare one is right from the start.

use parlour_engines::gomoku::five::codes::{
    COUNTS, CROWD_KINDS, Code, KINDS, SEGMENT_KINDS, reversed, segments, stones,
};
use parlour_engines::gomoku::five::network::{CHANNELS, UNIT};
use parlour_engines::gomoku::five::{Shape, Shapes};
use rand::RngExt;
use rand::rngs::SmallRng;

use crate::adam::Moments;

pub type Row = [f32; CHANNELS];

const SHAPES: usize = Shape::ALL.len();
/// How many factors each family has: the bias, the own shape, the opponent's, the two together, the
/// four nearest cells, one side, each ring of a crowd, and the kind itself.
const FAMILIES: [usize; 9] =
    [1, SHAPES, SHAPES, SHAPES * SHAPES, 256, 256, COUNTS[0].pow(2), COUNTS[1].pow(2), KINDS];
/// How strongly each family is drawn towards zero.
const DECAYS: [f32; 9] = [0.0, 0.01, 0.01, 0.05, 0.05, 0.05, 0.01, 0.01, 0.5];

pub struct Rows {
    pub rows: Vec<Row>,
    pub gradients: Vec<Row>,
    /// For each row, its factors.
    recipes: Vec<Vec<usize>>,
    factors: Vec<Factor>,
}

struct Factor {
    weights: Row,
    gradients: Row,
    moments: [Moments; CHANNELS],
    decay: f32,
}

impl Rows {
    pub fn new(chance: &mut SmallRng) -> Rows {
        let mut factors = Vec::new();
        for (family, (count, decay)) in FAMILIES.into_iter().zip(DECAYS).enumerate() {
            let size = if matches!(family, 1 | 2) { 0.15 } else { 0.0 };
            factors.extend((0..count).map(|_| Factor {
                weights: std::array::from_fn(|_| size * chance.random_range(-1.0..1.0)),
                gradients: [0.0; CHANNELS],
                moments: Default::default(),
                decay,
            }));
        }
        let shapes = Shapes::new(false);
        let recipes =
            segments().enumerate().map(|(number, kind)| segment_recipe(number, kind, &shapes));
        let recipes = recipes.chain((0..CROWD_KINDS).map(crowd_recipe));
        let blank = vec![[0.0; CHANNELS]; KINDS];
        let mut rows =
            Rows { rows: blank.clone(), gradients: blank, recipes: recipes.collect(), factors };
        rows.step(0.0);
        rows
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        for (gradients, recipe) in self.gradients.iter_mut().zip(&self.recipes) {
            let gradients = std::mem::replace(gradients, [0.0; CHANNELS]);
            for &factor in recipe {
                add(&mut self.factors[factor].gradients, &gradients);
            }
        }
        for Factor { weights, gradients, moments, decay } in &mut self.factors {
            for at in 0..CHANNELS {
                moments[at].step(&mut weights[at], &mut gradients[at], rate, *decay);
            }
        }
        // A cell with no stone in sight then has no features, so the board's size does not count.
        self.factors[0].weights.iter_mut().for_each(|bias| *bias = bias.min(0.0));
        for (row, recipe) in self.rows.iter_mut().zip(&self.recipes) {
            let mut sum = [0.0; CHANNELS];
            for &factor in recipe {
                add(&mut sum, &self.factors[factor].weights);
            }
            *row = sum;
        }
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        let weights = self.rows.as_flattened().iter();
        weights.flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes())
    }
}

fn segment_recipe(number: usize, kind: Code, shapes: &Shapes) -> Vec<usize> {
    if stones(kind) == 0 {
        return vec![0];
    }
    // A line as `Shapes` reads it also has the cell itself, and a fifth cell at each end.
    let line = u64::from(kind & 0xff) << 2 | u64::from(kind >> 8) << 12;
    let [own, theirs] = shapes.at(line).map(|shape| shape as usize);
    let ways = [kind, reversed(kind)].map(usize::from);
    let members = [
        (0, 0),
        (1, own),
        (2, theirs),
        (3, own * SHAPES + theirs),
        (4, (ways[0] >> 4 & 0xff).min(ways[1] >> 4 & 0xff)),
        (5, ways[0] & 0xff),
        (5, ways[1] & 0xff),
        (8, number),
    ];
    members.map(factor).into()
}

fn crowd_recipe(crowd: usize) -> Vec<usize> {
    let members = [(6, crowd / FAMILIES[7]), (7, crowd % FAMILIES[7]), (8, SEGMENT_KINDS + crowd)];
    if crowd == 0 { Vec::new() } else { members.map(factor).into() }
}

fn factor((family, member): (usize, usize)) -> usize {
    FAMILIES[..family].iter().sum::<usize>() + member
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}
