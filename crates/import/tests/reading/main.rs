//! Files as people have them, and the puzzles that they must give.

mod doubts;
mod encodings;
mod formats;
mod languages;
mod layouts;
mod limits;
mod office;
mod properties;
mod shapes;
mod writing;

use parlour_import::{Hints, Options, Report, read, read_with_cause};

fn report(file: impl AsRef<[u8]>) -> Report {
    read(file.as_ref(), &Hints::default()).unwrap()
}

/// Each puzzle as `category/answer/clue`, without the parts that it lacks.
fn puzzles(report: &Report) -> String {
    let each = report.puzzles.iter().map(|puzzle| {
        let clue = puzzle.clue.as_deref().unwrap_or_default();
        format!("{}/{}/{clue}", puzzle.category, puzzle.answer).trim_matches('/').to_owned()
    });
    each.collect::<Vec<_>>().join(" + ")
}

/// The file as it is read with the options of one of its readings.
fn chosen(file: &str, options: &Options) -> Report {
    let Options { encoding, separator, layout, header, answer, category, clue, language, .. } =
        options.clone();
    let hints = Hints { encoding, language, header, answer, category, clue, separator };
    read_with_cause(file.as_bytes(), &hints, layout.as_deref()).unwrap()
}
