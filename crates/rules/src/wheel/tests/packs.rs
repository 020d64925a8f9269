//! The built-in packs.

use std::collections::HashSet;

use crate::alphabet::Alphabet;
use crate::wheel::packs::{self, Pack};
use crate::wheel::{Puzzle, layout};

fn every_puzzle() -> impl Iterator<Item = (&'static Pack, &'static Puzzle)> {
    packs::all().flat_map(|pack| pack.puzzles().iter().map(move |puzzle| (pack, puzzle)))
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
fn each_of_twelve_languages_has_200_puzzles_and_70_more_for_children() {
    for tag in ["en", "es", "de", "fr", "it", "pt", "pl", "tr", "ru", "uk", "el", "he"] {
        let usual = packs::default_for(Alphabet::find(tag).unwrap()).unwrap();
        assert!(usual.id == tag && usual.puzzles().len() >= 200, "{tag}");
        assert!(puzzles(&format!("{tag}-easy")).len() >= 70, "{tag}");
    }
}

#[test]
fn every_puzzle_for_children_has_a_clue_that_does_not_hold_its_answer() {
    for (_, Puzzle { answer, clue, .. }) in
        every_puzzle().filter(|(pack, _)| pack.id.ends_with("-easy"))
    {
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
