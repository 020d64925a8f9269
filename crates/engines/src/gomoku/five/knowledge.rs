//! The weights, and the tables that are built from them once.

use std::sync::LazyLock;

use super::pattern::{FEATURES, Pattern, THREATS, Threat};
use super::points::{Point, cell};
use super::settings::Settings;
use super::shape::{Shape, Shapes};
use super::tuned::TUNED;

/// A score of this much is odds of e to 1.
pub const SCORE_SCALE: i32 = 200;
/// Values are kept this much finer than scores, since many small ones add up.
pub const GRAIN: i32 = 8;
/// A move with this much more appeal is e times as likely to be the best.
pub const APPEAL_SCALE: i32 = 100;
/// Cells with the same threat are counted up to here.
pub const MANY: usize = 3;
pub const OFFSETS: usize = 21;

/// Each pair is for the mover, then for the opponent.
#[derive(Clone, Debug)]
pub struct Weights {
    /// What the features of each free cell add to the mover's score.
    pub value: [[i16; FEATURES]; 2],
    /// What it adds that so many cells hold each threat.
    pub pressure: [[i16; THREATS * (MANY + 1)]; 2],
    /// How a cell's features speak for playing there.
    pub appeal: [[i16; FEATURES]; 2],
    /// How its [`offset`] from that side's latest stone does.
    pub nearness: [[i16; OFFSETS]; 2],
}

/// Numbers the ways in which two points can lie to each other, up to symmetry.
pub fn offset(from: Point, to: Point) -> usize {
    let (from, to) = (cell(from), cell(to));
    let (rise, run) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let (far, near) = (rise.max(run), rise.min(run));
    if far > 5 { 0 } else { far * (far + 1) / 2 + near }
}

/// The weights of one pattern, added up.
#[derive(Clone, Copy, Default)]
pub struct Worth {
    pub value: [i16; 2],
    pub appeal: [i16; 2],
    pub threat: Threat,
}

pub struct Knowledge {
    pub(super) weights: Weights,
    /// Without and with the rule of exactly five.
    pub(super) shapes: [Shapes; 2],
    worths: Box<[Worth; 1 << 16]>,
    pub settings: Settings,
}

impl Knowledge {
    pub fn tuned() -> &'static Knowledge {
        static KNOWLEDGE: LazyLock<Knowledge> = LazyLock::new(|| Knowledge::new(TUNED));
        &KNOWLEDGE
    }

    pub fn new(weights: Weights) -> Knowledge {
        let mut worths = vec![Worth::default(); 1 << 16];
        let count = Shape::ALL.len();
        for number in 0..count.pow(4) {
            let mut shapes =
                [3, 2, 1, 0].map(|place| Shape::ALL[number / count.pow(place) % count]);
            let pattern = Pattern::of(shapes);
            // Direction does not matter, and of the same shapes the sorted ones come first.
            worths[usize::from(pattern.0)] = if shapes.is_sorted() {
                weigh(pattern, &weights)
            } else {
                shapes.sort_unstable();
                worths[usize::from(Pattern::of(shapes).0)]
            };
        }
        let worths = worths.try_into().ok().expect("there is a worth for every pattern");
        Knowledge {
            weights,
            shapes: [false, true].map(Shapes::new),
            worths,
            settings: Settings::CHOSEN,
        }
    }

    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    pub(super) fn worth(&self, pattern: Pattern) -> &Worth {
        &self.worths[usize::from(pattern.0)]
    }
}

fn weigh(pattern: Pattern, weights: &Weights) -> Worth {
    let features = pattern.features();
    let sum = |weights: &[i16; FEATURES]| {
        features.iter().fold(0, |sum: i16, &feature| sum.saturating_add(weights[feature]))
    };
    Worth {
        value: if pattern.is_bare() { [0; 2] } else { weights.value.each_ref().map(sum) },
        appeal: weights.appeal.each_ref().map(sum),
        threat: pattern.threat(),
    }
}
