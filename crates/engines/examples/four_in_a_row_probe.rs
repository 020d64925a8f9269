//! Answers questions about four in a row, a line of JSON each, for `benches/bitbully/check.py`.
//!
//! - `{"ask": "move", "cols": [3, 3], "level": 5, "ms": 650}` gives the column that it plays.
//! - `{"ask": "review", "cols": [3, 3], "from": 0}` gives the winner and the line of each position
//!   that has at least `from` discs, and a better move where the one played is marked.

#[path = "../tests/board/mod.rs"]
#[allow(dead_code)]
mod board;

use std::error::Error;
use std::time::Duration;

use board::Table;
use parlour_engines::{Level, Verdict, analyse};
use parlour_rules::PublicJson;
use parlour_rules::grid::Move;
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
    let moves = Vec::from_iter(cols[from..].iter().map(|&col| Move { row: None, col }));
    let first = after(start, &cols[..from]).position;
    let mut findings = Vec::new();
    for found in analyse(start.engine.judge()?, &first, &moves) {
        let winner = match found.verdict {
            Verdict::Win(seat) => Some(seat.index()),
            Verdict::Draw => None,
            Verdict::Open => return None,
        };
        let line = Vec::from_iter(found.line.iter().map(|played| played.col));
        let mistake = found.flaw.filter(|flaw| flaw.after != found.verdict);
        let better = mistake.map(|flaw| flaw.better.col);
        findings.insert(0, json!({"winner": winner, "line": line, "better": better}));
    }
    Some(findings.into())
}

fn after(start: &Table, cols: &[u8]) -> Table {
    let drops: Vec<_> = cols.iter().map(|col| json!({"type": "drop", "col": col})).collect();
    start.after_all(&drops)
}

fn col(action: &PublicJson) -> Value {
    action.read::<Value>().map_or(Value::Null, |mut action| action["col"].take())
}
