//! The Puzzle Wheel player. It guesses from a vocabulary and from spelling, never from the packs.

mod board;
mod guess;
mod letters;
mod memory;
mod prospects;
mod reading;
mod skill;
mod spelling;
mod stakes;
mod turn;
mod vocabulary;

use parlour_rules::wheel::{Action, Phase, View};
use parlour_rules::{Chance, Shown};

use crate::{Engine, Level, Sight};
use board::Board;
use memory::Memory;
use reading::Reading;
use skill::SKILLS;
use stakes::Stakes;
use turn::Turn;

pub struct Player;

impl Engine for Player {
    fn choose(&self, sight: &Sight, level: Level, chance: &mut dyn Chance) -> Option<Shown> {
        let view: View = sight.view.read().ok()?;
        let offered: Vec<Action> = sight.actions.iter().filter_map(|one| one.read().ok()).collect();
        // A solve is offered without its text, so it cannot be played as it stands.
        let fallback = offered.iter().find(|action| !matches!(action, Action::Solve { .. }));
        let skill = level.of(&SKILLS);
        let memory = Memory::of(sight, &view);
        let board = Board::of(&view, &memory.called)?;
        let turn = || Turn {
            skill,
            offered: &offered,
            memory: &memory,
            reading: Reading::of(&board, skill.words),
            stakes: Stakes::of(&view, sight.seat),
        };
        let action = match view.phase {
            _ if offered.is_empty() => None,
            Phase::Choosing => turn().choose(chance),
            Phase::Calling => turn().call(chance),
            Phase::GivingUp if turn().known_answer().is_some() => Some(Action::PlayOn),
            Phase::GivingUp => Some(Action::GiveUp),
            Phase::RoundOver => Some(Action::Continue),
            _ => None,
        };
        action.as_ref().or(fallback).map(Shown::new)
    }

    fn memory(&self) -> usize {
        200
    }
}
