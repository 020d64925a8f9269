//! Holds the keyboards to CLDR's exemplar characters. If a newer CLDR fails a test here, note the
//! difference below: stored matches count on their keyboards.

use std::collections::BTreeSet;

use icu_locale::Locale;
use icu_locale::exemplar_chars::ExemplarCharacters;

use super::*;

/// Letters that schools teach as the language's own, and that CLDR's index files under another.
const ADDED: [(&str, &str); 15] = [
    ("ar", "ء"),
    ("be", "Ў"),
    ("bg", "ЪЬ"),
    ("bs", "Đ"),
    ("cs", "ÁĎÉĚÍŇÓŤÚŮÝ"),
    ("eo", "Ŭ"),
    ("eu", "Ñ"),
    ("fa", "ء"),
    ("mn", "Ё"),
    ("pl", "ĄĘŃ"),
    ("ru", "ЪЬ"),
    ("sk", "ÁÉÍĹŇÓŔÚÝ"),
    ("sr-Latn", "Đ"),
    ("tr", "Ğ"),
    ("uk", "Ь"),
];
/// Letters of the index that have no key.
const LEFT_OUT: [(&str, &str); 5] =
    [("fa", "آ"), ("jv", "ÂÅÈÉÊÌÒÙ"), ("rm", "ÀÈÉÌÒÙ"), ("ru", "Ё"), ("tr", "QWX")];

/// The crate has no data for three of the languages, which use another's letters.
fn locale(alphabet: &Alphabet) -> Locale {
    let tag = match alphabet.tag {
        "la" | "sn" => "en",
        "yi" => "he",
        tag => tag,
    };
    tag.parse().unwrap()
}

#[test]
fn a_keyboard_is_the_index_of_its_language_and_in_the_latin_script_a_to_z() {
    for alphabet in Alphabet::all() {
        let noted = |notes: &[(&str, &'static str)]| {
            notes.iter().find(|note| note.0 == alphabet.tag).map_or("", |note| note.1)
        };
        let index = ExemplarCharacters::try_new_index(&locale(alphabet).into()).unwrap();
        let mut letters: BTreeSet<char> = index.code_points().iter_chars().collect();
        if letters.contains(&'A') {
            letters.extend('A'..='Z');
        }
        letters.extend(noted(&ADDED).chars());
        letters.retain(|&letter| !noted(&LEFT_OUT).contains(letter));
        assert_eq!(alphabet.letters.chars().collect::<BTreeSet<_>>(), letters, "{}", alphabet.tag);
    }
}

#[test]
fn every_letter_that_a_language_writes_is_one_tile_that_can_be_called() {
    for alphabet in Alphabet::all() {
        let main = ExemplarCharacters::try_new_main(&locale(alphabet).into()).unwrap();
        let letters: Vec<_> =
            main.code_points().iter_chars().filter(|&one| is_spelling(one)).collect();
        assert!(letters.len() >= 18, "{}", alphabet.tag);
        for letter in letters {
            assert!(alphabet.letter(&letter.to_string()).is_some(), "{letter} in {}", alphabet.tag);
        }
    }
}
