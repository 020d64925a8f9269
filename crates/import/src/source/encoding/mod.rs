//! From bytes to text.

mod code_page;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use parlour_rules::alphabet::Alphabet;

use crate::table::share;
use crate::{Cause, HintFault, Hints, Report, Warning, given};

const SAMPLED_BYTES: usize = 1 << 16;
const SAMPLED_PLAIN_BYTES: usize = 1 << 11;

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
        report.warn(Warning::UnreadableCharacters { encoding: report.encoding.clone() });
    }
    Ok(if chosen.is_some() { text } else { mended(text, report) })
}

fn named(label: &str) -> Result<&'static Encoding, Cause> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| HintFault::Encoding { encoding: label.to_owned() }.into())
}

/// In every alphabet here, a letter's high byte is one that no other text holds.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_high = |byte: u8| matches!(byte, 0..=0x06 | 0x10 | 0x1E);
    let high = |side: usize| share(bytes.chunks_exact(2).take(4096), |unit| is_high(unit[side]));
    match (high(0), high(1)) {
        (first, second) if second > 0.6 && first < 0.4 => Some(UTF_16LE),
        (first, second) if first > 0.6 && second < 0.4 => Some(UTF_16BE),
        _ => None,
    }
}

fn from_code_page(bytes: &[u8], hints: &Hints, report: &mut Report) -> String {
    let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let sample = lines().filter(|line| str::from_utf8(line).is_err()).flatten().take(SAMPLED_BYTES);
    let told = given(&hints.language).and_then(Alphabet::find);
    let plain = lines().filter(|line| line.is_ascii()).flatten().take(SAMPLED_PLAIN_BYTES);
    let plain: String = plain.map(|&byte| char::from(byte)).collect();
    let encoding = code_page::likeliest(&sample.copied().collect::<Vec<_>>(), &plain, told);
    // A short word in a code page can be valid UTF-8 by chance, but spells nothing.
    let is_utf8 = |line: &[u8]| code_page::is_rather_utf8(line, encoding);
    let name = encoding.name().to_lowercase();
    // Lists that were joined together can each have kept their encoding.
    let is_mixed = share(lines().filter(|line| !line.is_ascii()).take(200), is_utf8) >= 0.3;
    report.warn(if is_mixed {
        Warning::MixedEncoding { encoding: name.clone() }
    } else {
        Warning::GuessedEncoding { encoding: name.clone() }
    });
    report.encoding = name;
    let of_line = |line| if is_mixed && str::from_utf8(line).is_ok() { UTF_8 } else { encoding };
    lines().map(|line| of_line(line).decode_without_bom_handling(line).0).collect()
}

/// UTF-8 that was opened as Windows-1252 and saved again has `Ã©` for `é`.
fn mended(text: String, report: &mut Report) -> String {
    if !text.contains(|symbol| matches!(symbol, 'Â'..='Û' | 'á' | 'â' | 'ï')) {
        return text;
    }
    let (bytes, _, is_lossy) = WINDOWS_1252.encode(&text);
    match str::from_utf8(&bytes).map(|original| original.trim_start_matches('\u{FEFF}')) {
        Ok(original) if !is_lossy => {
            report.warn(Warning::RestoredLetters);
            original.to_owned()
        }
        _ => text,
    }
}
