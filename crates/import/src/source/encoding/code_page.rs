//! Which code page some bytes are in: the one in which they best spell a language.
//!
//! chardetng needs more than a few words and does not know Mac Roman, so its choice only has a head
//! start. Every figure here is the natural logarithm of a chance.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::*;
use parlour_rules::alphabet::Alphabet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::language::{Family, Script, either, words};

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
const USUAL_SIGNS: &str = "\u{A0}‘’“”„«»–—…€£°•№¿¡·´®™©،؟؛־׳״";
const USUAL_SIGN: f64 = -6.0;
/// A letter of Chinese, Japanese, Korean or Thai, for each byte that it takes.
const OTHER_LETTER: f64 = -4.0;
/// A rare sign, a sign or a capital within a word, or a change of script there.
const ODDITY: f64 = -7.0;

pub fn likeliest(sample: &[u8], told: Option<&Alphabet>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let is_from_mac = sample.contains(&b'\r') && !sample.contains(&b'\n');
    let score = |&(page, usual): &(&'static Encoding, f64)| {
        let is_mac = is_from_mac && [MACINTOSH, X_MAC_CYRILLIC].contains(&page);
        let bonus = DETECTED_BONUS * f64::from(page == detected) + MAC_BONUS * f64::from(is_mac);
        (page, usual + bonus + chance_of(sample, page, told))
    };
    let unlisted = PAGES.iter().all(|pair| pair.0 != detected).then_some((detected, -4.0));
    let scored = PAGES.iter().chain(&unlisted).rev().map(score);
    scored.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(detected, |best| best.0)
}

/// Whether `line` is UTF-8, and reads clearly better as that than in `page`.
pub fn is_rather_utf8(line: &[u8], page: &'static Encoding) -> bool {
    str::from_utf8(line).is_ok()
        && chance_of(line, UTF_8, None) + ODDITY > chance_of(line, page, None)
}

/// That the words with bytes beyond ASCII would be written, in whichever language it is.
fn chance_of(bytes: &[u8], page: &'static Encoding, told: Option<&Alphabet>) -> f64 {
    // The second byte of a Chinese or Japanese character can be any from `@` on.
    let pieces = bytes.split(|&byte| byte < b'@').filter(|piece| !piece.is_ascii());
    let decode = |piece: &[u8]| -> String {
        let piece = &piece[..piece.len().min(LONGEST_WORD)];
        page.decode_without_bom_handling(piece).0.nfc().collect()
    };
    let pieces: Vec<String> = pieces.take(SAMPLED_WORDS).map(decode).collect();
    let other_letter = OTHER_LETTER * if page.is_single_byte() { 1.0 } else { 2.0 };
    let shapes: f64 = pieces.iter().map(|piece| shape(piece, other_letter)).sum();
    shapes + Script::ALL.into_iter().map(|script| spelling(&pieces, script, told)).sum::<f64>()
}

fn spelling(pieces: &[String], script: Script, told: Option<&Alphabet>) -> f64 {
    let family = Family::of(script);
    let is_written = |piece: &&String| piece.contains(|symbol| Script::of(symbol) == Some(script));
    let mut totals = vec![0.0; family.languages.len()];
    if !pieces.iter().any(|piece| is_written(&piece)) {
        return 0.0;
    }
    for piece in pieces.iter().filter(is_written) {
        let chances = family.with_loans(family.chances(&words(piece, script)));
        totals.iter_mut().zip(chances).for_each(|(total, chance)| *total += chance);
    }
    either(family.languages.iter().zip(totals).map(|(language, total)| match told {
        Some(told) if told.tag == language.alphabet.tag => total,
        Some(_) => total + language.prior + UNTOLD_LANGUAGE,
        None => total + language.prior,
    }))
}

/// The chance of all that [`spelling`] passes over: signs, case and other scripts.
fn shape(piece: &str, other_letter: f64) -> f64 {
    let symbols: Vec<char> = piece.chars().collect();
    let chance = |(at, &symbol): (usize, &char)| {
        let before = at.checked_sub(1).map(|before| symbols[before]).filter(is_letter);
        let after = symbols.get(at + 1).copied().filter(is_letter);
        let is_inner = before.is_some() && after.is_some();
        match symbol {
            _ if is_combining_mark(symbol) => OTHER_LETTER + ODDITY * f64::from(at == 0),
            _ if is_letter(&symbol) => {
                let is_odd = |before: char| {
                    Script::of(before) != Script::of(symbol)
                        || before.is_lowercase() && symbol.is_uppercase()
                        || at > 1 && before.is_uppercase() && symbol.is_lowercase()
                };
                other_letter * f64::from(Script::of(symbol).is_none())
                    + ODDITY * f64::from(before.is_some_and(is_odd))
            }
            _ if symbol.is_ascii() => USUAL_SIGN,
            '’' | '´' | '·' | '\u{A0}' | '–' | '—' | '־' | '״' | '\u{200C}' => USUAL_SIGN,
            _ if USUAL_SIGNS.contains(symbol) => USUAL_SIGN + ODDITY * f64::from(is_inner),
            _ if symbol.is_control() || symbol == char::REPLACEMENT_CHARACTER => 4.0 * ODDITY,
            _ => USUAL_SIGN + ODDITY * if is_inner { 1.5 } else { 0.75 },
        }
    };
    symbols.iter().enumerate().map(chance).sum()
}

/// Unicode counts some signs as letters, such as º and ˆ.
fn is_letter(symbol: &char) -> bool {
    symbol.is_alphabetic() && !matches!(symbol, 'ª' | 'º' | 'µ' | '\u{2B0}'..='\u{2FF}')
}
