//! Holds what was heard against what is stored.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::harness::{Client, Server, each};
use crate::table::{CLOCK_SECONDS, INCREMENT_SECONDS, Record};
use crate::{NAMES, quiz, tournament};

pub async fn check(server: &Server, records: &[Record], in_tournaments: usize) {
    let reader = server.stranger();
    assert_eq!(
        server.scratch.run("SELECT id FROM matches WHERE game <> 'solo-puzzle'").len(),
        records.len() + in_tournaments,
        "a match was made twice"
    );
    // Wins, draws and losses in rated matches.
    let mut tallies: BTreeMap<(String, &str), [u64; 3]> = BTreeMap::new();
    let (mut finished, mut notices) = (0, String::new());
    for Record { path, players, steps: acknowledged, heard } in records {
        let (stored, steps) =
            (reader.get(path).await.ok(), all(&reader, &format!("{path}/history")).await);
        assert_eq!(steps.len(), 2 + acknowledged, "a step was lost or made twice in {path}");
        assert_eq!(each(&json!(steps), "version"), json!(Vec::from_iter(1..=steps.len())));
        assert_eq!(
            steps[steps.len() - 1]["view"],
            stored["view"],
            "{path} does not replay to its snapshot"
        );
        for shown in heard {
            let step = &steps[shown["version"].as_u64().unwrap() as usize - 1];
            // A move that was lost and then repeated has the same view, but another time.
            assert_eq!(
                (&step["view"], &step["at"]),
                (&shown["view"], &shown["updated_at"]),
                "{path} told of a move that is not stored"
            );
        }
        if !stored["clock"].is_null() {
            check_clocks(&stored, &steps, heard);
        }
        notices += &each(&json!(steps), "notices").to_string();
        if stored["status"] == "cancelled" {
            continue;
        }
        finished += 1;
        let places = &stored["result"]["places"];
        for (seat, &player) in players.iter().enumerate().filter(|_| stored["rated"] == true) {
            let outcome = 1 + places[seat].as_i64().unwrap() - places[1 - seat].as_i64().unwrap();
            tallies
                .entry((stored["game"].as_str().unwrap().to_owned(), NAMES[player]))
                .or_default()[outcome as usize] += 1;
        }
    }

    assert!(!tallies.is_empty());
    for kind in ["taken_back", "draw_offered", "offer_declined"] {
        assert!(notices.contains(kind), "the run had no {kind}");
    }
    for ((game, name), tally) in tallies {
        let table = all(&reader, &format!("/rankings?game={game}")).await;
        let row = table.iter().find(|row| row["name"] == name).unwrap();
        assert_eq!(
            json!([row["wins"], row["draws"], row["losses"]]),
            json!(tally),
            "{name} in {game}"
        );
        let mut scores = all(&reader, &format!("/players/{name}/scores?game={game}")).await;
        scores.retain(|score| score["rated"] == true);
        assert_eq!(scores.len() as u64, tally.iter().sum::<u64>());
        assert!(
            scores.iter().any(|score| score["rating"] == row["rating"]),
            "no match gave {name} this rating"
        );
    }
    assert_eq!(
        server.scratch.run("SELECT match_id FROM scores").len(),
        2 * (finished + in_tournaments)
    );
}

pub async fn check_quizzes(server: &Server, host: &Client, records: &[quiz::Record]) {
    let stored = |sql| server.scratch.run(sql).len();
    assert_eq!(stored("SELECT id FROM quizzes"), records.len(), "a quiz was made twice");
    let attempts: usize = records.iter().map(quiz::Record::matches).sum();
    assert_eq!(stored("SELECT id FROM matches WHERE game = 'solo-puzzle'"), attempts);
    for record in records {
        record.check(host).await;
    }
}

/// Gives the number of their matches.
pub async fn check_tournaments(server: &Server, records: &[tournament::Record]) -> usize {
    let stored = server.scratch.run("SELECT id FROM tournaments");
    assert_eq!(stored.len(), records.len(), "a tournament was made twice");
    let mut matches = 0;
    for record in records {
        matches += record.check(&server.stranger()).await;
    }
    matches
}

/// Each seat has gained one increment for each of its moves that stands, and what anyone was told
/// of a clock that was not running is what is stored.
fn check_clocks(stored: &Value, steps: &[Value], heard: &[Value]) {
    let mut movers = Vec::new();
    for step in steps {
        for notice in step["notices"].as_array().unwrap() {
            match notice["type"].as_str().unwrap() {
                "placed" => movers.push(notice["seat"].clone()),
                "taken_back" => {
                    movers.truncate(movers.len() - notice["moves"].as_u64().unwrap() as usize)
                }
                _ => {}
            }
        }
        for seat in 0..2 {
            let moves = movers.iter().filter(|&mover| mover == seat).count() as i64;
            let granted = (CLOCK_SECONDS + moves * INCREMENT_SECONDS) * 1000;
            let spent = granted - step["remaining_ms"][seat].as_i64().unwrap();
            assert!(
                (0..INCREMENT_SECONDS * 1000).contains(&spent),
                "{spent} ms in {}",
                stored["id"]
            );
        }
    }
    for told in heard.iter().chain([stored]) {
        let step = &steps[told["version"].as_u64().unwrap() as usize - 1];
        for seat in (0..2).filter(|&seat| told["to_act"][0] != seat) {
            assert_eq!(told["clock"]["remaining_ms"][seat], step["remaining_ms"][seat]);
        }
    }
}

async fn all(reader: &Client, route: &str) -> Vec<Value> {
    let (route, mut items) =
        (format!("{route}{}limit=200", if route.contains('?') { '&' } else { '?' }), Vec::new());
    let mut page = reader.get(&route).await.ok();
    loop {
        items.append(page["items"].as_array_mut().unwrap());
        let Some(cursor) = page["next"].as_str() else { return items };
        page = reader.get(&format!("{route}&cursor={cursor}")).await.ok();
    }
}
