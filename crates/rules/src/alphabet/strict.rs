//! Solves in which accents count, and the keys that make them possible on any keyboard.

use unicode_normalization::UnicodeNormalization;

use super::{Alphabet, Tile, solve};

/// The accented capitals in common use that are no letters of their own.
const USUAL_ACCENTS: &[(&str, &str)] = &[
    ("ca", "ÀÇÈÉÍÏÒÓÚÜ"),
    ("de", "ÄÖÜẞ"),
    ("el", "ΆΈΉΊΪΌΎΫΏ"),
    ("es", "ÁÉÍÓÚÜ"),
    ("fr", "ÀÂÇÈÉÊËÎÏÔŒÙÛÜ"),
    ("it", "ÀÈÉÌÒÙ"),
    ("nl", "ÉËÏÖÜ"),
    ("pt", "ÀÁÂÃÇÉÊÍÓÔÕÚ"),
];

impl Alphabet {
    /// Like [`Alphabet::is_same`], but each letter must carry the accents that it has in `answer`.
    pub(crate) fn is_written_same(&self, attempt: &str, answer: &str) -> bool {
        let spellings = |text: &str| {
            let words = self.ampersand.iter().chain(&[""]);
            Vec::from_iter(words.map(|and| self.spelling(&text.replace('&', and))))
        };
        let wanted = spellings(answer);
        spellings(attempt).iter().any(|typed| wanted.contains(typed))
    }

    /// What to offer beside an answer box: the language's own accents, and any more in `answers`.
    /// Those come with others like them, so that the keys do not spell an answer out.
    pub(crate) fn accent_keys<'a>(&self, answers: impl Iterator<Item = &'a str>) -> Vec<String> {
        let usual = USUAL_ACCENTS.iter().find(|(tag, _)| *tag == self.tag).map_or("", |it| it.1);
        let is_latin = self.letters.contains('A');
        let own = self.letters.chars().filter(|letter| is_latin && !letter.is_ascii());
        let mut keys = Vec::from_iter(usual.chars().chain(own).map(String::from));
        for Tile { face, .. } in answers.flat_map(|answer| self.tiles(answer)) {
            let is_plain = face.is_ascii() || self.letters.contains(&face);
            if !is_plain && face.starts_with(char::is_alphabetic) && !keys.contains(&face) {
                keys.extend(self.vowels_accented_like(&face));
                keys.push(face);
            }
        }
        keys.sort_by_cached_key(|key| key.nfd().collect::<String>());
        keys.dedup();
        keys
    }

    fn vowels_accented_like(&self, face: &str) -> impl Iterator<Item = String> {
        let accented = |vowel| [vowel].into_iter().chain(face.nfd().skip(1)).nfc().collect();
        let is_key = |key: &String| key.chars().count() == 1 && !self.letters.contains(key);
        self.vowels.chars().map(accented).filter(is_key)
    }

    /// The letters and digits of `text` in capitals, with their accents.
    fn spelling(&self, text: &str) -> String {
        let tiles =
            self.tiles(text).into_iter().filter(|tile| !self.essence(&tile.face).is_empty());
        tiles
            .map(|tile| tile.face)
            .collect::<String>()
            .chars()
            .map(solve::with_western_digit)
            .collect()
    }
}
