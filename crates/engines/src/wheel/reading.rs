//! What each unfinished word may be: a word of the vocabulary, or one that it has never met.

use super::board::{Board, Gap};
use super::spelling::Fit;
use super::vocabulary::{Vocabulary, Word};

/// The weight of all unknown words against the known ones. It is above their real share because
/// letter pairs spread it over many strings that are no words.
const UNKNOWN_WEIGHT: f64 = 2.0;

pub struct Reading<'a> {
    pub board: &'a Board,
    pub vocabulary: &'static Vocabulary,
    pub words: Vec<WordReading>,
}

/// The chances in `known` and `unknown` add up to 1.
pub struct WordReading {
    pub gap: Gap,
    pub known: Vec<(f64, &'static Word)>,
    pub unknown: f64,
    pub fit: Fit,
}

impl Reading<'_> {
    /// Reads the board as someone who knows the `words_known` commonest words.
    pub fn of(board: &Board, words_known: usize) -> Reading<'_> {
        let vocabulary = Vocabulary::of(board.alphabet);
        let read = |gap| WordReading::of(gap, vocabulary, words_known);
        Reading { board, vocabulary, words: board.gaps().into_iter().map(read).collect() }
    }
}

impl WordReading {
    fn of(gap: Gap, vocabulary: &'static Vocabulary, words_known: usize) -> WordReading {
        let fits = |word: &&Word| {
            word.letters.iter().zip(&gap.possible).all(|(&letter, tile)| tile.contains(letter))
        };
        let fitting = vocabulary.words(gap.span.len(), words_known).filter(fits);
        let mut known: Vec<_> = fitting.map(|word| (word.frequency(), word)).collect();
        let fit = vocabulary.spelling.fit(&gap.possible);
        // There are few short words, and the lists have nearly all of them.
        let novelty = (gap.span.len() as f64 / 7.0).min(1.0).powi(4);
        let unknown = (UNKNOWN_WEIGHT * novelty * fit.log_chance.exp()).max(f64::MIN_POSITIVE);
        let total = unknown + known.iter().map(|(weight, _)| weight).sum::<f64>();
        known.iter_mut().for_each(|(weight, _)| *weight /= total);
        WordReading { gap, known, unknown: unknown / total, fit }
    }
}
