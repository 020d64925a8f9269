//! Reads the names in a class list, from the same kinds of file as a list of puzzles.

mod columns;
mod headings;

use crate::layout::without_bullet;
use crate::part::{self, Overflow, Part, Separator};
use crate::source::Content;
use crate::table::{Row, has_letters, share, words};
use crate::{Cause, Hints, LARGEST_FILE, Report, source};

/// One line with more cells than this is a row of names, whatever parts them.
const MOST_PARTS_OF_A_NAME: usize = 2;

#[derive(Debug, Default, PartialEq)]
pub struct ClassList {
    pub names: Vec<Line>,
    /// Titles, totals and rows with no name, for the reader to check.
    pub left_out: Vec<Line>,
}

#[derive(Debug, PartialEq)]
pub struct Line {
    /// From 1, as an editor or a spreadsheet shows it.
    pub number: usize,
    pub text: String,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    File(Cause),
    /// There is no heading, and no telling which columns hold the names.
    UnclearColumns,
}

pub fn read(bytes: &[u8]) -> Result<ClassList, Fault> {
    if bytes.len() > LARGEST_FILE {
        return Err(Fault::File(Cause::LARGE_FILE));
    }
    let opened = &mut Report::default();
    let content = match source::open(bytes, &Hints::default(), opened).map_err(Fault::File)? {
        Content::Text(text) => Content::Text(without_addresses(text)),
        other => other,
    };
    let parts = part::parts(content, opened).map_err(Fault::File)?;
    let mut list = ClassList::default();
    let is_list = |part: &&Part| !part.sheet().as_deref().is_some_and(crate::names::is_notes);
    for part in parts.iter().filter(|part| part.aside.is_none()).filter(is_list) {
        list.add(part)?;
    }
    Ok(list)
}

impl ClassList {
    fn add(&mut self, part: &Part) -> Result<(), Fault> {
        let (mut rows, joint) = cells(part).map_err(Fault::File)?;
        let heading = heading_among(&rows);
        let heading_cells = heading.map(|at| rows[at].cells.clone());
        let columns = match (part.table.keys.as_deref().and_then(headings::columns), heading) {
            (Some(columns), _) => columns,
            (None, Some(at)) => {
                self.left_out.extend(rows.drain(..at).map(whole));
                headings::columns(&rows.remove(0).cells).expect("a heading")
            }
            (None, None) => {
                if has_title(&rows) {
                    self.left_out.push(whole(rows.remove(0)));
                }
                rows = one_to_a_row(rows);
                columns::guess(&rows).ok_or(Fault::UnclearColumns)?
            }
        };
        let joint = if heading.is_some() { " " } else { joint };
        let mut names = Vec::from_iter(rows.iter().map(|row| name_in(row, &columns, joint)));
        if share(&names, |name| without_number(name) != name) > 0.5 {
            names.iter_mut().for_each(|name| *name = without_number(name).to_owned());
        }
        // A class that goes by numbers, or by "Group 1" and so on, keeps them.
        let is_plain = names.iter().any(|name| !is_no_name(name));
        for (row, text) in rows.into_iter().zip(names) {
            if text.is_empty() || is_plain && is_no_name(&text) {
                self.left_out.push(whole(row));
            } else if Some(&row.cells) != heading_cells.as_ref() {
                self.names.push(Line { number: row.number, text });
            }
        }
        Ok(())
    }
}

/// `Ada <ada@example.org>; Bo <bo@example.org>`, as copied from a mail, becomes a name on each line.
fn without_addresses(text: String) -> String {
    let name = |entry: &'_ str| {
        let (name, _) = entry.rsplit_once('<').filter(|(_, address)| address.contains('@'))?;
        Some(name.trim_matches(|it: char| it.is_whitespace() || ",;\"'".contains(it)).to_owned())
    };
    let entries = text.trim_end_matches([' ', '\n', ',', ';']).split_terminator('>');
    let names: Option<Vec<_>> = entries.map(name).collect();
    names.map(|names| names.join("\n")).unwrap_or(text)
}

/// The rows, divided at whatever divides most of them, and what joins a name's parts again.
fn cells(part: &Part) -> Result<(Vec<Row>, &'static str), Cause> {
    let Some(text) = &part.text else { return Ok((part.table.rows.clone(), " ")) };
    let divided = |separator| part.divided(&separator, Overflow::Kept).map(|it| it.table.rows);
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let is_usual = |mark: &u8| share(lines(), |line| line.as_bytes().contains(mark)) >= 0.5;
    let usual = [b'\t', b';', b',', b'|'].into_iter().find(is_usual).map(Separator::Byte);
    let separator = part.declared.clone().or(usual).unwrap_or(Separator::None);
    // `Lovelace, Ada` stays as it was typed.
    let is_typed = separator == Separator::Byte(b',') && text.contains(", ");
    let rows = divided(separator)?;
    let has_lone_heading = heading_among(&rows).is_some_and(|at| rows[at].cells.len() == 1);
    match is_typed {
        true if has_lone_heading && rows.len() > 2 => Ok((divided(Separator::None)?, " ")),
        true => Ok((rows, ", ")),
        false => Ok((rows, " ")),
    }
}

/// Only titles stand above it, since further down "Child" or "Last" is someone's name.
fn heading_among(rows: &[Row]) -> Option<usize> {
    let at = rows.iter().take(8).position(|row| headings::columns(&row.cells).is_some())?;
    let width = rows[at].filled().count();
    let is_title = |row: &Row| row.filled().count() < width || row.filled().any(is_no_name);
    (at == 1 && width == 1 || rows[..at].iter().all(is_title)).then_some(at)
}

/// Whether the first row is alone above a gap, or above a wider table.
fn has_title(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    if first.lone().is_none() || rest.len() < 2 {
        return false;
    }
    let stands_apart = rest[0].number > first.number + 1
        && rest.windows(2).all(|pair| pair[1].number == pair[0].number + 1);
    stands_apart || rest.iter().all(|row| row.lone().is_none())
}

/// `Ada, Bo, Cy` on a single line are three people.
fn one_to_a_row(rows: Vec<Row>) -> Vec<Row> {
    match &rows[..] {
        [only]
            if only.filled().count() > MOST_PARTS_OF_A_NAME
                && only.filled().all(columns::is_name) =>
        {
            only.filled().map(|cell| only.with_cells(vec![cell.to_owned()])).collect()
        }
        _ => rows,
    }
}

fn name_in(row: &Row, columns: &[usize], joint: &str) -> String {
    let parts = columns.iter().map(|&column| row.cell(column)).filter(|cell| !cell.is_empty());
    let name = match &Vec::from_iter(parts)[..] {
        // Beside "First name", a column "Name" may hold the whole of it.
        [given, whole] if words(whole) > 1 && whole.starts_with(&format!("{given} ")) => {
            (*whole).to_owned()
        }
        parts => parts.join(joint),
    };
    Vec::from_iter(without_bullet(&name).split_whitespace()).join(" ")
}

/// `12 Ada`, with no stop after the number.
fn without_number(name: &str) -> &str {
    let numbered = name.split_once(char::is_whitespace).filter(|(number, rest)| {
        number.trim_start_matches('#').parse::<u16>().is_ok() && has_letters(rest)
    });
    numbered.map_or(name, |(_, rest)| rest)
}

fn is_no_name(text: &str) -> bool {
    !has_letters(text) || text.starts_with('#') || text.contains(':') || headings::is_title(text)
}

fn whole(row: Row) -> Line {
    Line { number: row.number, text: Vec::from_iter(row.filled()).join(" ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(file: impl AsRef<[u8]>) -> Vec<String> {
        read(file.as_ref()).unwrap().names.into_iter().map(|line| line.text).collect()
    }

    #[test]
    fn a_class_is_read_however_it_was_typed_or_exported() {
        for file in [
            "Ada Lovelace\nZoë Ng\nBo Li\n",
            "\u{FEFF}Name\r\nAda  Lovelace\r\n\r\nZoë Ng\r\nBo Li",
            "Імʼя\nAda Lovelace\nZoë Ng\nBo Li",
            "1. Ada Lovelace\n2) Zoë Ng\n3. Bo Li",
            "1 Ada Lovelace\n2 Zoë Ng\n3 Bo Li",
            "- Ada Lovelace\n- Zoë Ng\n- Bo Li",
            "Ada Lovelace, Zoë Ng, Bo Li",
            "Owls\n\nAda Lovelace\nZoë Ng\nBo Li",
            "Class 5B\nAda Lovelace\nZoë Ng\nBo Li\nTotal: 3",
            "Ada Lovelace <ada@example.org>; \"Zoë Ng\" <zoe@example.org>; Bo Li <bo@example.org>;",
            "Girls\nAda Lovelace\nZoë Ng\nBoys\nBo Li\nPage 1 of 2",
            "Ada\tLovelace\nZoë\tNg\nBo\tLi",
            "17,Ada,Lovelace,F,5B\n18,Zoë,Ng,F,5B\n19,Bo,Li,M,5B",
            "Ada Lovelace,ada@example.org,Owls\nZoë Ng,zoe@example.org,Owls\nBo Li,,Owls",
            "Register\nID,Last name,Student's first name,Teacher\n1,Lovelace,Ada,Mr Ray\n2,Ng,Zoë,Ms Oz\n3,Li,Bo,Dr Wu",
            "sep=;\nName;Vorname;Klasse\nLovelace;Ada;5b\nNg;Zoë;5b\nLi;Bo;5b",
            "Name,First name\nAda Lovelace,Ada\nZoë Ng,Zoë\nBo Li,Bo",
            "Nombre;Apellidos\nAda;Lovelace\nZoë;Ng\nNombre;Apellidos\nBo;Li",
            r#"[{"id": 1, "name": "Ada Lovelace"}, {"id": 2, "name": "Zoë Ng"}, {"id": 3, "name": "Bo Li"}]"#,
        ] {
            assert_eq!(names(file), ["Ada Lovelace", "Zoë Ng", "Bo Li"], "{file}");
        }
        assert_eq!(names(b"Pr\xE9nom;Nom\nZo\xE9;Lef\xE8vre"), ["Zoé Lefèvre"]);
    }

    #[test]
    fn a_name_stays_as_it_was_written() {
        for file in ["Lovelace, Ada\nNg, Zoë", "Name\nLovelace, Ada\nNg, Zoë"] {
            assert_eq!(names(file), ["Lovelace, Ada", "Ng, Zoë"], "{file}");
        }
        assert_eq!(names("Sam 2\n50 Cent\npupil03"), ["Sam 2", "50 Cent", "pupil03"]);
        assert_eq!(names("Ben,Last\nAnn,Child\nJo,Player"), ["Ben Last", "Ann Child", "Jo Player"]);
        assert_eq!(names("First,Last\nAnn,Child\nBen,Last"), ["Ann Child", "Ben Last"]);
        assert_eq!(names("101\n102"), ["101", "102"]);
        assert_eq!(names("Group 1\nGroup 2"), ["Group 1", "Group 2"]);
    }

    #[test]
    fn what_is_left_out_is_told_with_its_line() {
        let left_out = read(b"Year 5\nName,Mail\nAda,\n,bo@example.org").unwrap().left_out;
        let told = Vec::from_iter(left_out.iter().map(|line| (line.number, line.text.as_str())));
        assert_eq!(told, [(1, "Year 5"), (4, "bo@example.org")]);
    }

    #[test]
    fn columns_that_could_be_several_people_are_not_guessed_at() {
        for file in ["Ada,Bo,Cy\nDi,Ed,Flo", "Ada Lovelace,Ann Byron\nZoë Ng,Li Ng"] {
            assert_eq!(read(file.as_bytes()), Err(Fault::UnclearColumns), "{file}");
        }
    }
}
