//! What `arena` and `bot` share on the command line.

use std::io::Write;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use parlour_rules::catalog;

use crate::doors::programs::Lineup;
use crate::doors::text::harmless;

/// Enough for Java to compile a source file on a slow laptop.
pub const START_TIME: &str = "5s";
const LONGEST_SPAN: Duration = Duration::from_secs(24 * 3600);

pub fn board_games() -> PossibleValuesParser {
    let games = catalog::all().iter().filter(|rules| rules.is_board_game);
    PossibleValuesParser::new(games.map(|rules| rules.id))
}

pub fn span(text: &str) -> Result<Duration, &'static str> {
    let span = humantime::parse_duration(text).ok();
    let fits = |span: &Duration| (Duration::from_millis(1)..=LONGEST_SPAN).contains(span);
    span.filter(fits).ok_or("give a time with its unit, from 1ms to 24h, such as 100ms or 2s")
}

/// Says what a folder held beside programs, so that nobody is left out unseen.
pub fn prepare(read: impl FnOnce() -> Result<Lineup, String>) -> Result<Lineup, String> {
    // Each running program takes several, and macOS allows 256 at first.
    super::open_files::raise_limit();
    let lineup = read().map_err(|cause| harmless(&cause))?;
    lineup.skipped.iter().for_each(|it| remark(&format!("Skipping {}: {}.", it.name, it.cause)));
    Ok(lineup)
}

pub fn remark(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}
