//! The puzzle and the scores.

use parlour_rules::Seat;
use parlour_rules::wheel::Points;
use serde::Deserialize;

use crate::doors::terminal::games::tiles::Tiles;
use crate::doors::terminal::players::{self, Players};
use crate::doors::text::{padded, widest};

/// Only what is drawn, so that a view with a new phase or wedge can still be read.
#[derive(Deserialize)]
pub struct Board {
    #[serde(flatten)]
    tiles: Tiles,
    round_scores: Vec<Points>,
    banked: Vec<Points>,
    out: Vec<Seat>,
}

impl Board {
    pub fn draw(&self, players: &Players) -> String {
        let mut lines = self.tiles.draw("Round");
        lines.extend(self.scores(players));
        lines.join("\n")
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
