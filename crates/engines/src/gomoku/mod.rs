//! The gomoku player, for any board and any length of line.

mod any_line;
pub mod five;
mod glance;
mod judge;
mod limits;
mod opening;
mod position;
mod scales;
mod survey;
#[cfg(test)]
mod tests;
mod thinker;

use std::cell::RefCell;
use std::time::{Duration, Instant};

use parlour_rules::grid::Action;
use parlour_rules::{Chance, PublicJson};

use crate::{Engine, Judge, Level, Sight};
use glance::Glance;
pub use limits::{FORCED, Limits, Report};
pub use position::{LARGEST, Position};
use scales::Weigher;
pub use thinker::Thinker;

pub struct Player;

enum Skill {
    Glance(Glance),
    Search(Limits),
}

const SKILLS: [Skill; 5] = [
    // Follows the latest stone about, and is mostly busy with its own lines.
    Skill::Glance(Glance { blocks: 70, defends: 35, reach: 2, whim: 150 }),
    // Never misses a four, but now and then a three.
    Skill::Glance(Glance { blocks: 100, defends: 75, reach: LARGEST, whim: 70 }),
    // Weighs every line on the board, but has no plan.
    Skill::Glance(Glance { blocks: 100, defends: 100, reach: LARGEST, whim: 5 }),
    // Answers every three, and sees a win by fours coming.
    Skill::Search(Limits { depth: 2, nodes: 2_000, ..Limits::NONE }),
    Skill::Search(Limits::NONE),
];

const TABLE_BYTES: usize = 4 << 20;

thread_local! {
    static THINKER: RefCell<Thinker> = RefCell::new(Thinker::new(TABLE_BYTES));
}

impl Engine for Player {
    fn choose(&self, sight: &Sight, level: Level, chance: &mut dyn Chance) -> Option<PublicJson> {
        let start = Instant::now();
        let position = Position::of(&sight.view.read().ok()?)?;
        if sight.actions.is_empty() {
            return None;
        }
        let cell = match level.of(&SKILLS) {
            Skill::Glance(glance) => {
                opening::choose(&position, chance).or_else(|| glance.choose(&position, chance))?
            }
            Skill::Search(limits) => {
                let limits = Limits { time: time_to_search(sight.time, start), ..*limits };
                THINKER.with_borrow_mut(|thinker| thinker.think(&position, limits, chance))?.cell
            }
        };
        Some(PublicJson::new(&Action::from(cell)))
    }

    fn level_opening(
        &self,
        start: &parlour_rules::Position,
        avoid: &[Vec<serde_json::Value>],
        chance: &mut dyn Chance,
    ) -> Option<Vec<serde_json::Value>> {
        crate::opening::draw(&mut Weigher::of(start)?, start, avoid, chance)
    }

    fn judge(&self) -> Option<Box<dyn Judge>> {
        Some(Box::new(Thinker::new(TABLE_BYTES)))
    }
}

/// What is left of `time` once the tables are ready, less a little for winding up.
fn time_to_search(time: Duration, start: Instant) -> Duration {
    Thinker::prepare();
    time.saturating_sub(start.elapsed() + Duration::from_micros(500))
}
