//! Tunes the search's settings by SPSA: it nudges all of them at random, plays the nudge against its
//! opposite, and moves towards the winner.

use std::collections::BTreeMap;

use parlour_engines::gomoku::five::{Knowledge, Search, Settings, Table};
use parlour_engines::gomoku::{FORCED, Position};
use rand::RngExt;
use rand::rngs::SmallRng;
use serde_json::json;

use crate::self_play::{LONGEST, limits, opening, set_up};

/// A nudge is this share of a setting's first value, and at least 1.
const NUDGE: f32 = 0.3;
/// The share of a nudge by which a pair of wins moves the settings, at the start.
const PACE: f32 = 0.04;
const LEVEL: i32 = 90;

type Values = BTreeMap<String, f32>;

pub fn tune(network: &[u8], pairs: usize, nodes: u64, chance: &mut SmallRng) {
    let first: Values = serde_json::from_value(json!(Settings::CHOSEN)).expect("numbers");
    let mut values = first.clone();
    let mut players = [(); 2].map(|()| Knowledge::new(network));
    for pair in 1..=pairs {
        let nudge =
            |value: &f32| (value * NUDGE).max(1.0) * if chance.random() { 1.0 } else { -1.0 };
        let nudges = Vec::from_iter(first.values().map(nudge));
        for (player, sign) in players.iter_mut().zip([1.0, -1.0]) {
            player.settings = rounded(moved(&values, &nudges, sign), chance);
        }
        let start = set_up(15, &opening(15, LEVEL, &players[0], chance));
        let [plus, minus] = &players;
        let lead =
            play(&start, [plus, minus], nodes, chance) - play(&start, [minus, plus], nodes, chance);
        let pace = PACE * (1.0 - 0.8 * pair as f32 / pairs as f32);
        values = moved(&values, &nudges, pace * lead);
        if pair % 200 == 0 || pair == pairs {
            println!("{pair} pairs: {values:.1?}");
        }
    }
}

fn moved(values: &Values, nudges: &[f32], share: f32) -> Values {
    let pairs = values.iter().zip(nudges);
    pairs.map(|((name, value), nudge)| (name.clone(), (value + share * nudge).max(0.0))).collect()
}

/// Up or down by lot, so that a fraction counts too.
fn rounded(values: Values, chance: &mut SmallRng) -> Settings {
    let round = |(name, value): (String, f32)| (name, (value + chance.random::<f32>()) as i32);
    let whole = BTreeMap::from_iter(values.into_iter().map(round));
    serde_json::from_value(json!(whole)).expect("the same fields")
}

/// The first seat's points.
fn play(start: &Position, players: [&Knowledge; 2], nodes: u64, chance: &mut SmallRng) -> f32 {
    let (mut position, mut tables) = (start.clone(), [(); 2].map(|()| Table::new(1 << 20)));
    for _ in 0..LONGEST {
        let side = position.mover.index();
        let search = Search::new(&position, players[side], &mut tables[side], limits(nodes));
        let report = search.run(chance).expect("a free cell");
        if report.score.abs() > FORCED {
            return f32::from((report.score > 0) == (side == 0));
        }
        position.play(report.cell);
    }
    0.5
}
