//! Where the results go: standard output, as text or JSON, and any files.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use parlour_rules::Position;
use parlour_rules::grid::Move;
use serde::Serialize;
use serde_json::{Value, json};

use super::referee::Played;
use super::results::{Results, Standing};
use super::statistics::{Hypothesis, Sprt, elo};
use super::{Ending, replay_page, report};
use crate::doors::programs::{Fault, Skipped, is_program};
use crate::doors::spreadsheet::{
    self,
    marks::{Figures, Mark},
};

pub struct Output {
    pub is_json: bool,
    pub csv: Option<OutputFile>,
    pub html: Option<OutputFile>,
}

/// It is known to be writable before the first match, and keeps what it held until the last.
pub struct OutputFile(PathBuf);

#[derive(Serialize)]
pub struct Record<'a> {
    pub game: &'static str,
    options: &'a Value,
    pub seed: Value,
    move_time_ms: u128,
    complete: bool,
    standings: Vec<Standing<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strength: Option<Strength>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<Test>,
    pub matches: Vec<MatchRecord<'a>>,
}

/// Of the first of two players. An endless Elo difference is null.
#[derive(Serialize)]
struct Strength {
    share: f64,
    share_interval: [f64; 2],
    elo: f64,
    elo_interval: [f64; 2],
}

#[derive(Serialize)]
struct Test {
    #[serde(flatten)]
    bounds: Sprt,
    llr: f64,
    accepted: Option<Hypothesis>,
}

#[derive(Serialize)]
pub struct MatchRecord<'a> {
    number: usize,
    seats: [&'a str; 2],
    pub moves: &'a [Move],
    opening: usize,
    places: &'a [u8],
    reason: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<&'a Fault>,
    /// Only for the replay page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Box<serde_json::value::RawValue>>,
}

impl OutputFile {
    pub fn check(path: PathBuf) -> Result<OutputFile, String> {
        // As in `--html mine.py random level:1`, by someone who takes the option for a switch.
        if is_program(&path) {
            return Err(format!(
                "{} is a program, which the results would replace.",
                path.display()
            ));
        }
        let (is_new, file) = (!path.exists(), OutputFile(path));
        File::options()
            .append(true)
            .create(true)
            .open(&file.0)
            .map_err(|cause| file.failure(cause))?;
        if is_new {
            let _ = std::fs::remove_file(&file.0);
        }
        Ok(file)
    }

    fn write(&self, bytes: &[u8]) -> Result<(), String> {
        std::fs::write(&self.0, bytes).map_err(|cause| self.failure(cause))
    }

    fn failure(&self, cause: std::io::Error) -> String {
        format!("cannot write {}: {cause}.", self.0.display())
    }
}

impl Output {
    /// A failure of one does not stop the others.
    pub(super) fn write(
        &self,
        results: &Results,
        start: &Position,
        ending: &Ending,
    ) -> Result<(), String> {
        let record = Record::of(results, ending);
        let text = match self.is_json {
            true => serde_json::to_string(&record).expect("plain data") + "\n",
            false => report::text(results, ending),
        };
        let printed = match std::io::stdout().write_all(text.as_bytes()) {
            Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
                Err(format!("cannot print: {cause}."))
            }
            _ => Ok(()),
        };
        // Stopped at once, it has nothing that is worth an earlier run's files.
        if record.matches.is_empty() {
            return printed;
        }
        let csv = self
            .csv
            .as_ref()
            .map_or(Ok(()), |it| it.write(&spreadsheet::marks::csv_of(&marks(results, ending))));
        let html = self
            .html
            .as_ref()
            .map_or(Ok(()), |it| it.write(replay_page::of(record, start).as_bytes()));
        printed.and(csv).and(html)
    }
}

/// A row for each player, and then for whatever did not play, so that no pupil is missed.
fn marks(results: &Results, ending: &Ending) -> Vec<Mark> {
    let mark = |line: Standing| {
        let Standing { place, name, points, wins, draws, losses, forfeits, first_fault, .. } = line;
        let notes = [
            (*ending == Ending::Interrupted).then(|| "The arena was stopped early.".to_owned()),
            (forfeits > 0 && !results.has_moved(line.contestant))
                .then(|| "It never made a move.".to_owned()),
            first_fault.map(|fault| format!("First forfeit: {}. {}", fault.deed(), fault.advice)),
        ];
        let note = Vec::from_iter(notes.into_iter().flatten()).join(" ");
        let figures =
            Figures { place, points, wins, draws, losses, forfeits, percent: line.percent() };
        Mark { name: name.to_owned(), figures: Some(figures), note }
    };
    let unmarked = results.plan.skipped.iter().map(|Skipped { name, cause }| Mark {
        name: name.clone(),
        figures: None,
        note: format!("It did not play: {cause}."),
    });
    results.standings().into_iter().map(mark).chain(unmarked).collect()
}

impl<'a> Record<'a> {
    fn of(results: &'a Results, ending: &Ending) -> Record<'a> {
        let plan = results.plan;
        let of_match = |played: &'a Played| MatchRecord {
            number: played.fixture.number,
            seats: played.fixture.seats.map(|contestant| plan.name(contestant)),
            moves: &played.moves,
            opening: played.opening,
            places: &played.outcome.places,
            reason: played
                .fault
                .as_ref()
                .map_or(json!(played.outcome.reason), |it| json!(it.cause)),
            forfeit: played.fault.as_deref(),
            steps: None,
        };
        Record {
            game: plan.rules.id,
            options: &plan.options,
            seed: plan.seed.into(),
            move_time_ms: plan.timing.told.as_millis(),
            complete: *ending == Ending::Complete,
            standings: results.standings(),
            strength: results.evidence().map(|evidence| Strength {
                share: evidence.all.share(),
                share_interval: evidence.interval(),
                elo: elo(evidence.all.share()),
                elo_interval: evidence.interval().map(elo),
            }),
            sprt: plan.sprt.zip(results.llr()).map(|(bounds, llr)| Test {
                bounds,
                llr,
                accepted: results.verdict(),
            }),
            matches: results.matches().map(of_match).collect(),
        }
    }
}
