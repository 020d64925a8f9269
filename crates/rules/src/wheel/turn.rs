//! A turn: spin and call, buy a vowel, or solve.

use super::referee::Referee;
use super::{Event, Notice, Points, Segment, Wedge, bonus, toss_up};
use crate::{Cause, Chance, Seat, board};

impl Referee {
    pub(super) fn spin(&mut self, seat: Seat, chance: &mut dyn Chance) -> Result<(), Cause> {
        if !self.state.left().consonants {
            return Err(Cause::NoConsonantsLeft);
        }
        let index = chance.below(self.state.terms.wedges.len());
        let wedge = self.state.terms.wedges[index];
        self.announce(Notice::Spun { seat, index, wedge });
        if wedge == Wedge::Bankrupt {
            let lost = self.state.play.round_scores[seat.index()];
            self.announce(Notice::WentBankrupt { seat, lost });
        }
        if !matches!(wedge, Wedge::Points(_)) {
            self.pass_turn();
        }
        Ok(())
    }

    pub(super) fn call(&mut self, seat: Seat, typed: &str) -> Result<(), Cause> {
        let letter = self.letter(typed)?;
        if self.state.terms.alphabet.is_vowel(letter) {
            return Err(Cause::NotAConsonant { letter });
        }
        let value = match self.state.play.wedge.map(|index| self.state.terms.wedges[index]) {
            Some(Wedge::Points(value)) => value,
            _ => 0,
        };
        let (count, repeat) = self.look_for(letter);
        let points = value.saturating_mul(count as Points);
        self.announce(Notice::Called { seat, letter, count, repeat, points });
        self.after_letter(letter, count);
        Ok(())
    }

    pub(super) fn buy(&mut self, seat: Seat, typed: &str) -> Result<(), Cause> {
        let (letter, alphabet, left) =
            (self.letter(typed)?, self.state.terms.alphabet, self.state.left());
        if alphabet.vowels.is_empty() {
            return Err(Cause::NoVowelsSold);
        }
        if !alphabet.is_vowel(letter) {
            return Err(Cause::NotAVowel { letter });
        }
        if !left.vowels {
            return Err(Cause::NoVowelsLeft);
        }
        let too_dear = Cause::CannotPay { price: self.state.terms.vowel_price };
        let price = self.state.vowel_cost(left).ok_or(too_dear)?;
        let (count, repeat) = self.look_for(letter);
        self.announce(Notice::Bought { seat, letter, count, repeat, price });
        self.after_letter(letter, count);
        Ok(())
    }

    /// After the final spin a vowel is free and scores nothing, and a miss keeps the chance to solve.
    pub(super) fn call_last(&mut self, seat: Seat, typed: &str) -> Result<(), Cause> {
        let letter = self.letter(typed)?;
        let value =
            self.state.play.final_value.filter(|_| !self.state.terms.alphabet.is_vowel(letter));
        let (count, repeat) = self.look_for(letter);
        let points = value.unwrap_or(0).saturating_mul(count as Points);
        self.announce(Notice::Called { seat, letter, count, repeat, points });
        Ok(())
    }

    pub(super) fn award(&mut self, seat: Seat) {
        let points = match self.state.play.segment {
            Segment::Round => {
                self.state.play.round_scores[seat.index()].max(self.state.terms.least_prize)
            }
            Segment::TossUp | Segment::TieBreak => toss_up::PRIZE,
            Segment::Bonus => bonus::PRIZE,
        };
        self.announce(Notice::Solved { seat, answer: self.state.answer().to_owned(), points });
        self.after_puzzle();
    }

    pub(super) fn reject(&mut self, seat: Seat, text: String) {
        self.record(Event::Attempted { seat, text });
        if self.state.play.segment != Segment::Bonus {
            self.move_on();
        }
    }

    pub(super) fn solve(&mut self, seat: Seat, text: &str) -> Result<(), Cause> {
        let alphabet = self.state.terms.alphabet;
        let kept = board::read_solve(alphabet, text)?;
        if alphabet.is_same(text, self.state.answer()) {
            self.award(seat);
        } else {
            self.reject(seat, kept);
        }
        Ok(())
    }

    pub(super) fn letter(&self, typed: &str) -> Result<char, Cause> {
        board::read_letter(self.state.terms.alphabet, typed)
    }

    /// How many tiles the letter turns, and whether it was called before.
    fn look_for(&self, letter: char) -> (usize, bool) {
        let count = self.state.hidden().into_iter().filter(|&hidden| hidden == letter).count();
        (count, self.state.play.called.contains(&letter))
    }

    fn after_letter(&mut self, letter: char, count: usize) {
        let left = self.state.left();
        match self.state.terms.alphabet.is_vowel(letter) {
            _ if count == 0 => self.pass_turn(),
            true if !left.vowels => self.announce(Notice::NoVowelsLeft),
            false if !left.consonants => self.announce(Notice::NoConsonantsLeft),
            _ => {}
        }
    }
}
