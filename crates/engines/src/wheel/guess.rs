//! The likeliest answer, and how likely it is.

use super::letters;
use super::reading::{Reading, WordReading};
use super::spelling::keep_likeliest;

/// How many fillings of a word are weighed, besides one for each wrong solve.
const BREADTH: usize = 4;

pub struct Guess {
    pub text: String,
    /// The chance that it is right, from 0 to 1.
    pub confidence: f64,
}

/// The faces of a word's hidden tiles.
type Filling = Vec<String>;

/// The likeliest answer that is not one of `wrong_solves`, if there is one.
pub fn best_guess(reading: &Reading, wrong_solves: &[String]) -> Option<Guess> {
    let (board, breadth) = (reading.board, BREADTH + wrong_solves.len());
    let fillings: Vec<_> =
        reading.words.iter().map(|word| fillings(reading, word, breadth)).collect();
    let mut answers: Vec<(f64, Vec<&Filling>)> = vec![(1.0, Vec::new())];
    for options in &fillings {
        let longer = answers.iter().flat_map(|(so_far, chosen)| {
            options
                .iter()
                .map(move |(chance, next)| (so_far * chance, [chosen, &[next][..]].concat()))
        });
        answers = longer.collect();
        keep_likeliest(&mut answers, wrong_solves.len() + 1);
    }

    let wrong: Vec<_> = wrong_solves.iter().map(|text| board.alphabet.essence(text)).collect();
    let mut ruled_out = 0.0;
    for (chance, chosen) in answers {
        let text = written(reading, &chosen);
        if !wrong.contains(&board.alphabet.essence(&text)) {
            let confidence = chance / f64::max(1.0 - ruled_out, f64::EPSILON);
            return Some(Guess { text, confidence: confidence.min(1.0) });
        }
        ruled_out += chance;
    }
    None
}

fn fillings(reading: &Reading, word: &WordReading, count: usize) -> Vec<(f64, Filling)> {
    let (alphabet, hidden) = (reading.board.alphabet, &word.gap.hidden);
    let mut known = word.known.clone();
    keep_likeliest(&mut known, count);
    // A word's own faces, since a tile such as ß is more in a solve than the letter that shows it.
    let faces = |text| {
        let tiles = alphabet.tiles(text);
        hidden.iter().map(|&at| tiles[at].face.clone()).collect::<Filling>()
    };
    let mut fillings: Vec<_> =
        known.iter().map(|(chance, one)| (*chance, faces(one.text))).collect();

    let symbols = letters::symbols(alphabet);
    for (log_chance, letters) in reading.vocabulary.spelling.likeliest(&word.gap.possible, count) {
        let chance = word.unknown * (log_chance - word.fit.log_chance).exp();
        match known.iter().position(|(_, one)| one.letters == letters) {
            Some(same) => fillings[same].0 += chance,
            None => fillings
                .push((chance, hidden.iter().map(|&at| symbols[letters[at]].into()).collect())),
        }
    }
    keep_likeliest(&mut fillings, count);
    fillings
}

fn written(reading: &Reading, chosen: &[&Filling]) -> String {
    let mut faces: Vec<&str> = reading.board.tiles.iter().map(|tile| tile.face.as_str()).collect();
    for (word, filling) in reading.words.iter().zip(chosen) {
        for (at, face) in word.gap.hidden.iter().zip(*filling) {
            faces[word.gap.span.start + at] = face;
        }
    }
    faces.concat()
}
