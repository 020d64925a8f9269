//! The built-in packs.

use std::collections::HashSet;

use crate::wheel::packs::{self, Pack};
use crate::wheel::{Puzzle, layout};

fn every_puzzle() -> impl Iterator<Item = (&'static Pack, &'static Puzzle)> {
    packs::ALL.iter().flat_map(|pack| pack.puzzles().iter().map(move |puzzle| (pack, puzzle)))
}

fn puzzles(id: &str) -> &'static [Puzzle] {
    packs::find(id).unwrap().puzzles()
}

#[test]
fn english_has_500_puzzles_in_12_categories() {
    let categories: HashSet<_> = puzzles("en").iter().map(|puzzle| &puzzle.category).collect();
    assert!(puzzles("en").len() >= 500 && categories.len() >= 12);
}

#[test]
fn spanish_german_french_and_children_have_100_each() {
    for id in ["es", "de", "fr", "en-easy"] {
        assert!(puzzles(id).len() >= 100, "{id}");
    }
}

#[test]
fn every_puzzle_for_children_has_a_clue_that_does_not_hold_its_answer() {
    for Puzzle { answer, clue, .. } in puzzles("en-easy") {
        let clue = clue.as_ref().expect(answer);
        assert!(!clue.to_lowercase().contains(&answer.to_lowercase()), "{answer}");
    }
}

#[test]
fn every_puzzle_has_a_category_and_is_playable_as_written() {
    for (pack, puzzle) in every_puzzle() {
        assert!(!puzzle.category.is_empty(), "{}", puzzle.answer);
        assert!(puzzle.checked(pack.alphabet()).as_ref() == Ok(puzzle), "{}", puzzle.answer);
    }
}

#[test]
fn every_letter_of_every_puzzle_can_be_called() {
    for (pack, puzzle) in every_puzzle() {
        for tile in pack.alphabet().tiles(&puzzle.answer) {
            let is_letter = tile.face.contains(char::is_alphabetic);
            assert_eq!(tile.letter.is_some(), is_letter, "{}", puzzle.answer);
        }
    }
}

#[test]
fn every_puzzle_fits_the_standard_board() {
    for (pack, puzzle) in every_puzzle() {
        let tiles = pack.alphabet().tiles(&puzzle.answer);
        let faces: Vec<_> = tiles.into_iter().map(|tile| tile.face).collect();
        let rows = layout::Layout::of(&faces, pack.alphabet().direction).tiles;
        let widths: Vec<_> = rows.iter().map(Vec::len).collect();
        assert_eq!(widths, [12, 14, 14, 12], "{}", puzzle.answer);
    }
}

#[test]
fn no_answer_comes_twice_in_a_language() {
    let mut seen = HashSet::new();
    for (pack, puzzle) in every_puzzle() {
        let key = (pack.alphabet().tag, pack.alphabet().essence(&puzzle.answer));
        assert!(seen.insert(key), "{}", puzzle.answer);
    }
}
