//! Prints every position of tic-tac-toe that play can reach, with what the rules say of it, as
//! JSON. The browser tests hold the classroom page's own checks against it.

use std::collections::BTreeMap;

use parlour_rules::grid::{TicTacToe, View};
use parlour_rules::{Game, Input, Reason, Setup, Status, Viewer, catalog};
use serde_json::json;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = catalog::find(TicTacToe::ID).ok_or("no such game")?;
    let mut chance = rand::rng();
    let mut ahead = vec![rules.start(&json!({}), &Setup::new(2), &mut chance)?];
    let mut found = BTreeMap::new();
    while let Some(position) = ahead.pop() {
        let View { board, .. } = position.view(Viewer::SPECTATOR).read()?;
        let winner =
            match position.status() {
                Status::Over(outcome) if outcome.reason == Reason::Line => {
                    if outcome.places[0] == 1 { "X" } else { "O" }
                }
                _ => "",
            };
        let facts =
            json!({"rows": board, "winner": winner, "full": board.free_cells().count() == 0});
        if found.insert(board.symbols().collect::<String>(), facts).is_some() {
            continue;
        }
        for seat in position.status().to_act().iter() {
            for action in position.actions(seat) {
                let events = position.decide(Input::Act(seat, &action.read()?), &mut chance)?;
                ahead.push(position.after(&events));
            }
        }
    }
    println!("{}", json!(found.into_values().collect::<Vec<_>>()));
    Ok(())
}
