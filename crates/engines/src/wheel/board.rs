//! The board as words, with the letters that each tile can still hold.

use std::ops::Range;

use parlour_rules::alphabet::{Alphabet, Tile};
use parlour_rules::wheel::{Phase, View};

use super::letters::{self, Letters};

const HIDDEN: &str = "_";

pub struct Board {
    pub alphabet: &'static Alphabet,
    pub tiles: Vec<Tile>,
    /// The letters that a hidden tile can hold.
    pub open: Letters,
}

/// A word with a hidden tile. Like the vocabularies' words, it ends at any sign.
pub struct Gap {
    pub span: Range<usize>,
    pub possible: Vec<Letters>,
    /// Counted from the start of the word.
    pub hidden: Vec<usize>,
}

impl Board {
    pub fn of(view: &View, called: &[char]) -> Option<Board> {
        let alphabet = Alphabet::find(&view.language)?;
        let is_left = |symbol| {
            if alphabet.is_vowel(symbol) { view.vowels_left } else { view.consonants_left }
        };
        let is_open = |symbol| is_left(symbol) && !called.contains(&symbol);
        let mut board = Board::new(alphabet, &view.pattern, is_open);
        // A toss-up turns single tiles, so a letter that is shown may be hidden as well.
        if matches!(view.phase, Phase::TossUp | Phase::Buzzed) {
            board.open = Board::new(alphabet, "", is_open).open;
        }
        Some(board)
    }

    /// A letter that is on the board is under no hidden tile, whatever `is_open` says.
    pub fn new(
        alphabet: &'static Alphabet,
        pattern: &str,
        is_open: impl Fn(char) -> bool,
    ) -> Board {
        let tiles = alphabet.tiles(pattern);
        let is_shown = |symbol| tiles.iter().any(|tile| tile.letter == Some(symbol));
        let symbols = alphabet.by_frequency.chars().enumerate();
        let open = symbols.filter(|&(_, symbol)| is_open(symbol) && !is_shown(symbol));
        Board { alphabet, open: open.map(|(letter, _)| letter).collect(), tiles }
    }

    /// The share of the letters that are shown, from 0 to 1.
    pub fn shown(&self) -> f64 {
        let hidden = self.tiles.iter().filter(|tile| is_hidden(tile)).count();
        let shown = self.tiles.iter().filter(|tile| tile.letter.is_some()).count();
        shown as f64 / (shown + hidden).max(1) as f64
    }

    pub fn gaps(&self) -> Vec<Gap> {
        let possible = |tile: &Tile| match tile.letter {
            Some(symbol) => letters::find(self.alphabet, symbol).into_iter().collect(),
            None => self.open,
        };
        let mut gaps = Vec::new();
        let mut start = 0;
        for word in self.tiles.split(|tile| tile.letter.is_none() && !is_hidden(tile)) {
            let hidden: Vec<usize> = (0..word.len()).filter(|&at| is_hidden(&word[at])).collect();
            if !hidden.is_empty() {
                let possible = word.iter().map(possible).collect();
                gaps.push(Gap { span: start..start + word.len(), possible, hidden });
            }
            start += word.len() + 1;
        }
        gaps
    }
}

fn is_hidden(tile: &Tile) -> bool {
    tile.face == HIDDEN
}
