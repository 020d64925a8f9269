//! Whether groups of cells differ in kind, as clues differ from answers.

use std::collections::{BTreeMap, HashMap};

use crate::language::Script;
use crate::table::{has_letters, is_in_capitals, words};

const SAMPLED_CELLS: usize = 400;
const TRAITS: usize = 9;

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
    most * (evidence / 8.0).min(1.0)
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
