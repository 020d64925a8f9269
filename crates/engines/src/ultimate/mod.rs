use parlour_rules::{Chance, Shown};

use crate::{Engine, Level, Sight};

pub struct Player;

impl Engine for Player {
    fn choose(&self, sight: &Sight, _: Level, chance: &mut dyn Chance) -> Option<Shown> {
        chance.pick(&sight.actions).cloned()
    }
}
