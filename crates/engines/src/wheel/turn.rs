//! The choices of a turn: solve, buy or spin, and which letter.

use parlour_rules::Chance;
use parlour_rules::wheel::Action;

use super::guess::{Guess, best_guess};
use super::memory::Memory;
use super::prospects::{Prospect, best_letters};
use super::reading::Reading;
use super::skill::{Buying, Skill};
use super::stakes::Stakes;

/// After this many turns without a new letter, the round is going nowhere.
const PATIENCE: usize = 12;
/// A vowel that would teach less than this is not worth its price.
const LEAST_DOUBT: f64 = 0.15;

pub struct Turn<'a> {
    pub skill: &'a Skill,
    pub offered: &'a [Action],
    pub memory: &'a Memory,
    pub reading: Reading<'a>,
    pub stakes: Stakes<'a>,
}

impl Turn<'_> {
    pub fn choose(&self, chance: &mut dyn Chance) -> Option<Action> {
        let prospects = best_letters(&self.reading);
        let can_spin = self.offered.contains(&Action::Spin);
        let is_wheel_dead = self.stakes.safe_spin() == 0.0;
        let is_idle = self.memory.idle_turns >= PATIENCE;
        let consonant = prospects
            .iter()
            .find(|prospect| !self.reading.board.alphabet.is_vowel(prospect.letter))
            .filter(|_| can_spin && !is_wheel_dead);

        if let Some(guess) = self.known_answer() {
            let may_wait = self.skill.weighs_stakes && !is_idle;
            let waits = may_wait && consonant.is_some_and(|one| self.stakes.favour_spinning(one));
            return Some(if waits { Action::Spin } else { Action::Solve { text: guess.text } });
        }
        let vowels = self.among(&prospects, buy);
        if !vowels.is_empty() && consonant.is_none_or(|one| self.wants_vowel(&vowels, one, chance))
        {
            let useful: Vec<_> = vowels.iter().copied().filter(is_informative).collect();
            return self.pick(if useful.is_empty() { &vowels } else { &useful }, buy, chance);
        }
        if (is_wheel_dead || is_idle) && self.offered.contains(&Action::GiveUp) {
            return Some(Action::GiveUp);
        }
        let long_shot = consonant.is_none().then(|| self.guess()).flatten();
        long_shot
            .map(|guess| Action::Solve { text: guess.text })
            .or(can_spin.then_some(Action::Spin))
    }

    pub fn call(&self, chance: &mut dyn Chance) -> Option<Action> {
        self.pick(&self.among(&best_letters(&self.reading), call), call, chance)
    }

    pub fn pick_vowel(&self, chance: &mut dyn Chance) -> Option<Action> {
        self.pick(&self.among(&best_letters(&self.reading), buy), buy, chance)
    }

    /// The answer, if this level is sure enough of it to solve.
    pub fn known_answer(&self) -> Option<Guess> {
        let sees_enough = self.reading.board.shown() >= self.skill.needs_shown;
        let guess = sees_enough.then(|| self.guess())??;
        (guess.confidence >= self.skill.needs_confidence).then_some(guess)
    }

    /// With part of the round forgotten, any guess might be one that has already failed.
    pub fn guess(&self) -> Option<Guess> {
        let is_safe = self.memory.is_complete || self.reading.words.is_empty();
        is_safe.then(|| best_guess(&self.reading, &self.memory.wrong_solves))?
    }

    fn wants_vowel(
        &self,
        vowels: &[Prospect],
        consonant: &Prospect,
        chance: &mut dyn Chance,
    ) -> bool {
        match self.skill.vowels {
            Buying::OnImpulse(percent) => chance.percent(percent),
            Buying::ToLearn => {
                let spin = self.stakes.safe_spin() * consonant.chance;
                vowels.iter().any(|vowel| is_informative(vowel) && vowel.chance > spin)
            }
        }
    }

    fn among(&self, prospects: &[Prospect], action: fn(char) -> Action) -> Vec<Prospect> {
        prospects.iter().copied().filter(|one| self.offered.contains(&action(one.letter))).collect()
    }

    fn pick(
        &self,
        best_first: &[Prospect],
        action: fn(char) -> Action,
        chance: &mut dyn Chance,
    ) -> Option<Action> {
        if chance.percent(self.skill.forgets) {
            let used = self.memory.called.iter().map(|&letter| action(letter));
            let repeats: Vec<_> = used.filter(|repeat| self.offered.contains(repeat)).collect();
            if let Some(repeat) = chance.pick(&repeats) {
                return Some(repeat.clone());
            }
        }
        // With part of the round forgotten, a fixed order could go round the same misses for ever.
        let is_lost = !self.memory.is_complete && chance.percent(50);
        let prospect = if is_lost || chance.percent(self.skill.whims) {
            chance.pick(best_first)
        } else if chance.percent(self.skill.reads) {
            best_first.first()
        } else {
            let commonest_first = self.reading.board.alphabet.by_frequency;
            best_first.iter().min_by_key(|prospect| commonest_first.find(prospect.letter))
        };
        prospect.map(|prospect| action(prospect.letter))
    }
}

fn is_informative(vowel: &Prospect) -> bool {
    vowel.doubt >= LEAST_DOUBT
}

fn buy(letter: char) -> Action {
    Action::Buy { letter: letter.into() }
}

fn call(letter: char) -> Action {
    Action::Call { letter: letter.into() }
}
