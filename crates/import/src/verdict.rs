//! Takes the best reading of each part of a file, and says how sure that is.

use parlour_rules::alphabet::{Alphabet, UnknownLanguage};

use parlour_rules::wheel::Puzzle;

use crate::entries::Entries;
use crate::names::is_notes;
use crate::part::{Part, Separator};
use crate::reading::{CLOSE, NEAR, Reading, ranked};
use crate::report::{Entry, Found};
use crate::table::{MOST_ROWS, has_letters};
use crate::{
    Alternative, Cause, HintFault, Options, Report, SkipCause, SkipKind, Warning, language,
};

const MOST_ALTERNATIVES: usize = 2;
const SHOWN_PUZZLES: usize = 3;
/// When the best is not good, any that is behind by fewer points may be what was meant.
const FAR: f64 = 3.0 * CLOSE;
/// In rows. Each offer reads the whole file again, which a clean, long one is spared.
const LONGEST_WITH_OFFERS: usize = 5000;

/// `opened` has what is known from opening the file.
pub fn report(parts: &[Part], options: &Options, opened: &Report) -> Result<Report, Cause> {
    let (mut report, offers) = best(parts, options, opened)?;
    for options in offers {
        let Ok((other, _)) = best(parts, &options, opened) else { continue };
        let is_new = other.language != report.language || other.puzzles != report.puzzles;
        if is_new && !other.puzzles.is_empty() && report.alternatives.len() < MOST_ALTERNATIVES {
            let Report { mut puzzles, language, .. } = other;
            let count = puzzles.len();
            puzzles.truncate(SHOWN_PUZZLES);
            report.alternatives.push(Alternative { options, puzzles, count, language });
        }
    }
    Ok(report)
}

/// The best reading, and the options that choose its rivals.
fn best(
    parts: &[Part],
    options: &Options,
    opened: &Report,
) -> Result<(Report, Vec<Options>), Cause> {
    let mut report = opened.restarted(options);
    let is_list =
        |part: &&Part| part.aside.is_none() && !part.sheet().as_deref().is_some_and(is_notes);
    let main = parts.iter().rev().max_by_key(|part| (is_list(part), part.size()));
    let Some(main) = main else {
        report.language = told_language(options)?.unwrap_or(&Alphabet::all()[0]).tag;
        report.format = if report.format.is_empty() { "text" } else { report.format };
        return Ok((report, Vec::new()));
    };
    let (readings, size) = (ranked(main, options, None)?, main.size());
    let leader = &readings[0];
    let is_chosen = options.answer.is_some() || options.layout.is_some() || options.is_undivided();
    let mut is_sure = is_clear(&readings) && (leader.is_good() || is_chosen);
    let mut misfit = leader.misfit.clone();
    let mut entries = Entries::new(options, &mut report);
    for part in parts {
        if std::ptr::eq(part, main) {
            entries.read(part, leader, true)?;
        } else if !is_list(&part) && is_list(&main) {
            entries.pass_over(part, part.aside.clone().unwrap_or(SkipCause::NotesSheet))?;
        } else {
            let own = ranked(part, options, Some(leader))?;
            let is_minor = part.size() * 4 < size;
            if is_minor && leader.is_good() && !own[0].belongs_with(leader) {
                entries.leave_out(part)?;
            } else {
                entries.read(part, &own[0], false)?;
                is_sure &= is_minor || is_chosen || own[0].is_good();
                // Sheets can differ, so a choice need only fit one of them.
                misfit = misfit.filter(|_| own[0].misfit.is_some());
            }
        }
        if entries.entries.len() > MOST_ROWS {
            return Err(Cause::MANY_PUZZLES);
        }
    }
    if let Some(fault) = misfit {
        return Err(fault.into());
    }
    let Entries { mut entries, language: recorded, .. } = entries;
    if main.table.is_data {
        entries.sort_by_key(|entry| entry.row);
    }
    let told = told_language(options)?.or(recorded.as_deref().and_then(Alphabet::find));
    let (alphabet, languages) = match told {
        Some(alphabet) => (alphabet, Vec::new()),
        None => guessed_language(&entries, leader, &mut report)?,
    };
    report.judge(entries, alphabet)?;
    if report.format.is_empty() {
        report.format = format_of(&leader.shape.separator);
    }
    let lost = report
        .skipped
        .iter()
        .filter(|row| row.kind == SkipKind::Unplayable && has_letters(&row.text));
    let (lost, has_long_clues) = (
        lost.clone().count(),
        lost.filter(|row| {
            row.clue.as_ref().is_some_and(|clue| clue.chars().count() > Puzzle::LONGEST_CLUE)
        })
        .count(),
    );
    let is_whole = is_chosen || lost * 3 <= report.puzzles.len();
    let has_long_clues = !is_whole && has_long_clues * 2 > lost;
    report.sure = is_sure && is_whole && languages.is_empty() && !report.puzzles.is_empty();

    let reach = match (is_clear(&readings), is_sure) {
        (false, _) => NEAR,
        (true, false) => FAR,
        (true, true) if report.sure && size <= LONGEST_WITH_OFFERS => NEAR,
        (true, true) => 0.0,
    };
    let near: Vec<_> = readings
        .iter()
        .take_while(|one| leader.score - one.score < reach && one.misfit.is_none())
        .collect();
    let choosing = |reading: &Reading| reading.options(options, &near);
    // The sheets of a workbook may differ, and would not all be read as now under one choice.
    if parts.len() == 1 {
        report.options = choosing(leader);
    }
    let speaking =
        |one: &Alphabet| Options { language: Some(one.tag.to_owned()), ..report.options.clone() };
    let offers: Vec<_> = near
        .iter()
        .skip(1)
        .map(|one| choosing(one))
        .chain(
            has_long_clues
                .then(|| Options { clue: Some("none".to_owned()), ..report.options.clone() }),
        )
        .chain(languages.iter().map(|one| speaking(one)))
        .collect();
    if !languages.is_empty() {
        report.options = speaking(alphabet);
    }
    Ok((report, offers))
}

fn is_clear(readings: &[Reading]) -> bool {
    readings.get(1).is_none_or(|second| readings[0].score - second.score >= CLOSE)
}

fn told_language(options: &Options) -> Result<Option<&'static Alphabet>, HintFault> {
    let told = options.language.as_deref().map(Alphabet::look_up).transpose();
    told.map_err(|UnknownLanguage { language, known }| HintFault::Language { language, known })
}

/// With the languages that are nearly as likely, and would give other tiles.
fn guessed_language(
    entries: &[Entry],
    leader: &Reading,
    report: &mut Report,
) -> Result<(&'static Alphabet, Vec<&'static Alphabet>), Cause> {
    let puzzles = || {
        entries.iter().filter_map(|entry| match &entry.found {
            Found::Puzzle(puzzle) => Some(puzzle),
            Found::Other { .. } => None,
        })
    };
    let answers: Vec<_> = puzzles().map(|puzzle| puzzle.answer.as_str()).collect();
    let beside =
        puzzles().flat_map(|puzzle| [puzzle.clue.as_deref().unwrap_or_default(), &puzzle.category]);
    let header = leader.grid.header.iter().map(String::as_str).filter(|_| !leader.grid.is_data);
    let context: Vec<_> = header.chain(beside).filter(|text| !text.is_empty()).collect();
    let guess = language::guess(&answers, &context).map_err(|script| Cause::Script { script })?;
    if !guess.is_sure && !answers.is_empty() {
        report.warn(Warning::GuessedLanguage {
            name: guess.alphabet.name,
            language: guess.alphabet.tag,
        });
    }
    Ok((guess.alphabet, guess.rivals))
}

fn format_of(separator: &Separator) -> &'static str {
    match separator {
        Separator::Byte(b'\t') => "tsv",
        _ if separator.is_tabular() => "csv",
        _ => "text",
    }
}
