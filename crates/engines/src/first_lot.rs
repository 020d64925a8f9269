//! Chance for work that has no use for variety, such as a verdict.

use parlour_rules::Chance;

pub struct FirstLot;

impl Chance for FirstLot {
    fn below(&mut self, _: usize) -> usize {
        0
    }
}
