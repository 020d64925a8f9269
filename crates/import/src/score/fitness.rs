//! The points of one column in each role.

use super::Profile;
use crate::names::Name;

impl Profile {
    /// Whether a person would know these cells for puzzles, with nothing to compare them to.
    pub fn is_good(&self) -> bool {
        if self.is_called_answer() {
            return self.playable >= 0.5 && self.residue <= 0.5 && self.length > f64::ln(2.0);
        }
        self.flaws() < 2.4
            && self.words < 12.0
            && !matches!(self.name, Some(Name::Choice | Name::Aside | Name::Clue))
    }

    /// Whether these are short answers to those questions, among which numbers and signs are usual.
    pub fn answers(&self, clue: &Profile) -> bool {
        clue.questions >= 0.6
            && self.questions < 0.1
            && self.words < 4.0
            && self.playable * self.filled >= 0.6
            && self.residue < 0.35
    }

    /// A word is the answer beside a phrase, but of two phrases either may be.
    pub(super) fn terseness(&self) -> f64 {
        (2.0 - 0.6 * self.words).clamp(0.2, 1.0)
    }

    pub(super) fn is_called_answer(&self) -> bool {
        self.name.is_some_and(|name| name <= Name::Phrase)
    }

    fn flaws(&self) -> f64 {
        8.0 * (1.0 - self.playable * self.filled.sqrt())
            + 8.0 * self.residue
            + 8.0 * self.codes
            + 4.0 * self.questions
    }

    pub(super) fn as_answer(&self) -> f64 {
        let named = match self.name {
            Some(Name::Correct) => 9.0,
            Some(Name::Answer) => 7.0,
            Some(Name::Word) => 6.0,
            Some(Name::Phrase) => 4.0,
            // The front of a card may hold a question.
            Some(Name::Label) => 2.5 * (1.0 - self.questions),
            Some(Name::Language) => 1.5,
            Some(Name::Clue | Name::Choice) => -2.0,
            Some(Name::Category | Name::Aside) => -5.0,
            Some(Name::Topic) | None => 0.0,
        };
        // A header cannot make answers of numbers.
        let named = if named > 0.0 {
            named * (self.playable - self.codes).clamp(0.0, 0.5) * 2.0
        } else {
            named
        };
        named
            - self.flaws()
            - 4.0 * (0.9 - self.distinct).max(0.0)
            - 20.0 * (0.25 - self.distinct).max(0.0)
            - 4.0 * self.topics
            - (0.3 * (self.words - 2.0)).clamp(0.0, 3.0)
            - 0.05 * self.index.min(10) as f64
    }

    /// `None` if it cannot be.
    pub(super) fn as_category(&self, answer: &Profile) -> Option<f64> {
        match self.name {
            Some(Name::Category) => {
                return (self.worded > 0.3).then_some(4.0 + self.worded - self.codes);
            }
            Some(Name::Label | Name::Phrase | Name::Topic) | None if self.is_text() => {}
            _ => return None,
        }
        let is_constant = self.count > 1 && self.distinct * self.count as f64 <= 1.01;
        let leads = self.index < answer.index;
        let distinct =
            self.distinct * if self.is_written_once && leads { self.filled } else { 1.0 };
        let filled = if self.is_written_once && leads { 1.0 } else { self.filled };
        // In a long list, words also come again by chance.
        let chance = (self.count as f64 / 200.0).min(0.25);
        let repeats = ((1.0 - chance - distinct) / 0.5).clamp(0.0, 1.0);
        let points = 3.5 * repeats + 3.0 * self.topics - 1.2 + if leads { 0.4 } else { 0.0 }
            - 0.5 * (self.words - 3.0).max(0.0)
            - 3.0 * self.questions
            - 3.0 * self.residue;
        Some(
            if is_constant && self.has_header && self.topics < 0.5
                || filled < 0.7 && self.has_header
            {
                -0.5
            } else {
                points * filled
            },
        )
    }

    /// `None` if it cannot be.
    pub(super) fn as_clue(&self, answer: &Profile) -> Option<f64> {
        let named = match self.name {
            Some(Name::Clue) => 4.0,
            Some(Name::Category | Name::Aside | Name::Choice) => return None,
            _ if !self.is_text() => return None,
            Some(Name::Topic) => -1.0,
            Some(Name::Language) => 1.5,
            Some(_) => 0.3,
            None => 0.0,
        };
        // Two words differ a little in length by chance.
        let longer = self.length - answer.length;
        let longer = longer.signum()
            * (longer.abs() - 0.2).clamp(0.0, 1.0)
            * self.terseness().max(answer.terseness());
        let longer =
            if answer.is_called_answer() || self.playable < 0.5 { longer.max(0.0) } else { longer };
        let points = 0.6 + named + 1.5 * longer + 2.0 * self.questions
            - 2.0 * (1.0 - self.distinct)
            - 3.0 * self.codes;
        let distance = self.index.abs_diff(answer.index).min(4) as f64 - 1.0;
        Some((points - 0.15 * distance) * self.filled.sqrt())
    }

    /// The points that a reading loses by taking nothing from this column.
    pub(super) fn if_unused(&self, answer: &Profile) -> f64 {
        let is_explained = self.has_header && answer.is_called_answer()
            || matches!(self.name, Some(Name::Aside | Name::Choice));
        if self.is_text() && !is_explained { 0.7 * self.filled } else { 0.0 }
    }
}
