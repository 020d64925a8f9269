//! Answers questions about four in a row, a line of JSON each, for `benches/bitbully/check.py`.
//!
//! - `{"ask": "move", "cols": [3, 3], "level": 5, "ms": 650}` gives the column that it plays.
//! - `{"ask": "review", "cols": [3, 3], "from": 0}` gives one judge's winner and line for each
//!   position that has at least `from` discs.

#[path = "../tests/board/mod.rs"]
#[allow(dead_code)]
mod board;

use std::error::Error;
use std::time::Duration;

use board::Table;
use parlour_engines::{Level, Verdict};
use parlour_rules::{PublicJson, Viewer};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Question {
    Move { cols: Vec<u8>, level: Level, ms: u64 },
    Review { cols: Vec<u8>, from: usize },
}

fn main() -> Result<(), Box<dyn Error>> {
    let (start, mut chance) =
        (Table::new("four-in-a-row", &json!({}))?, SmallRng::seed_from_u64(0));
    for line in std::io::stdin().lines() {
        let answer = match serde_json::from_str(&line?)? {
            Question::Move { cols, level, ms } => {
                let time = Duration::from_millis(ms);
                json!(after(&start, &cols).choice(level, time, &mut chance).as_ref().map(col))
            }
            Question::Review { cols, from } => review(&start, &cols, from).ok_or("no verdict")?,
        };
        println!("{answer}");
    }
    Ok(())
}

fn review(start: &Table, cols: &[u8], from: usize) -> Option<Value> {
    let (mut judge, mut appraisals) = (start.engine.judge()?, Vec::new());
    for discs in (from..=cols.len()).rev() {
        let view = after(start, &cols[..discs]).position.view(Viewer::SPECTATOR);
        let found = judge.appraise(&view, judge.effort().for_a_position)?;
        let winner = match found.verdict {
            Verdict::Win(seat) => Some(seat.index()),
            Verdict::Draw => None,
            Verdict::Open => return None,
        };
        let line: Vec<_> = found.line.iter().map(col).collect();
        appraisals.insert(0, json!({"winner": winner, "line": line, "nodes": found.nodes}));
    }
    Some(appraisals.into())
}

fn after(start: &Table, cols: &[u8]) -> Table {
    let drops: Vec<_> = cols.iter().map(|col| json!({"type": "drop", "col": col})).collect();
    start.after_all(&drops)
}

fn col(action: &PublicJson) -> Value {
    action.read::<Value>().map_or(Value::Null, |mut action| action["col"].take())
}
