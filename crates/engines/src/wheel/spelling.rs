//! Which letter tends to follow which: all there is to go on in a word outside the vocabulary.

use parlour_rules::alphabet::Alphabet;

use super::letters::{self, Letter, Letters};

/// How many sightings the letter frequencies are worth. They keep every pair possible.
const SMOOTHING: f64 = 8.0;

pub struct Spelling {
    /// The chance of each letter after each other. The last row and column are a word's edge.
    follows: Vec<Vec<f64>>,
}

/// What spelling alone says about one word.
pub struct Fit {
    /// The logarithm of the chance that a new word fits the tiles.
    pub log_chance: f64,
    /// For each tile, the chance of each letter.
    pub tiles: Vec<Vec<f64>>,
}

impl Spelling {
    pub fn learn<'a>(alphabet: &Alphabet, words: impl Iterator<Item = &'a [Letter]>) -> Spelling {
        let edge = letters::symbols(alphabet).len();
        let mut prior: Vec<f64> = (0..edge).map(|rank| 0.88_f64.powi(rank as i32)).collect();
        prior.push(1.5);
        normalise(&mut prior);
        let row: Vec<f64> = prior.iter().map(|share| share * SMOOTHING).collect();
        let mut follows = vec![row; edge + 1];
        for word in words {
            let mut previous = edge;
            for &letter in word.iter().chain([&edge]) {
                follows[previous][letter] += 1.0;
                previous = letter;
            }
        }
        for row in &mut follows {
            normalise(row);
        }
        Spelling { follows }
    }

    fn edge(&self) -> Letter {
        self.follows.len() - 1
    }

    /// The forward-backward algorithm, rescaled at each tile so that long words cannot underflow.
    pub fn fit(&self, word: &[Letters]) -> Fit {
        let edge = Letters::from_iter([self.edge()]);
        let path = [&[edge], word, &[edge]].concat();
        let mut forward = vec![vec![0.0; self.follows.len()]; path.len()];
        let mut backward = forward.clone();
        forward[0][self.edge()] = 1.0;
        backward[path.len() - 1][self.edge()] = 1.0;

        let mut log_chance = 0.0;
        for at in 1..path.len() {
            for to in path[at].iter() {
                let arriving = |from: Letter| forward[at - 1][from] * self.follows[from][to];
                forward[at][to] = path[at - 1].iter().map(arriving).sum();
            }
            log_chance += normalise(&mut forward[at]).ln();
        }
        for at in (1..=word.len()).rev() {
            for from in path[at].iter() {
                let leaving = |to: Letter| self.follows[from][to] * backward[at + 1][to];
                backward[at][from] = path[at + 1].iter().map(leaving).sum();
            }
            normalise(&mut backward[at]);
        }
        let tile = |at: usize| {
            let both = |letter: Letter| forward[at][letter] * backward[at][letter];
            let mut chances: Vec<f64> = (0..self.edge()).map(both).collect();
            normalise(&mut chances);
            chances
        };
        Fit { log_chance, tiles: (1..=word.len()).map(tile).collect() }
    }

    /// Up to `count` likely ways to fill the word, each with the logarithm of its chance.
    pub fn likeliest(&self, word: &[Letters], count: usize) -> Vec<(f64, Vec<Letter>)> {
        let edge = Letters::from_iter([self.edge()]);
        let mut beam = vec![(0.0, Vec::new())];
        for tile in word.iter().chain([&edge]) {
            let mut steps = Vec::new();
            for (index, (log_chance, letters)) in beam.iter().enumerate() {
                let row = &self.follows[letters.last().copied().unwrap_or(self.edge())];
                steps.extend(tile.iter().map(|next| (log_chance + row[next].ln(), (index, next))));
            }
            keep_likeliest(&mut steps, count);
            let extended = |(index, next): (usize, Letter)| [&beam[index].1[..], &[next]].concat();
            beam = steps.into_iter().map(|(chance, step)| (chance, extended(step))).collect();
        }
        for (_, letters) in &mut beam {
            letters.pop();
        }
        beam
    }
}

pub fn keep_likeliest<T>(options: &mut Vec<(f64, T)>, count: usize) {
    options.sort_by(|one, other| other.0.total_cmp(&one.0));
    options.truncate(count);
}

/// Makes the weights add up to 1, and gives what they added up to before.
fn normalise(weights: &mut [f64]) -> f64 {
    let total: f64 = weights.iter().sum();
    if total > 0.0 {
        weights.iter_mut().for_each(|weight| *weight /= total);
    }
    total
}
