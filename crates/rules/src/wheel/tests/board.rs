//! The board and its layout.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;

use super::table::*;
use crate::Chance;
use crate::alphabet::Direction::{self, Ltr, Rtl};
use crate::wheel::layout::Layout;

fn layout(text: &str, direction: Direction) -> Layout {
    Layout::of(&text.chars().map(String::from).collect::<Vec<_>>(), direction)
}

/// Each row in reading order, with a dot for a cell without a tile.
fn rows(text: &str, direction: Direction) -> Vec<String> {
    let draw = |row: Vec<String>| {
        row.iter().map(|cell| if cell.is_empty() { "." } else { cell }).collect()
    };
    layout(text, direction).tiles.into_iter().map(draw).collect()
}

fn lines(text: &str, direction: Direction) -> Vec<String> {
    let lines = rows(text, direction).into_iter().map(|row| row.trim_matches('.').to_owned());
    lines.filter(|line| !line.is_empty()).collect()
}

fn widths(text: &str) -> Vec<usize> {
    rows(text, Ltr).iter().map(String::len).collect()
}

#[test]
fn the_board_has_rows_of_12_14_14_and_12_and_the_answer_is_centred() {
    let board = ["............", "...HOT.SOUP...", "..............", "............"];
    assert_eq!(rows("HOT SOUP", Ltr), board);
}

#[test]
fn a_word_that_does_not_fit_starts_the_next_row() {
    assert_eq!(lines("A BREATH OF FRESH AIR", Ltr), ["A.BREATH.OF", "FRESH.AIR"]);
}

#[test]
fn all_52_cells_can_be_used() {
    let words = [12, 14, 14, 12].map(|length| "A".repeat(length));
    assert_eq!(rows(&words.join(" "), Ltr), words);
}

#[test]
fn a_word_breaks_at_a_hyphen_only_if_it_must() {
    assert_eq!(lines("THE BIG LOOKING-GLASS", Ltr), ["THE.BIG", "LOOKING-GLASS"]);
    assert_eq!(lines("GREAT-GRANDMOTHER", Ltr), ["GREAT-", "GRANDMOTHER"]);
    assert_eq!(widths("GREAT-GRANDMOTHER"), [12, 14, 14, 12]);
}

#[test]
fn the_board_grows_downwards_for_a_long_puzzle() {
    assert_eq!(widths(&["STRAWBERRY"; 5].join(" ")), [12, 14, 14, 14, 12]);
}

#[test]
fn the_board_grows_sideways_for_a_long_word() {
    assert_eq!(widths("INTERNATIONALISATION"), [18, 20, 20, 18]);
}

#[test]
fn a_word_of_over_20_tiles_continues_on_the_next_row() {
    let word = "A".repeat(42);
    assert_eq!(lines(&word, Ltr), vec!["A".repeat(14); 3]);
    assert_eq!(layout(&word, Ltr).runs_on, [1, 2]);
    assert_eq!(widths(&"A".repeat(120)).into_iter().max(), Some(20));
}

#[test]
fn digits_and_punctuation_are_shown_from_the_start() {
    assert_eq!(Table::with_puzzles(["It's 9 o'clock!"]).pattern(), "__'_ 9 _'_____!");
}

#[test]
fn a_tile_is_a_grapheme() {
    let tiles = Table::with_puzzles(["Ne\u{301}q\u{303} 👨‍👩‍👧"]).view().tiles.concat();
    let faces: Vec<_> = tiles.iter().filter(|face| !face.is_empty()).collect();
    assert_eq!(faces, ["_", "_", "_", "👨‍👩‍👧"]);
}

#[test]
fn pasted_spacing_and_unseen_marks_make_no_tiles() {
    assert_eq!(Table::with_puzzles([" \u{FEFF}ho\u{AD}t_\n soup "]).pattern(), "___ ____");
    assert_eq!(Table::with_puzzles(["hot \u{301}\u{200D}soup"]).pattern(), "___ ____");
}

#[test]
fn hebrew_fills_the_board_from_the_right() {
    let view = Table::with_options(options(["שלום"], json!({"language": "he"}))).view();
    assert_eq!(view.direction, Rtl);
    assert_eq!(lines("אב גד", Rtl), ["אב.גד"]);
}

#[test]
fn numbers_and_latin_words_read_from_the_left_on_a_board_filled_from_the_right() {
    assert_eq!(lines("__ 1948!", Rtl), ["__.8491!"]);
    assert_eq!(lines("__ 10:30", Rtl), ["__.03:01"]);
    assert_eq!(lines("__ ١٩٤٧ ۱۲", Rtl), ["__.٧٤٩١.۲۱"]);
    assert_eq!(lines("12 34 _-56", Rtl), ["21.43._-65"]);
    assert_eq!(lines("_ NEW YORK _", Rtl), ["_.KROY.WEN._"]);
}

#[test]
fn no_tile_is_lost_or_reordered_and_a_word_breaks_only_at_a_hyphen_or_where_it_runs_on() {
    for seed in 0..500 {
        let chance: &mut dyn Chance = &mut SmallRng::seed_from_u64(seed);
        let (spaces, hyphens) = (chance.below(40), chance.below(15));
        let mut text = String::new();
        for letter in ('A'..='Z').cycle().take(1 + chance.below(120)) {
            text.push(if chance.percent(hyphens) { '-' } else { letter });
            text.extend(chance.percent(spaces).then_some(' '));
        }
        let runs_on = layout(&text, Ltr).runs_on;
        let mut unread = text.as_str();
        for (at, row) in rows(&text, Ltr).iter().enumerate() {
            let line = row.trim_matches('.').replace('.', " ");
            let rest = unread.strip_prefix(&line).expect(&text);
            let is_cut = !line.is_empty() && !rest.is_empty() && !rest.starts_with(' ');
            assert_eq!(runs_on.contains(&at), is_cut && !line.ends_with('-'), "{text}");
            unread = rest.trim_start();
        }
        assert_eq!(unread, "", "{text}");
        for row in rows(&text, Ltr) {
            let (left, right) = (row.trim_start_matches('.'), row.trim_end_matches('.'));
            assert!(left.len().abs_diff(right.len()) <= 1, "off centre: {text}");
        }
    }
}
