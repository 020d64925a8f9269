//! Whether groups of cells differ in kind, as clues differ from answers.

use std::collections::{BTreeMap, HashMap};

use crate::language::Script;
use crate::names::is_topic;
use crate::table::{distinct, has_letters, is_in_capitals, share, words};

const SAMPLED_CELLS: usize = 400;
const TRAITS: usize = 10;
const LETTER_PAIRS: usize = 1021;
const MOST_SPELLINGS: usize = 6;

/// From 0 to 1: the largest part of any trait's variance that lies between the groups (eta squared),
/// less where so few cells could differ by chance.
pub fn contrast<'a>(cells: impl Iterator<Item = (usize, &'a str)>) -> f64 {
    let cells: Vec<_> = cells.filter(|(_, cell)| !cell.is_empty()).take(SAMPLED_CELLS).collect();
    let mut copies = HashMap::new();
    cells.iter().for_each(|&(_, cell)| *copies.entry(cell).or_insert(0) += 1);
    let mut groups = BTreeMap::<usize, Sums>::new();
    let mut all = Sums::default();
    for &(group, cell) in &cells {
        let traits = traits(cell, copies[cell] > 1);
        groups.entry(group).or_default().add(traits);
        all.add(traits);
    }
    let (count, kinds) = (all.count, groups.len() as f64);
    if kinds < 2.0 || count <= kinds {
        return 0.0;
    }
    let explained = |at: usize| {
        let within: f64 = groups.values().map(|group| group.spread(at)).sum();
        let total = all.spread(at);
        if total < 1e-6 { 0.0 } else { 1.0 - (within / (count - kinds)) / (total / (count - 1.0)) }
    };
    let most = (0..TRAITS).map(explained).fold(0.0, f64::max);
    let evidence = -(count - kinds) / 2.0 * (1.0 - most.min(0.97)).ln();
    (most * ((evidence - 2.5) / 5.0).clamp(0.0, 1.0)).max(spelling_contrast(&cells))
}

/// How much better than chance a cell's group can be told from its pairs of letters, by what the
/// other cells teach (naive Bayes, leaving one out). It tells a word from its translation.
fn spelling_contrast(cells: &[(usize, &str)]) -> f64 {
    let mut groups = BTreeMap::<usize, ([f32; LETTER_PAIRS], f32)>::new();
    let spelled: Vec<_> = cells.iter().map(|&(group, cell)| (group, letter_pairs(cell))).collect();
    for (group, pairs) in &spelled {
        let (counts, total) = groups.entry(*group).or_insert(([0.0; LETTER_PAIRS], 0.0));
        pairs.iter().for_each(|&pair| counts[pair] += 1.0);
        *total += pairs.len() as f32;
    }
    if groups.len() > MOST_SPELLINGS
        || cells.len() < 6 * groups.len()
        || distinct(cells.iter().flat_map(|(_, cell)| cell.split_whitespace().take(10))) < 0.6
    {
        return 0.0;
    }
    let is_told = |(own, pairs): &(usize, Vec<usize>)| {
        let likelihood = |(group, (counts, total)): (&usize, &([f32; LETTER_PAIRS], f32))| {
            let left_out = f32::from(group == own);
            let all = total - left_out * pairs.len() as f32 + LETTER_PAIRS as f32 / 2.0;
            (
                pairs.iter().map(|&pair| ((counts[pair] - left_out + 0.5) / all).ln()).sum::<f32>(),
                *group,
            )
        };
        groups
            .iter()
            .map(likelihood)
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .is_some_and(|(_, best)| best == *own)
    };
    let size = |group: &usize| share(cells, |(other, _)| other == group);
    let chance = groups.keys().map(size).fold(0.0, f64::max);
    let noise = (chance * (1.0 - chance) / cells.len() as f64).sqrt();
    (1.8 * (share(&spelled, is_told) - chance - 2.3 * noise) / (1.0 - chance)).clamp(0.0, 0.7)
}

/// The distinct ones of a cell, hashed. Its end counts as a letter, and its start does not, since
/// lists are often sorted.
fn letter_pairs(cell: &str) -> Vec<usize> {
    let letters: Vec<_> = cell
        .chars()
        .filter(|symbol| !symbol.is_numeric())
        .take(30)
        .chain([' '])
        .map(|letter| letter as usize)
        .collect();
    let mut pairs: Vec<_> =
        letters.windows(2).map(|pair| (pair[0] * 67 + pair[1]) % LETTER_PAIRS).collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

fn traits(cell: &str, is_repeated: bool) -> [f64; TRAITS] {
    let start = &cell[..cell.floor_char_boundary(400)];
    let script = start.chars().find(|symbol| symbol.is_alphabetic()).map(Script::of);
    [
        (start.chars().count() as f64).ln(),
        f64::from(words(start) > 1),
        f64::from(is_in_capitals(start)),
        f64::from(start.starts_with(char::is_uppercase)),
        f64::from(cell.ends_with(['.', '!', '?'])),
        f64::from(cell.ends_with('?')),
        f64::from(has_letters(start)),
        f64::from(script == Some(Some(Script::Latin))),
        f64::from(is_repeated),
        f64::from(is_topic(cell)),
    ]
}

#[derive(Default)]
struct Sums {
    count: f64,
    values: [f64; TRAITS],
    squares: [f64; TRAITS],
}

impl Sums {
    fn add(&mut self, traits: [f64; TRAITS]) {
        self.count += 1.0;
        for (at, value) in traits.into_iter().enumerate() {
            self.values[at] += value;
            self.squares[at] += value * value;
        }
    }

    /// The sum of the squared distances from the mean.
    fn spread(&self, at: usize) -> f64 {
        self.squares[at] - self.values[at].powi(2) / self.count
    }
}
