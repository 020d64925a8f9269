//! A word puzzle's board, as any game with one shows it.

use anstyle::Style;
use serde::Deserialize;
use serde_json::Value;

use crate::doors::text::{padded, styled, widest};

#[derive(Deserialize)]
pub struct Tiles {
    round: usize,
    rounds: usize,
    category: String,
    clue: Option<String>,
    tiles: Vec<Vec<String>>,
    #[serde(default)]
    runs_on: Vec<usize>,
    direction: String,
    used: Option<Vec<String>>,
}

impl Tiles {
    /// `round` is the game's word for one.
    pub fn draw(&self, round: &str) -> Vec<String> {
        let category = styled(&self.category, Style::new().bold());
        let mut lines = vec![format!("{round} {} of {}  {category}", self.round, self.rounds)];
        lines.extend(self.clue.iter().map(|clue| format!("Clue: {clue}")));
        lines.extend(self.puzzle());
        let used = self.used.iter().filter(|used| !used.is_empty());
        lines.extend(used.map(|used| format!("Called: {}", used.join(" "))));
        lines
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
}

/// The line for an action of a word game, such as `t`, `buy e` or `give up`.
pub fn spell(action: &Value) -> Option<String> {
    let detail = action["letter"].as_str().or(action["text"].as_str());
    Some(match (action["type"].as_str()?, detail) {
        ("call", Some(letter)) => letter.to_owned(),
        (verb, Some(detail)) => format!("{verb} {detail}"),
        (verb, None) => verb.replace('_', " "),
    })
}

/// How many tiles a letter has turned, in words.
pub fn found(count: usize) -> String {
    match count {
        0 => "there is none".to_owned(),
        1 => "there is one".to_owned(),
        _ => format!("there are {count}"),
    }
}
