//! The arena's level openings. They are drawn as they are needed, in an order that the seed fixes.

use parlour_rules::Position;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::Value;

/// A new opening differs from so many before it. Looking at more would slow a long run down.
const AVOIDED: usize = 500;

pub struct Openings {
    game: &'static str,
    start: Position,
    chance: Xoshiro256PlusPlus,
    drawn: Vec<Vec<Value>>,
    /// There is no new one, so those that were drawn go round.
    is_exhausted: bool,
}

impl Openings {
    /// `None` if the game has no level opening.
    pub fn new(
        game: &'static str,
        start: Position,
        chance: Xoshiro256PlusPlus,
    ) -> Option<Openings> {
        let mut openings = Openings { game, start, chance, drawn: Vec::new(), is_exhausted: false };
        openings.draw();
        (!openings.is_exhausted).then_some(openings)
    }

    pub fn get(&mut self, index: usize) -> Vec<Value> {
        while self.drawn.len() <= index && !self.is_exhausted {
            self.draw();
        }
        self.drawn[index % self.drawn.len()].clone()
    }

    fn draw(&mut self) {
        let avoid = &self.drawn[self.drawn.len().saturating_sub(AVOIDED)..];
        match parlour_engines::level_opening(self.game, &self.start, avoid, &mut self.chance) {
            Some(opening) if !avoid.contains(&opening) => self.drawn.push(opening),
            _ => self.is_exhausted = true,
        }
    }
}
