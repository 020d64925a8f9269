//! The gomoku engine with other settings, as a program for `parlour arena`. It plays five or more.
//!
//! `gomoku_variant [nodes=NUMBER] [network=FILE] [SETTING=NUMBER…]`. With `nodes` it ignores the clock, and
//! plays the same on any machine. It logs each search's depth, nodes and time.

use std::time::{Duration, Instant};

use parlour_engines::gomoku::five::{Knowledge, Search, Settings, Table};
use parlour_engines::gomoku::{Limits, Position};
use parlour_rules::grid::Goal;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;

const USAGE: &str = "gomoku_variant [nodes=NUMBER] [network=FILE] [SETTING=NUMBER…]";
const TABLE_BYTES: usize = 4 << 20;

fn main() {
    let (knowledge, nodes) = variant(std::env::args().skip(1));
    let (mut table, mut chance) = (Table::new(TABLE_BYTES), SmallRng::seed_from_u64(0));
    let mut before: Option<Position> = None;
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let (began, words) = (Instant::now(), Vec::from_iter(line.split(' ')));
        let time = Duration::from_millis(words[2].parse().expect("milliseconds"));
        let limits =
            nodes.map_or(Limits { time, ..Limits::NONE }, |nodes| Limits { nodes, ..Limits::NONE });
        let mut position = read(words[3], before.as_ref());
        let report = Search::new(&position, &knowledge, &mut table, limits).run(&mut chance);
        let report = report.expect("a free cell");
        let micros = began.elapsed().as_micros();
        eprintln!(
            "depth {} score {} nodes {} micros {micros}",
            report.depth, report.score, report.nodes
        );
        println!("{},{}", report.cell.row, report.cell.col);
        position.play(report.cell);
        before = Some(position);
    }
}

/// `before` is the position after its own last move. Move ordering looks at the latest stones.
fn read(board: &str, before: Option<&Position>) -> Position {
    let view = json!({"board": Vec::from_iter(board.split('/')), "goal": Goal::of(5), "lines": []});
    let mut position =
        Position::of(&serde_json::from_value(view).expect("a board")).expect("a size");
    if let Some(before) = before {
        let reply = before.free().find(|&cell| position.stone(cell).is_some());
        position.recent = [reply, before.recent[0]];
    }
    position
}

fn variant(changes: impl Iterator<Item = String>) -> (Knowledge, Option<u64>) {
    let (mut network, mut nodes) = (Knowledge::TRAINED.to_vec(), None);
    let mut settings = json!(Settings::CHOSEN);
    for change in changes {
        match change.split_once('=') {
            None => panic!("{USAGE}"),
            Some(("network", file)) => network = std::fs::read(file).expect("a network's file"),
            Some(("nodes", number)) => nodes = Some(number.parse().expect(USAGE)),
            Some((name, number)) => {
                *settings.get_mut(name).expect("a field of Settings") =
                    number.parse().expect(USAGE);
            }
        }
    }
    let mut variant = Knowledge::new(&network);
    variant.settings = serde_json::from_value(settings).expect(USAGE);
    (variant, nodes)
}
