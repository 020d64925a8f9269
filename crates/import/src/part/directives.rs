//! The lines at the top of a text in which Excel, Anki and a blog say how it is written.

use super::{Part, Separator, nesting};
use crate::export;

/// Anki's own columns, with the names that they get here.
const ANKI_COLUMNS: [(&str, &str); 4] = [
    ("guid column", "GUID"),
    ("notetype column", "Note type"),
    ("deck column", "Deck"),
    ("tags column", "Tags"),
];
const ANKI_SETTINGS: [&str; 4] = ["tags", "deck", "notetype", "if matches"];
const MOST_ANKI_COLUMNS: usize = 100;

/// The lines of the directives stay, empty, so that rows keep their numbers.
pub fn part(mut text: String) -> Part {
    let mut part = Part::default();
    let top = text.lines().next().unwrap_or_default();
    if export::is_header(&Vec::from_iter(top.splitn(5, ','))) {
        part.declared = Some(Separator::Byte(b','));
    }
    let matter = front_matter(&text).unwrap_or_default();
    let (mut lines, mut length) = (matter.lines().count(), matter.len());
    for line in text[length..].split_inclusive('\n') {
        if line != "\n" && part.follow_excel(line).or_else(|| part.follow_anki(line)).is_none() {
            break;
        }
        (lines, length) = (lines + 1, length + line.len());
    }
    text.replace_range(..length, &"\n".repeat(lines));
    let text = if part.declared.is_none() { nesting::marked(text) } else { text };
    // A spreadsheet keeps Anki's directives when it saves with a separator of its own.
    let is_used = |separator: &Separator| match separator {
        Separator::Byte(mark) => !part.is_cards || text.as_bytes().contains(mark),
        _ => true,
    };
    let declared = part.declared.clone().filter(is_used);
    Part { text: Some(text), declared, ..part }
}

/// The settings between two lines of `---` above a page of Markdown.
fn front_matter(text: &str) -> Option<&str> {
    let (settings, _) = text.strip_prefix("---\n")?.split_once("\n---\n")?;
    let is_usual =
        |line: &str| ["title:", "tags:", "layout:"].iter().any(|key| line.starts_with(key));
    settings.lines().any(is_usual).then(|| &text[..settings.len() + "---\n\n---\n".len()])
}

impl Part {
    /// `sep=;`. Returns `None` for any other line.
    fn follow_excel(&mut self, line: &str) -> Option<()> {
        let (word, rest) = line.trim_start_matches('"').as_bytes().split_at_checked(4)?;
        let (&separator, after) = rest.split_first()?;
        let is_directive = word.eq_ignore_ascii_case(b"sep=")
            && separator.is_ascii()
            && separator != b'\n'
            && !after.iter().any(u8::is_ascii_alphanumeric);
        is_directive.then(|| self.declared = Some(Separator::Byte(separator)))
    }

    /// Such as `#separator:tab`. Returns `None` for any other line.
    fn follow_anki(&mut self, line: &str) -> Option<()> {
        let (key, value) = line.trim_end_matches('\n').strip_prefix('#')?.split_once(':')?;
        // A spreadsheet pads each line to the width of the table.
        let word = value.trim_matches([' ', ',', ';', '\t']).to_lowercase();
        match key.to_lowercase().as_str() {
            "separator" => self.declared = anki_separator(&word, value),
            "html" => self.table.is_html = word == "true",
            "columns" => {
                let names = value.split(['\t', ',', ';', '|']).take(MOST_ANKI_COLUMNS);
                (0..).zip(names).for_each(|(column, name)| self.name_column(column, name));
            }
            key if ANKI_SETTINGS.contains(&key) => {}
            key => {
                let (_, name) = ANKI_COLUMNS.iter().find(|(known, _)| *known == key)?;
                let number = word.parse().ok().filter(|at| (1..=MOST_ANKI_COLUMNS).contains(at))?;
                self.name_column(number - 1, name);
            }
        }
        self.is_cards = true;
        Some(())
    }

    fn name_column(&mut self, column: usize, name: &str) {
        let keys = self.table.keys.get_or_insert_default();
        keys.resize(keys.len().max(column + 1), String::new());
        keys[column] = name.trim().to_owned();
    }
}

fn anki_separator(word: &str, value: &str) -> Option<Separator> {
    let mark = match word {
        "tab" => b'\t',
        "comma" => b',',
        "semicolon" => b';',
        "pipe" => b'|',
        "colon" => b':',
        "space" => b' ',
        _ => value.bytes().next().filter(|&mark| mark.is_ascii_punctuation() || mark == b'\t')?,
    };
    Some(Separator::Byte(mark))
}
