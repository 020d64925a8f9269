//! The puzzle and the scores.

use anstyle::Style;
use parlour_rules::Seat;
use parlour_rules::wheel::Points;
use serde::Deserialize;

use crate::doors::terminal::players::{self, Players};
use crate::doors::terminal::text::{padded, styled, widest};

/// Only what is drawn, so that a view with a new phase or wedge can still be read.
#[derive(Deserialize)]
pub struct Board {
    round: usize,
    rounds: usize,
    category: String,
    clue: Option<String>,
    tiles: Vec<Vec<String>>,
    #[serde(default)]
    runs_on: Vec<usize>,
    direction: String,
    used: Option<Vec<String>>,
    round_scores: Vec<Points>,
    banked: Vec<Points>,
    out: Vec<Seat>,
}

impl Board {
    pub fn draw(&self, players: &Players) -> String {
        let category = styled(&self.category, Style::new().bold());
        let mut lines = vec![format!("Round {} of {}  {category}", self.round, self.rounds)];
        lines.extend(self.clue.iter().map(|clue| format!("Clue: {clue}")));
        lines.extend(self.puzzle());
        let used = self.used.iter().filter(|used| !used.is_empty());
        lines.extend(used.map(|used| format!("Called: {}", used.join(" "))));
        lines.extend(self.scores(players));
        lines.join("\n")
    }

    fn puzzle(&self) -> Vec<String> {
        let tile_width = widest(self.tiles.iter().flatten());
        let longest = self.tiles.iter().map(Vec::len).max().unwrap_or(0);
        let framed = |(at, row): (usize, &Vec<String>)| {
            let mut cells = vec![""; (longest - row.len()) / 2];
            cells.extend(row.iter().map(String::as_str));
            cells.resize(longest, "");
            if self.direction == "rtl" {
                cells.reverse();
            }
            let tile = |face: &str| {
                let style = if face.is_empty() { Style::new() } else { Style::new().bold() };
                padded(face, tile_width, style) + " "
            };
            let note = if self.runs_on.contains(&at) { " the word continues" } else { "" };
            format!("| {}|{note}", cells.into_iter().map(tile).collect::<String>())
        };
        let edge = format!("+{}+", "-".repeat(longest * (tile_width + 1) + 1));
        let rows = self.tiles.iter().enumerate().map(framed);
        [edge.clone()].into_iter().chain(rows).chain([edge]).collect()
    }

    fn scores(&self, players: &Players) -> Vec<String> {
        let width = widest(&players.names);
        let line = |(seat, (score, bank)): (Seat, (&Points, &Points))| {
            let name = padded(players.plain_name(seat), width, players::style(seat));
            let note = match (self.out.contains(&seat), players.is_party) {
                (false, _) => "",
                (true, false) => "  resigned",
                (true, true) => "  taken out",
            };
            format!("{name}  round {score:<6} bank {bank}{note}")
        };
        players.seats().zip(self.round_scores.iter().zip(&self.banked)).map(line).collect()
    }
}
