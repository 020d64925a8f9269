//! What people are called.

use std::fmt;

use caseless::Caseless;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;
use utoipa::ToSchema;

use super::packed_fault::pack_fault;

/// 1 to 32 characters in any script, with no control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, thiserror::Error)]
#[serde(tag = "case")]
pub enum NameFault {
    #[serde(rename = "control_in_name")]
    #[error("a name cannot hold the control character {character}")]
    Control { character: String },
    #[serde(rename = "blank_name")]
    #[error("a name needs at least one visible character")]
    Blank,
    #[serde(rename = "long_name")]
    #[error("a name has at most {max} characters")]
    Long { max: usize },
}

const MAX_CHARACTERS: usize = 32;
/// One character can carry any number of accents.
const MAX_BYTES: usize = 512;

impl Name {
    /// A name that was checked when it was stored. Today's checks may be stricter.
    pub fn stored(name: String) -> Name {
        Name(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As the second Sam at a table is `Sam 2`. The first keeps the plain name.
    pub fn numbered(&self, number: u32) -> Name {
        if number == 1 { self.clone() } else { Name(format!("{} {number}", self.0)) }
    }

    /// For a list of names: Álvaro stands beside Alvaro, and not after Zoe.
    pub fn sort_key(&self) -> (String, String) {
        let key = self.key();
        (key.nfd().filter(|&symbol| !is_combining_mark(symbol)).collect(), key)
    }

    /// The same for every case and Unicode form of a name, and blind to characters that draw nothing.
    pub fn key(&self) -> String {
        let plain = self.0.nfkd().filter(|&symbol| symbol == ' ' || !is_blank(symbol));
        let folded: String = plain.default_case_fold().nfkc().collect();
        folded.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for Name {
    type Error = NameFault;

    fn try_from(typed: String) -> Result<Name, NameFault> {
        if let Some(control) = typed.chars().find(|&symbol| is_control(symbol)) {
            let character = format!("U+{:04X}", u32::from(control));
            return Err(NameFault::Control { character });
        }
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if name.chars().all(is_blank) {
            return Err(NameFault::Blank);
        }
        if name.graphemes(true).count() > MAX_CHARACTERS || name.len() > MAX_BYTES {
            return Err(NameFault::Long { max: MAX_CHARACTERS });
        }
        Ok(Name(name))
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Name, D::Error> {
        String::deserialize(json)?.try_into().map_err(pack_fault)
    }
}

impl std::str::FromStr for Name {
    type Err = NameFault;

    fn from_str(typed: &str) -> Result<Name, NameFault> {
        typed.to_owned().try_into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

/// The name of a pack or a quiz with its spacing in one form, if it is fit to be one.
pub fn tidy_title(typed: &str, most_characters: usize) -> Option<String> {
    let title = typed.split_whitespace().take(most_characters).collect::<Vec<_>>().join(" ");
    let fits = (1..=most_characters).contains(&title.chars().count());
    (fits && !title.contains(char::is_control)).then_some(title)
}

/// Also line separators, and the overrides that reverse the text around a name.
fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Characters that draw nothing. Some, such as joiners, are needed inside real names.
fn is_blank(symbol: char) -> bool {
    matches!(
        symbol,
        ' ' | '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}'
            | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2064}' | '\u{2800}' | '\u{3164}'
            | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}' | '\u{E0000}'..='\u{E01EF}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Result<String, NameFault> {
        Name::try_from(typed.to_owned()).map(|name| name.0)
    }

    #[test]
    fn a_name_is_trimmed_and_composed() {
        assert_eq!(read("  Zoe\u{308}   Ng ").unwrap(), "Zoë Ng");
    }

    #[test]
    fn case_form_and_unseen_characters_make_no_other_name() {
        let key = |name: &str| Name::stored(name.to_owned()).key();
        for (one, other) in [
            ("Zoë", "ZOE\u{308}"),
            ("Ada", "Ａｄ\u{200B}ａ"),
            ("Straße", "STRASSE"),
            ("ΟΔΟΣ", "οδος"),
        ] {
            assert_eq!(key(one), key(other));
        }
        assert_ne!(key("Zoë"), key("Zoe"));
    }

    #[test]
    fn length_is_counted_as_people_see_it() {
        assert!(read(&"👍🏽".repeat(32)).is_ok());
        assert_eq!(read(&"a".repeat(33)), Err(NameFault::Long { max: 32 }));
        assert!(read(&format!("x{}", "\u{301}".repeat(400))).is_err());
    }

    #[test]
    fn blank_names_and_control_characters_are_refused() {
        for typed in ["", "  ", "\u{200B}", "\u{3164}", "a\nb", "a\0", "\u{1B}[2J", "\u{202E}adA"] {
            assert!(read(typed).is_err(), "{typed:?}");
        }
    }
}
