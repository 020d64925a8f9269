//! Which code page some bytes are in: the one in which they best spell a language.
//!
//! chardetng needs more than a few words and does not know Mac Roman, so its choice only has a head
//! start. Every figure here is the natural logarithm of a chance.

use std::collections::HashSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::*;
use parlour_rules::alphabet::Alphabet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::language::{Family, Language, Script, either, words};

/// Each with how usual it is. A tie goes to the earlier.
static PAGES: [(&Encoding, f64); 19] = [
    (WINDOWS_1252, 0.0),
    (WINDOWS_1250, 0.0),
    (WINDOWS_1251, 0.0),
    (WINDOWS_1253, -1.0),
    (WINDOWS_1254, 0.0),
    (WINDOWS_1255, -1.0),
    (WINDOWS_1256, -1.0),
    (WINDOWS_1257, -1.0),
    (WINDOWS_1258, -2.0),
    (MACINTOSH, -1.5),
    (ISO_8859_2, -1.5),
    (KOI8_R, -3.0),
    (KOI8_U, -3.0),
    (IBM866, -3.0),
    (ISO_8859_7, -3.0),
    (ISO_8859_15, -4.0),
    (ISO_8859_5, -4.0),
    (X_MAC_CYRILLIC, -4.0),
    (ISO_8859_3, -6.0),
];
const SAMPLED_WORDS: usize = 150;
/// In bytes.
const LONGEST_WORD: usize = 60;
const DETECTED_BONUS: f64 = 2.0;
/// Lines that end in a carriage return alone were written on a Mac.
const MAC_BONUS: f64 = 4.0;
/// Of any language but the one that the person has named.
const UNTOLD_LANGUAGE: f64 = -8.0;
/// The signs that are usual before a word, after one, within one and apart from any.
const OPENING: &str = "‘’“”„«»¿¡£€•\u{A0}";
const CLOSING: &str = "‘’“”«»…®™،؟؛׳´\u{A0}";
const JOINING: &str = "’´·\u{A0}־׳״\u{200C}";
const APART: &str = "‘’“”„«»–—…€£°•№·©§×½ºª،؟؛\u{A0}";
const USUAL_SIGN: f64 = -6.0;
/// A letter of Chinese, Japanese, Korean or Thai, for each byte that it takes.
const OTHER_LETTER: f64 = -4.0;
/// A rare sign, a sign or a capital within a word, or a change of script there.
const ODDITY: f64 = -7.0;

/// The `sample` is lines that are not UTF-8, and `plain` is some that are the same in any code page.
pub fn likeliest(sample: &[u8], plain: &str, told: Option<&Alphabet>) -> &'static Encoding {
    let priors = Script::ALL.map(|script| priors(script, plain, told));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let is_from_mac = sample.contains(&b'\r') && !sample.contains(&b'\n');
    let score = |&(page, usual): &(&'static Encoding, f64)| {
        let is_mac = is_from_mac && [MACINTOSH, X_MAC_CYRILLIC].contains(&page);
        let bonus = DETECTED_BONUS * f64::from(page == detected) + MAC_BONUS * f64::from(is_mac);
        (page, usual + bonus + chance_of(sample, page, &priors))
    };
    let unlisted = PAGES.iter().all(|pair| pair.0 != detected).then_some((detected, -4.0));
    let scored = PAGES.iter().chain(&unlisted).rev().map(score);
    scored.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(detected, |best| best.0)
}

/// Whether `line` is UTF-8, and reads clearly better as that than in `page`.
pub fn is_rather_utf8(line: &[u8], page: &'static Encoding) -> bool {
    str::from_utf8(line).is_ok() && {
        let priors = Script::ALL.map(|script| priors(script, "", None));
        chance_of(line, UTF_8, &priors) + ODDITY > chance_of(line, page, &priors)
    }
}

/// The chance of each language in `script`, from what is known without any code page.
fn priors(script: Script, plain: &str, told: Option<&Alphabet>) -> Vec<f64> {
    let family = Family::of(script);
    let mut words = words(plain, script);
    words.truncate(SAMPLED_WORDS);
    let by_word = words.chunks(1).map(|word| family.chances(word));
    let priors = family.priors_beside(&family.in_a_list(by_word));
    let told_or = |(language, prior): (&Language, f64)| match told {
        Some(told) if told.tag == language.alphabet.tag => 0.0,
        Some(_) => prior + UNTOLD_LANGUAGE,
        None => prior,
    };
    family.languages.iter().zip(priors).map(told_or).collect()
}

/// That the words with bytes beyond ASCII would be written, in whichever language it is.
fn chance_of(bytes: &[u8], page: &'static Encoding, priors: &[Vec<f64>]) -> f64 {
    // The second byte of a Chinese or Japanese character can be any from `@` on.
    let pieces = bytes.split(|&byte| byte < b'@').filter(|piece| !piece.is_ascii());
    let decode = |piece: &[u8]| -> String {
        let piece = &piece[..piece.len().min(LONGEST_WORD)];
        let text = page.decode_without_bom_handling(piece).0;
        // The cut may have fallen within a character.
        let cut = text.strip_suffix(char::REPLACEMENT_CHARACTER);
        cut.filter(|_| piece.len() == LONGEST_WORD).unwrap_or(&text).nfc().collect()
    };
    let mut seen = HashSet::new();
    let distinct = pieces.filter(|piece| seen.insert(*piece));
    let pieces: Vec<String> = distinct.take(SAMPLED_WORDS).map(decode).collect();
    let other_letter = OTHER_LETTER * if page.is_single_byte() { 1.0 } else { 2.0 };
    let shapes: f64 = pieces.iter().map(|piece| shape(piece, other_letter)).sum();
    let by_script = Script::ALL.into_iter().zip(priors);
    shapes + by_script.map(|(script, priors)| spelling(&pieces, script, priors)).sum::<f64>()
}

fn spelling(pieces: &[String], script: Script, priors: &[f64]) -> f64 {
    let family = Family::of(script);
    let is_written = |piece: &&String| piece.contains(|symbol| Script::of(symbol) == Some(script));
    let written = pieces.iter().filter(is_written);
    let chances: Vec<_> = written.map(|piece| family.chances(&words(piece, script))).collect();
    if chances.is_empty() {
        return 0.0;
    }
    let totals = family.in_a_list(chances.into_iter());
    either(totals.iter().zip(priors).map(|(total, prior)| total + prior))
}

/// The chance of all that [`spelling`] passes over: signs, case and other scripts.
fn shape(piece: &str, other_letter: f64) -> f64 {
    let symbols: Vec<char> = piece.chars().collect();
    let chance = |(at, &symbol): (usize, &char)| {
        let before = at.checked_sub(1).map(|before| symbols[before]).filter(is_letter);
        let after = symbols.get(at + 1).copied().filter(is_letter);
        let usual = match (before, after) {
            (None, None) => APART,
            (None, Some(_)) => OPENING,
            (Some(_), None) => CLOSING,
            (Some(_), Some(_)) => JOINING,
        };
        match symbol {
            // Hebrew's and Arabic's points are the only accents that are left apart from their letters.
            _ if is_combining_mark(symbol) => {
                let letter = symbols[..at].iter().rfind(|&&one| !is_combining_mark(one));
                let script = letter.and_then(|&letter| Script::of(letter));
                let is_usual = matches!(script, Some(Script::Hebrew | Script::Arabic))
                    || script.is_none() && letter.is_some_and(is_letter);
                OTHER_LETTER + if is_usual { 0.0 } else { 2.0 * ODDITY }
            }
            _ if is_letter(&symbol) => {
                let is_odd = |before: char| {
                    Script::of(before) != Script::of(symbol)
                        || before.is_lowercase() && symbol.is_uppercase()
                        || at > 1 && before.is_uppercase() && symbol.is_lowercase()
                };
                other_letter * f64::from(Script::of(symbol).is_none())
                    + ODDITY * f64::from(before.is_some_and(is_odd))
            }
            _ if symbol.is_ascii() || usual.contains(symbol) => USUAL_SIGN,
            // Windows has its dashes where Mac Roman has ñ and ó.
            '–' | '—' => USUAL_SIGN + ODDITY / 2.0,
            _ if symbol.is_control() || symbol == char::REPLACEMENT_CHARACTER => 4.0 * ODDITY,
            _ if usual == APART => USUAL_SIGN + ODDITY / 2.0,
            _ => USUAL_SIGN + ODDITY * 1.5,
        }
    };
    symbols.iter().enumerate().map(chance).sum()
}

/// Unicode counts some signs as letters, such as º and ˆ.
fn is_letter(symbol: &char) -> bool {
    symbol.is_alphabetic() && !matches!(symbol, 'ª' | 'º' | 'µ' | '\u{2B0}'..='\u{2FF}')
}
