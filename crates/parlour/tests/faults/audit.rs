//! Holds what was heard against what is stored.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::NAMES;
use crate::harness::{Client, Server, each};
use crate::table::Record;

pub async fn check(server: &Server, records: &[Record]) {
    let reader = server.stranger();
    assert_eq!(
        server.scratch.run("SELECT id FROM matches").len(),
        records.len(),
        "a match was made twice"
    );
    // Wins, draws and losses in rated matches.
    let mut tallies: BTreeMap<(String, &str), [u64; 3]> = BTreeMap::new();
    for Record { path, players, moves, heard } in records {
        let (stored, steps) =
            (reader.get(path).await.ok(), all(&reader, &format!("{path}/history")).await);
        assert_eq!(steps.len(), 2 + moves, "a move was lost or made twice in {path}");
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
        let places = &stored["result"]["places"];
        for (seat, &player) in players.iter().enumerate().filter(|_| stored["rated"] == true) {
            let outcome = 1 + places[seat].as_i64().unwrap() - places[1 - seat].as_i64().unwrap();
            tallies
                .entry((stored["game"].as_str().unwrap().to_owned(), NAMES[player]))
                .or_default()[outcome as usize] += 1;
        }
    }

    assert!(!tallies.is_empty());
    for ((game, name), tally) in tallies {
        let table = all(&reader, &format!("/rankings?game={game}")).await;
        let row = table.iter().find(|row| row["name"] == name).unwrap();
        assert_eq!(
            json!([row["wins"], row["draws"], row["losses"]]),
            json!(tally),
            "{name} in {game}"
        );
        let scores = all(&reader, &format!("/players/{name}/scores?game={game}")).await;
        assert_eq!(scores.len() as u64, tally.iter().sum::<u64>());
        assert!(
            scores.iter().any(|score| score["rating"] == row["rating"]),
            "no match gave {name} this rating"
        );
    }
    assert_eq!(server.scratch.run("SELECT match_id FROM scores").len(), 2 * records.len());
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
