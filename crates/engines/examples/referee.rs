//! The board games' rules and engines for a program in another language: a line in, a line of JSON out.
//!
//! | Line | Answer |
//! |---|---|
//! | `new GAME [OPTIONS]`, `play ACTION` | The open `actions`, and the first seat's `points` once it is over |
//! | `choose LEVEL MILLISECONDS` | The engine's `action`, which is not played |
//!
//! A bad line is answered with an `error`.

#[path = "../benches/arena/mod.rs"]
#[allow(dead_code)]
mod arena;

use std::error::Error;
use std::time::Duration;

use arena::Table;
use parlour_engines::Level;
use parlour_rules::Seat;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::{Value, json};

fn main() {
    let (mut table, mut chance) = (None, SmallRng::seed_from_u64(0));
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let answer = answer(line.trim(), &mut table, &mut chance);
        let answer = answer.unwrap_or_else(|error| json!({"error": error.to_string()}));
        println!("{answer}");
    }
}

fn answer(
    line: &str,
    table: &mut Option<Table>,
    chance: &mut SmallRng,
) -> Result<Value, Box<dyn Error>> {
    match (line.split_once(' '), table) {
        (Some(("new", rest)), table) => {
            let (game, options) = rest.split_once(' ').unwrap_or((rest, "{}"));
            Ok(state(table.insert(Table::new(game, &options.parse()?)?)))
        }
        (Some(("play", action)), Some(table)) => {
            table.act(&action.parse()?).map_err(|refusal| refusal.to_string())?;
            Ok(state(table))
        }
        (Some(("choose", rest)), Some(table)) => {
            let (level, time) = rest.split_once(' ').ok_or("choose LEVEL MILLISECONDS")?;
            let level = Level::try_from(level.parse::<i64>()?)?;
            Ok(json!({"action": table.choice(level, Duration::from_millis(time.parse()?), chance)}))
        }
        _ => Err("send `new GAME`, then `play ACTION` or `choose LEVEL MILLISECONDS`".into()),
    }
}

fn state(table: &Table) -> Value {
    json!({"actions": table.actions(), "points": table.points(Seat::FIRST)})
}
