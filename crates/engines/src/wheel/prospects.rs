//! Which letters are likely to be on the board.

use super::letters::{self, Letters};
use super::reading::{Reading, WordReading};

/// What a tile is worth against the certainty of keeping the turn.
const TILE_WORTH: f64 = 0.05;

#[derive(Clone, Copy)]
pub struct Prospect {
    pub letter: char,
    /// The chance that it turns a tile.
    pub chance: f64,
    /// How many tiles it turns, on average.
    pub tiles: f64,
    /// How much calling it would teach: 0 if it is already clear which tiles hold it.
    pub doubt: f64,
}

/// The letters that a hidden tile can hold, best first.
pub fn best_letters(reading: &Reading) -> Vec<Prospect> {
    let symbols = letters::symbols(reading.board.alphabet);
    let blank = |&letter: &char| Prospect { letter, chance: 0.0, tiles: 0.0, doubt: 0.0 };
    let mut prospects: Vec<Prospect> = symbols.iter().map(blank).collect();
    for word in &reading.words {
        add_word(&mut prospects, word);
    }
    let mut open: Vec<_> = reading.board.open.iter().map(|letter| prospects[letter]).collect();
    let worth = |prospect: &Prospect| prospect.chance + TILE_WORTH * prospect.tiles;
    open.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
    open
}

fn add_word(prospects: &mut [Prospect], word: &WordReading) {
    let hidden = &word.gap.hidden;
    let mut in_word = vec![0.0; prospects.len()];
    let mut in_tile = vec![in_word.clone(); hidden.len()];
    for (chance, known) in &word.known {
        let letters = hidden.iter().map(|&at| known.letters[at]);
        letters.clone().zip(&mut in_tile).for_each(|(letter, tile)| tile[letter] += chance);
        letters.collect::<Letters>().iter().for_each(|letter| in_word[letter] += chance);
    }
    for (letter, prospect) in prospects.iter_mut().enumerate() {
        let mut not_in_unknown = 1.0;
        for (&at, tile) in hidden.iter().zip(&in_tile) {
            let by_spelling = word.fit.tiles[at][letter];
            not_in_unknown *= 1.0 - by_spelling;
            let here = tile[letter] + word.unknown * by_spelling;
            prospect.tiles += here;
            prospect.doubt += here * (1.0 - here);
        }
        let here = in_word[letter] + word.unknown * (1.0 - not_in_unknown);
        prospect.chance += (1.0 - prospect.chance) * here;
    }
}
