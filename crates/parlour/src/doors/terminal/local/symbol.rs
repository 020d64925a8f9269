//! The letter with which someone marks a board.

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::model::Name;

pub fn read_symbol(line: &str) -> Result<String, String> {
    // As a name, it is visible, composed, and comparable whatever its case.
    let symbol = Name::try_from(line.to_owned()).ok().filter(|name| is_a_letter(name.as_str()));
    Ok(symbol.ok_or("That is not a symbol: it must be exactly one letter.")?.to_string())
}

pub fn look_alike(one: &str, other: &str) -> bool {
    // Folding alone would keep the Turkish dotless i apart from its capital.
    let key = |symbol: &str| Name::stored(symbol.to_uppercase()).key();
    key(one) == key(other)
}

/// With any accents that it carries.
fn is_a_letter(text: &str) -> bool {
    let is_base =
        |first: char| first.is_alphabetic() && !first.is_numeric() && !is_combining_mark(first);
    text.graphemes(true).count() == 1 && text.starts_with(is_base)
}
