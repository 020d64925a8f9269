//! From bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use parlour_rules::alphabet::Alphabet;

use crate::language::{self, Script, has};
use crate::table::{mean, share};
use crate::{Cause, HintFault, Hints, Report, given};

const SAMPLED_BYTES: usize = 1 << 16;
/// The letters of languages that have no alphabet here, so that their text is not taken for a misreading.
const NEIGHBOURS: [&str; 5] = ["áäčďéěíľňóôřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž", "åäöæøé"];

pub fn decode(bytes: &[u8], hints: &Hints, report: &mut Report) -> Result<String, Cause> {
    let chosen = given(&hints.encoding).map(named).transpose()?;
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = chosen.or(marked).or_else(|| unmarked_utf16(bytes));
    let text = match (encoding, str::from_utf8(bytes)) {
        (Some(encoding), _) => {
            report.encoding = encoding.name().to_lowercase();
            encoding.decode_with_bom_removal(bytes).0.into_owned()
        }
        (None, Ok(text)) => {
            report.encoding = UTF_8.name().to_lowercase();
            text.to_owned()
        }
        (None, Err(_)) => from_code_page(bytes, hints, report),
    };
    if text.contains(char::REPLACEMENT_CHARACTER) {
        report.warn(format!("Some characters cannot be read as {}.", report.encoding));
    }
    Ok(if chosen.is_some() { text } else { mended(text, report) })
}

fn named(label: &str) -> Result<&'static Encoding, Cause> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| HintFault::Encoding { encoding: label.to_owned() }.into())
}

/// In every alphabet here, a letter's high byte is one that no other text holds.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let high = |side: usize| share(bytes.chunks_exact(2).take(4096), |unit| unit[side] <= 5);
    match (high(0), high(1)) {
        (first, second) if second > 0.6 && first < 0.4 => Some(UTF_16LE),
        (first, second) if first > 0.6 && second < 0.4 => Some(UTF_16BE),
        _ => None,
    }
}

fn from_code_page(bytes: &[u8], hints: &Hints, report: &mut Report) -> String {
    let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    // A short word in a code page can be valid UTF-8 by chance, but spells nothing.
    let is_utf8 = |line: &[u8]| str::from_utf8(line).is_ok_and(is_spelled);
    let sample = lines().filter(|line| !is_utf8(line)).flatten().take(SAMPLED_BYTES);
    let encoding = code_page(&sample.copied().collect::<Vec<_>>(), hints);
    let name = encoding.name().to_lowercase();
    // Lists that were joined together can each have kept their encoding.
    let is_mixed = share(lines().filter(|line| !line.is_ascii()).take(1000), is_utf8) >= 0.3;
    report.warn(if is_mixed {
        format!("The encoding is mixed: UTF-8, and a guess of {name} for the other lines.")
    } else {
        format!("The encoding is a guess: {name}. Check the letters with accents.")
    });
    report.encoding = name;
    let of_line = |line| if is_mixed && str::from_utf8(line).is_ok() { UTF_8 } else { encoding };
    lines().map(|line| of_line(line).decode_without_bom_handling(line).0).collect()
}

/// The detector needs more than a few words, so its choice must also spell some language.
fn code_page(sample: &[u8], hints: &Hints) -> &'static Encoding {
    let page = |one: &language::Language| Encoding::for_label(one.code_page.as_bytes());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let alphabet = given(&hints.language).and_then(Alphabet::find);
    let told = language::ALL.iter().find(|one| alphabet.is_some_and(|told| told.tag == one.tag));
    let text = |encoding: &'static Encoding| encoding.decode_without_bom_handling(sample).0;
    let fits = |encoding: &&'static Encoding| is_spelled(&text(encoding));
    let others = language::ALL.iter().filter_map(page).filter(fits);
    let mut trusted = told.and_then(page).into_iter().chain([detected]);
    let commonest = |one: &&'static Encoding, other: &&'static Encoding| {
        rarity(&text(one)).total_cmp(&rarity(&text(other)))
    };
    trusted.find(fits).or_else(|| others.min_by(commonest)).unwrap_or(detected)
}

/// Whether all the words could be those of one language.
fn is_spelled(text: &str) -> bool {
    let is_sign = |symbol: char| symbol.is_ascii() || "\u{A0}‘’‚“”„«»–—…€°•№".contains(symbol);
    let words = text.split(|symbol: char| is_sign(symbol) && !symbol.is_ascii_alphabetic());
    let words = words.map(|word| word.trim_start_matches(['¿', '¡']));
    let words: Vec<_> = words.filter(|word| !word.is_ascii()).collect();
    let is_natural = |word: &&str| {
        let is_latin = word.chars().all(|letter| Script::of(letter) == Some(Script::Latin));
        let has_ascii = word.contains(|letter: char| letter.is_ascii());
        let mut after_small = word.chars().skip_while(|letter| !letter.is_lowercase());
        let has_inner_capital = after_small.any(char::is_uppercase);
        if is_latin {
            has_ascii || word.chars().count() <= 4
        } else {
            !has_ascii && !has_inner_capital
        }
    };
    let beyond_ascii = || words.iter().flat_map(|word| word.chars()).filter(|one| !one.is_ascii());
    let mut alphabets = language::ALL.iter().map(|one| one.letters).chain(NEIGHBOURS);
    words.iter().all(is_natural)
        && alphabets.any(|letters| beyond_ascii().all(|letter| has(letters, letter)))
}

/// How far down its alphabet's order of frequency the average letter is.
fn rarity(text: &str) -> f64 {
    let capitals = text.to_uppercase();
    let within = |alphabet: &Alphabet| {
        let rank = |letter| alphabet.by_frequency.chars().position(|one| one == letter);
        let letters = capitals.chars().filter(|letter| letter.is_alphabetic()).take(500);
        mean(letters.map(|letter| rank(letter).unwrap_or(alphabet.letters.chars().count())))
    };
    Alphabet::all().iter().map(within).fold(f64::MAX, f64::min)
}

/// UTF-8 that was opened as Windows-1252 and saved again has `Ã©` for `é`.
fn mended(text: String, report: &mut Report) -> String {
    if !text.contains(['Ã', 'Å', 'Ä', 'Ð', 'Î', '×', 'â', 'Â', 'ï']) {
        return text;
    }
    let (bytes, _, is_lossy) = WINDOWS_1252.encode(&text);
    match str::from_utf8(&bytes).map(|original| original.trim_start_matches('\u{FEFF}')) {
        Ok(original) if !is_lossy => {
            report.warn("The file had been saved in the wrong encoding. Its letters are restored.");
            original.to_owned()
        }
        _ => text,
    }
}
