//! The Puzzle Wheel player. It guesses from a vocabulary and from spelling, never from the packs.

mod board;
mod guess;
mod letters;
mod memory;
mod prospects;
mod reading;
mod skill;
pub mod solo;
mod spelling;
mod stakes;
mod turn;
mod vocabulary;

use parlour_rules::wheel::{Action, Phase, View};
use parlour_rules::{Chance, PublicJson};

use crate::{Engine, Level, Sight};
use board::Board;
use memory::Memory;
use reading::Reading;
use skill::SKILLS;
use stakes::Stakes;
use turn::Turn;

/// About as many as a person can make.
const BONUS_TRIES: usize = 3;

pub struct Player;

impl Engine for Player {
    fn choose(&self, sight: &Sight, level: Level, chance: &mut dyn Chance) -> Option<PublicJson> {
        let view: View = sight.view.read().ok()?;
        let offered: Vec<Action> = sight.actions.iter().filter_map(|one| one.read().ok()).collect();
        // A solve is offered without its text, and nobody has to buzz.
        let fallback =
            offered.iter().find(|action| !matches!(action, Action::Solve { .. } | Action::Buzz));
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
        let solve = |guess: guess::Guess| Action::Solve { text: guess.text };
        let action = match view.phase {
            _ if offered.is_empty() => None,
            Phase::Choosing => turn().choose(chance),
            Phase::Calling | Phase::BonusChoosing => {
                turn().call(chance).or_else(|| turn().pick_vowel(chance))
            }
            Phase::TossUp => turn().known_answer().map(|_| Action::Buzz),
            Phase::BonusSolving if memory.wrong_solves.len() >= BONUS_TRIES => None,
            Phase::Buzzed | Phase::BonusSolving => turn().guess().map(solve),
            Phase::FinalLetter => turn().known_answer().map(solve).or_else(|| turn().call(chance)),
            Phase::FinalSolve => turn().known_answer().map(solve),
            Phase::GivingUp if turn().known_answer().is_some() => Some(Action::PlayOn),
            Phase::GivingUp => Some(Action::GiveUp),
            Phase::RoundOver => Some(Action::Continue),
            _ => None,
        };
        action.as_ref().or(fallback).map(PublicJson::new)
    }

    fn memory(&self) -> usize {
        200
    }
}
