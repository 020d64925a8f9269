//! Text as a terminal shows it.

use std::fmt::Display;
use std::io::{IsTerminal, Write};

use anstream::AutoStream;
use anstyle::Style;
use anstyle_query::{clicolor, clicolor_force, no_color, term_supports_color};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

/// With nothing that could steer a terminal, or reverse the text around it.
pub fn harmless(text: &str) -> String {
    let steers = |symbol: char| {
        symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, "\u{FFFD}")
}

/// Makes every string harmless. All that a server or a puzzle says comes in through here.
pub fn disarm(value: &mut Value) {
    match value {
        Value::String(text) => *text = harmless(text),
        Value::Array(items) => items.iter_mut().for_each(disarm),
        Value::Object(fields) => fields.values_mut().for_each(disarm),
        _ => {}
    }
}

/// Whether the standard output takes colours. anstream's own rule would send them to a dumb
/// terminal whenever `CI` is set.
pub fn has_colour() -> bool {
    let is_wanted = clicolor_force() || clicolor().unwrap_or_else(term_supports_color);
    std::io::stdout().is_terminal() && is_wanted && !no_color()
}

/// With whatever escape sequences it has. Windows's old console is asked to obey them, and where it
/// cannot, they become its own calls for colours.
pub fn print(text: &str) -> std::io::Result<()> {
    let mut output = AutoStream::always(std::io::stdout().lock());
    output.write_all(text.as_bytes())?;
    output.flush()
}

pub fn styled(text: impl Display, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

/// Fills `columns` columns of the screen, however wide the text's own characters are.
pub fn padded(text: &str, columns: usize, style: Style) -> String {
    // Without this mark, a terminal that knows Hebrew or Arabic would reorder the cells of a row.
    let is_right_to_left = text.contains(|symbol| matches!(symbol, '\u{590}'..='\u{8FF}'));
    let anchor = if is_right_to_left { "\u{200E}" } else { "" };
    format!("{}{anchor}{}", styled(text, style), " ".repeat(columns.saturating_sub(text.width())))
}

/// The columns that the widest of `texts` takes.
pub fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| text.width()).fold(1, usize::max)
}

/// As in "A, B and C", where `last` is "and".
pub fn listed(items: &[String], last: &str) -> String {
    match items {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join(", ")),
        _ => items.concat(),
    }
}

/// To about three figures, as in "0.25 ms", "130 ms" and "1.05 s".
pub fn duration(time: std::time::Duration) -> String {
    let millis = time.as_secs_f64() * 1000.0;
    let (number, unit) = if millis < 999.5 { (millis, "ms") } else { (millis / 1000.0, "s") };
    let scale = if number < 10.0 {
        100.0
    } else if number < 100.0 {
        10.0
    } else {
        1.0
    };
    format!("{} {unit}", (number * scale).round() / scale)
}

/// As in "1 match" and "2 matches".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A line of a program's log, in which a tab is an indent.
pub fn harmless_line(line: &str) -> String {
    harmless(&line.replace('\t', "    "))
}
