use parlour_import::{csv_header_with_language, csv_rows_with_language, to_csv};
use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::Puzzle;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

const PIECES: &[&str] = &[
    ",", ";", "\t", "|", "\"", "'", "\n", "\n", "\r", " ", " ", "[", "]", "{", "}", ":", "=", "-",
    "+", "@", "#", "1.", "//", "/*", "\\", "sep=", "answer", "category", "cat", "Phrase", "é", "ż",
    "я", "\u{FEFF}",
];
const SYNTAX: &[&str] = &[
    "(",
    ")",
    "<",
    ">",
    "</",
    "&",
    "&#",
    "*a",
    "&a ",
    "`",
    "\\u",
    "\\u{",
    "%w[",
    ".split(",
    "=>",
    "---",
    "? ",
    "<![CDATA[",
    "<b>",
    "<w:tc>",
    "<w:p/>",
    "<text:s/>",
    "new ",
    "“",
];
const OFFICE_FILES: &[&[u8]] = &[
    include_bytes!("fixtures/week.xlsx"),
    include_bytes!("fixtures/week.xls"),
    include_bytes!("fixtures/week.ods"),
    include_bytes!("fixtures/shown.xls"),
    include_bytes!("fixtures/lesson.docx"),
    include_bytes!("fixtures/lesson.odt"),
];

fn text(most_pieces: usize) -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..most_pieces).prop_map(|pieces| pieces.concat())
}

fn damaged_office_file() -> impl Strategy<Value = Vec<u8>> {
    (select(OFFICE_FILES), vec(any::<(Index, u8)>(), 1..8)).prop_map(|(file, faults)| {
        let mut file = file.to_vec();
        faults.iter().for_each(|(at, byte)| *at.get_mut(&mut file) = *byte);
        file
    })
}

/// A list in some format, with pieces of syntax put in and taken out. A package is made after the
/// damage, so that its checksums do not catch it.
fn damaged_list() -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![select(PIECES), select(SYNTAX)];
    let faults = vec((any::<Index>(), 0..6_usize, piece), 1..5);
    (select(&writing::FORMATS[..]), faults).prop_map(|(format, faults)| {
        let rows = [["Birds", "heron", "It wades"], ["Trees", "rowan", "It has berries"]];
        let source = writing::source(format, &rows.map(|row| row.map(String::from)));
        let mut source: Vec<_> = source.chars().collect();
        for (at, length, piece) in faults {
            let at = at.index(source.len());
            source.splice(at..source.len().min(at + length), piece.chars());
        }
        writing::packed(format, &String::from_iter(source))
    })
}

/// Those that can be played, without repeats.
fn pack(rows: Vec<[String; 3]>) -> Vec<Puzzle> {
    let puzzle = |[category, answer, clue]: [String; 3]| {
        Puzzle { category, answer, clue: Some(clue) }.checked(&Alphabet::all()[0]).ok()
    };
    let mut seen = std::collections::HashSet::new();
    let puzzles = rows.into_iter().filter_map(puzzle);
    puzzles.filter(|puzzle| seen.insert(puzzle.answer.to_uppercase())).collect()
}

/// Words around a sign that one format or another has to escape.
fn phrase() -> impl Strategy<Value = String> {
    let word = || select(&["heron", "rowan", "otter", "null", "birch", "meadow"][..]);
    let sign =
        select(&[" ", "'", " \" ", ": ", " # ", " & ", ", ", " < ", " ] ", " // ", "\\", "é"][..]);
    (word(), sign, word()).prop_map(|(first, sign, last)| [first, sign, last].concat())
}

/// Ragged rows of words, with one separator.
fn table() -> impl Strategy<Value = String> {
    let cell = select(
        &["heron", "Birds", "a tall tree", "Who wades?", "2", "OTTER", "räv", "Word", ""][..],
    );
    let separator = select(&[",", ", ", ";", "\t", " - ", "=", "\n", " "][..]);
    (vec(vec(cell, 0..6), 1..10), separator)
        .prop_map(|(rows, separator)| rows.iter().map(|row| row.join(separator) + "\n").collect())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_give_playable_puzzles_or_an_error(
        file in prop_oneof![vec(any::<u8>(), 0..200), text(60).prop_map(Vec::from), damaged_office_file(), damaged_list(), damaged_list()]
    ) {
        if let Ok(report) = read(&file, &Hints::default()) {
            let alphabet = Alphabet::find(report.language).unwrap();
            prop_assert!(report.puzzles.iter().all(|puzzle| puzzle.checked(alphabet).is_ok()));
        }
    }

    #[test]
    fn a_list_reads_back_the_same_from_every_format(
        format in select(&writing::FORMATS[..]), rows in vec([phrase(), phrase(), phrase()], 1..8)
    ) {
        let hints = Hints { language: Some("en".to_owned()), ..Hints::default() };
        let again = read(&writing::file(format, &rows), &hints).unwrap();
        prop_assert_eq!(again.format, format);
        prop_assert!(again.puzzles == pack(rows), "{}", puzzles(&again));
    }

    #[test]
    fn an_export_keeps_its_language(alphabet in select(Vec::from_iter(Alphabet::all().iter().map(|one| one.tag)))) {
        let answer = Alphabet::find(alphabet).unwrap().letters.chars().take(3).collect();
        let rows = csv_rows_with_language(&[Puzzle { category: String::new(), answer, clue: None }], alphabet);
        let again = report([csv_header_with_language(), rows].concat());
        prop_assert_eq!((again.language, again.puzzles.len(), again.sure), (alphabet, 1, true));
    }

    #[test]
    fn the_options_of_each_reading_give_it_again(file in prop_oneof![text(60), table()]) {
        let Ok(first) = read(file.as_bytes(), &Hints::default()) else { return Ok(()) };
        prop_assert!(chosen(&file, &first.options).puzzles == first.puzzles, "{:?}", first.options);
        for other in &first.alternatives {
            let again = chosen(&file, &other.options);
            prop_assert!(again.puzzles.starts_with(&other.puzzles) && again.puzzles.len() == other.count);
        }
    }

    #[test]
    fn an_export_starts_no_formula_and_imports_unchanged(rows in vec([text(4), text(6), text(4)], 0..12)) {
        let pack = pack(rows);
        let file = to_csv(&pack);
        for record in csv::Reader::from_reader(file.as_slice()).records() {
            prop_assert!(!record.unwrap().iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])));
        }
        let again = report(&file);
        prop_assert!(again.puzzles == pack, "{}", puzzles(&again));
    }
}
