//! The results as text: standings, a cross table and, for two players, who is stronger.

use anstyle::Style;

use super::Ending;
use super::evidence::Evidence;
use super::results::{Results, Standing};
use super::statistics::{ERROR_RATE, Hypothesis, Sprt, elo};
use crate::doors::text::{counted, duration, padded, widest};

pub fn text(results: &Results, ending: &Ending) -> String {
    let (plan, standings) = (results.plan, results.standings());
    let (count, time) = (results.matches().len(), duration(plan.timing.told));
    let openings = if plan.has_openings { "random openings" } else { "no openings" };
    let (game, matches) = (plan.rules.id, counted(count, "match", "matches"));
    let stop = if *ending == Ending::Interrupted { " (stopped early)" } else { "" };
    let mut parts =
        vec![format!("{game}: {matches}{stop}, {time} a move, {openings}, seed {}", plan.seed)];
    if count > 0 {
        let mut notes = vec![first_movers(results)];
        notes.extend(results.evidence().map(|evidence| strength(results, &evidence)));
        notes.extend(plan.sprt.map(|test| verdict(results, test)));
        notes.extend(warning(results));
        notes.extend(
            plan.skipped.iter().map(|it| format!("{} did not play: {}.", it.name, it.cause)),
        );
        parts.extend([
            standings_table(&standings),
            cross_table(results, &standings),
            notes.join("\n"),
        ]);
    }
    parts.join("\n\n") + "\n"
}

fn standings_table(standings: &[Standing]) -> String {
    let header = ["Place", "Name", "Points", "Share", "Wins", "Draws", "Losses", "Forfeits"];
    let row = |line: &Standing| {
        let share = line.percent().map(|percent| format!("{percent:.1}%")).unwrap_or_default();
        let counts =
            [line.wins, line.draws, line.losses, line.forfeits as u32].map(|it| it.to_string());
        let start = [line.place.to_string(), line.name.to_owned(), line.points.to_string(), share];
        [start, counts].concat()
    };
    table(
        [header.map(String::from).into()].into_iter().chain(standings.iter().map(row)).collect(),
        "  ",
    )
}

/// Each row has its player's points against the player of each column.
fn cross_table(results: &Results, standings: &[Standing]) -> String {
    let tallies = results.tallies();
    let cell = |own: usize, other: usize| match tallies.get(&[own.min(other), own.max(other)]) {
        Some(tally) => (f64::from(tally.halves()[usize::from(own > other)]) / 2.0).to_string(),
        None => if own == other { "-" } else { "" }.to_owned(),
    };
    let numbers = (1..=standings.len()).map(|number| number.to_string());
    let header = [String::new(), "Points against".to_owned()].into_iter().chain(numbers.clone());
    let rows = numbers.zip(standings).map(|(number, line)| {
        let cells = standings.iter().map(|other| cell(line.contestant, other.contestant));
        [number, line.name.to_owned()].into_iter().chain(cells).collect()
    });
    table(
        [header.collect()].into_iter().chain(rows).collect(),
        if standings.len() > 12 { " " } else { "  " },
    )
}

/// The second column holds names. The others hold figures, and are set to the right.
fn table(rows: Vec<Vec<String>>, gap: &str) -> String {
    let widths =
        Vec::from_iter((0..rows[0].len()).map(|at| widest(rows.iter().map(|row| &row[at]))));
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(at, (cell, &width))| match at {
            1 => padded(cell, width, Style::new()),
            _ => format!("{cell:>width$}"),
        });
        Vec::from_iter(cells).join(gap).trim_end().to_owned()
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}

fn first_movers(results: &Results) -> String {
    let points: f64 = results.matches().filter_map(|it| it.points_of(it.fixture.seats[0])).sum();
    format!(
        "Whoever moved first took {:.1}% of the points.",
        100.0 * points / results.matches().len() as f64
    )
}

fn strength(results: &Results, evidence: &Evidence) -> String {
    let (share, [low, high]) = (evidence.all.share(), evidence.interval());
    let signed = |share| match elo(share) {
        endless if endless.is_infinite() => if endless > 0.0 { "+∞" } else { "-∞" }.to_owned(),
        difference => format!("{:+}", difference.round() as i64),
    };
    format!(
        "{} took {:.1}% against {} (95% interval: {:.1}% to {:.1}%).\n\
         Elo difference: {} (95% interval: {} to {}).",
        results.plan.name(0),
        100.0 * share,
        results.plan.name(1),
        100.0 * low,
        100.0 * high,
        signed(share),
        signed(low),
        signed(high),
    )
}

fn verdict(results: &Results, Sprt { elo0, elo1 }: Sprt) -> String {
    let name = results.plan.name(0);
    let finding = match results.verdict() {
        Some(Hypothesis::H1) => format!("H1 accepted: {name}'s lead is more than {elo0} Elo"),
        Some(Hypothesis::H0) => format!("H0 accepted: {name}'s lead is less than {elo1} Elo"),
        None if results.is_test_over() => "not settled, since the matches only repeat".to_owned(),
        None => "not settled yet".to_owned(),
    };
    let (llr, bound, rate) = (results.llr().unwrap_or_default(), Sprt::bound(), 100.0 * ERROR_RATE);
    format!(
        "SPRT of {elo0} against {elo1} Elo, {finding} (LLR {llr:.2}, bounds ±{bound:.2}, errors {rate}%)."
    )
}

fn warning(results: &Results) -> Option<String> {
    let (repeats, count) = (results.repeats(), results.matches().len());
    let remedy = if results.plan.has_openings { "" } else { " Try --openings random." };
    (4 * repeats > count).then(|| {
        format!("{repeats} of the {count} matches repeat an earlier one move for move, and so say little.{remedy}")
    })
}
