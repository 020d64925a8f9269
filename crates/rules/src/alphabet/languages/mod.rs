//! The alphabets, as data.
//!
//! The keyboards are CLDR's letters in CLDR's order, and `tests/cldr.rs` holds them to that. They are
//! written out because a match stores only a tag: a keyboard must not change once it is released.
//! After the first twelve, `by_frequency` is counted in the words that `docs/languages.md` names.

mod beyond_europe;
mod cyrillic;
mod eastern;
mod nordic;
mod other_scripts;
mod released;
mod western;

use std::sync::LazyLock;

use super::{Alphabet, Direction};

/// English, and what any other entry leaves unsaid.
const USUAL: Alphabet = Alphabet {
    tag: "en",
    name: "English",
    letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    vowels: "AEIOU",
    by_frequency: "EARIOTNSLCUDPMHGBFYWKVXZJQ",
    direction: Direction::Ltr,
    capitals: &[],
    folds: &[],
    tones: "",
    splits_ligatures: true,
    respellings: &[],
    stand_ins: &[],
    ampersand: &["and"],
};

/// Letters that Unicode does not take apart into a plain letter and an accent.
pub(super) const SHARED_FOLDS: &[(char, &str)] =
    &[('ẞ', "SS"), ('Œ', "OE"), ('Æ', "AE"), ('Ø', "O"), ('Ł', "L"), ('Đ', "D")];

/// Older and wider tags that systems still give.
pub(super) const ALIASES: &[(&str, &str)] = &[
    ("cnr", "sr-Latn"),
    ("in", "id"),
    ("iw", "he"),
    ("ji", "yi"),
    ("jw", "jv"),
    ("mo", "ro"),
    ("no", "nb"),
    ("sh", "sr-Latn"),
    ("tl", "fil"),
];

/// The first twelve in their order, then the others by tag.
pub(super) static ALL: LazyLock<Vec<Alphabet>> = LazyLock::new(|| {
    let mut all = Vec::from(released::ALL);
    all.extend(nordic::ALL);
    all.extend(western::ALL);
    all.extend(eastern::ALL);
    all.extend(beyond_europe::ALL);
    all.extend(cyrillic::ALL);
    all.extend(other_scripts::ALL);
    all[released::ALL.len()..].sort_by_key(|alphabet| alphabet.tag);
    all
});
