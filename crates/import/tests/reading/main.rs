//! Files as people have them, and the puzzles that they must give.

mod encodings;
mod formats;
mod languages;
mod limits;
mod office;
mod properties;
mod shapes;
mod writing;

use parlour_import::{Hints, Report, read};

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
