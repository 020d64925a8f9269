//! The bonus round: the leader is given the common letters, picks more, and solves against the clock.

use std::time::Duration;

use super::referee::Referee;
use super::{Notice, Points, State};
use crate::{Cause, Seat};

pub(super) const PRIZE: Points = 5000;
pub(super) const TIME_TO_SOLVE: Duration = Duration::from_secs(10);
const CONSONANTS_GIVEN: usize = 5;
const CONSONANTS_TO_PICK: usize = 3;

impl State {
    /// The five commonest consonants and the commonest vowel.
    pub(super) fn given_letters(&self) -> Vec<char> {
        let alphabet = self.terms.alphabet;
        let commonest = |is_vowel| {
            alphabet
                .by_frequency
                .chars()
                .filter(move |&letter| alphabet.is_vowel(letter) == is_vowel)
        };
        commonest(false).take(CONSONANTS_GIVEN).chain(commonest(true).take(1)).collect()
    }

    /// How many consonants, and how many vowels.
    pub(super) fn picks_left(&self) -> (usize, usize) {
        let alphabet = self.terms.alphabet;
        let vowels = self.play.picks.iter().filter(|&&letter| alphabet.is_vowel(letter)).count();
        let consonants = self.play.picks.len() - vowels;
        (
            CONSONANTS_TO_PICK.saturating_sub(consonants),
            usize::from(vowels == 0 && !alphabet.vowels.is_empty()),
        )
    }

    pub(super) fn may_pick(&self, letter: char) -> Result<(), Cause> {
        if self.play.called.contains(&letter) || self.play.picks.contains(&letter) {
            return Err(Cause::AlreadyGiven { letter });
        }
        match (self.terms.alphabet.is_vowel(letter), self.picks_left()) {
            (true, (_, 0)) => Err(Cause::VowelPicked),
            (false, (0, _)) => Err(Cause::ConsonantsPicked),
            _ => Ok(()),
        }
    }
}

impl Referee {
    pub(super) fn pick(&mut self, seat: Seat, typed: &str) -> Result<(), Cause> {
        let letter = self.letter(typed)?;
        self.state.may_pick(letter)?;
        self.announce(Notice::Picked { seat, letter });
        if self.state.picks_left() == (0, 0) {
            self.show_picks();
        }
        Ok(())
    }

    pub(super) fn show_picks(&mut self) {
        let count = self
            .state
            .hidden()
            .iter()
            .filter(|letter| self.state.play.picks.contains(letter))
            .count();
        self.announce(Notice::PicksShown { count });
    }
}
