use parlour_import::to_csv;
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
const WORKBOOKS: &[&[u8]] = &[
    include_bytes!("fixtures/week.xlsx"),
    include_bytes!("fixtures/week.xls"),
    include_bytes!("fixtures/week.ods"),
];

fn text(most_pieces: usize) -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..most_pieces).prop_map(|pieces| pieces.concat())
}

fn damaged_workbook() -> impl Strategy<Value = Vec<u8>> {
    (select(WORKBOOKS), vec(any::<(Index, u8)>(), 1..8)).prop_map(|(file, faults)| {
        let mut file = file.to_vec();
        faults.iter().for_each(|(at, byte)| *at.get_mut(&mut file) = *byte);
        file
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_give_playable_puzzles_or_an_error(
        file in prop_oneof![vec(any::<u8>(), 0..200), text(60).prop_map(Vec::from), damaged_workbook()]
    ) {
        if let Ok(report) = read(&file, &Hints::default()) {
            let alphabet = Alphabet::find(report.language).unwrap();
            prop_assert!(report.puzzles.iter().all(|puzzle| puzzle.checked(alphabet).is_ok()));
        }
    }

    #[test]
    fn an_export_starts_no_formula_and_imports_unchanged(rows in vec([text(4), text(6), text(4)], 0..12)) {
        let puzzle = |[category, answer, clue]: [String; 3]| {
            Puzzle { category, answer, clue: Some(clue) }.checked(&Alphabet::all()[0]).ok()
        };
        let mut pack: Vec<_> = rows.into_iter().filter_map(puzzle).collect();
        let mut seen = std::collections::HashSet::new();
        pack.retain(|puzzle| seen.insert(puzzle.answer.to_uppercase()));
        let file = to_csv(&pack);
        for record in csv::Reader::from_reader(file.as_slice()).records() {
            prop_assert!(!record.unwrap().iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])));
        }
        let again = report(&file);
        prop_assert!(again.puzzles == pack, "{}", puzzles(&again));
    }
}
