//! Puzzles for the probes of word games.

use serde_json::{Value, json};

use crate::Chance;
use crate::alphabet::Alphabet;
use crate::puzzle::Puzzle;

/// What an answer may hold besides the letters of its alphabet.
const ODDITIES: &[&str] = &[" ", " ", "-", "’", "7", "ß", "œ", "e\u{301}", "ё", "ς", "ם", "東"];

pub fn random_puzzle(alphabet: &Alphabet, chance: &mut dyn Chance) -> Value {
    let letters: Vec<char> = alphabet.letters.chars().collect();
    let mut answer = chance.pick(&letters).unwrap().to_string();
    let most = if chance.percent(2) { Puzzle::MOST_TILES } else { 8 };
    for _ in 0..chance.below(most) {
        if chance.percent(20) {
            answer.push_str(chance.pick(ODDITIES).unwrap());
        } else {
            answer.extend(chance.pick(&letters));
        }
    }
    let clue = chance.percent(30).then(|| format!("Clue {}", chance.below(100)));
    json!({"category": format!("Category {}", chance.below(100)), "answer": answer, "clue": clue})
}

pub fn decoy() -> Puzzle {
    Puzzle { category: "Decoy".into(), answer: "Red herring".into(), clue: Some("Fishy".into()) }
}
