//! The Solo Puzzle player. It reads a board as the wheel's player does.

use parlour_rules::alphabet::Alphabet;
use parlour_rules::solo::{Action, Phase, View};
use parlour_rules::{Chance, PublicJson};

use super::board::Board;
use super::guess::best_guess;
use super::prospects::best_letters;
use super::reading::Reading;
use super::skill::SKILLS;
use crate::{Engine, Level, Sight};

pub struct Player;

impl Engine for Player {
    fn choose(&self, sight: &Sight, level: Level, chance: &mut dyn Chance) -> Option<PublicJson> {
        let view: View = sight.view.read().ok().filter(|_| !sight.actions.is_empty())?;
        if view.phase != Phase::Solving {
            return Some(PublicJson::new(&Action::Continue));
        }
        let (skill, alphabet) = (level.of(&SKILLS), Alphabet::find(&view.language)?);
        let board = Board::new(alphabet, &view.pattern, |letter| !view.used.contains(&letter));
        let reading = Reading::of(&board, skill.words);
        let sees_enough = board.shown() >= skill.needs_shown;
        let guess = sees_enough.then(|| best_guess(&reading, &view.wrong_solves)).flatten();
        let letters = best_letters(&reading);
        let letter =
            if chance.percent(skill.whims) { chance.pick(&letters) } else { letters.first() };
        let action = match (guess.filter(|it| it.confidence >= skill.needs_confidence), letter) {
            (Some(guess), _) => Action::Solve { text: guess.text },
            (None, Some(prospect)) => Action::Call { letter: prospect.letter.into() },
            (None, None) => Action::Pass,
        };
        Some(PublicJson::new(&action))
    }
}
