use std::collections::HashSet;

use serde_json::{Value, json};

use crate::harness::*;

pub fn wheel(second: &str, options: Value) -> Value {
    json!({"game": "wheel", "seats": [{"kind": "me"}, {"kind": second}], "options": options})
}

pub fn puzzles(answers: &[&str]) -> Value {
    answers.iter().map(|answer| json!({"category": "Thing", "answer": answer})).collect()
}

pub fn solve(text: &str) -> Value {
    json!({"type": "solve", "text": text})
}

#[tokio::test]
async fn no_answer_reaches_anyone_before_it_is_solved() {
    let server = Server::start();
    let answers = ["quartz vixen", "jumbo kayak", "fudge whisk"];
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let options = json!({"rounds": 2, "wedges": [500], "puzzles": puzzles(&answers)});
    let path = ada.create(wheel("open", options)).await;
    let mut socket = server.stranger().listen(&path).await.unwrap();
    let mut said = socket.next("match").await.to_string();
    bob.post(&format!("{path}/join"), json!({})).await.ok();

    let script = [
        (&ada, json!({"type": "spin"}), 0),
        (&ada, json!({"type": "call", "letter": "a"}), 0),
        (&ada, json!({"type": "call", "letter": "z"}), 0),
        (&ada, solve("wrong"), 0),
        (&bob, solve(""), 0),
        (&bob, solve("Quartz  Vixen!"), 1),
        (&ada, json!({"type": "continue"}), 1),
        (&bob, solve("jumbo kayak"), 2),
    ];
    let mut heard = 0;
    for (player, action, solved) in script {
        said += &player.act(&path, action).await.text;
        for reader in [&ada, &bob, &server.stranger()] {
            for route in [path.clone(), format!("{path}/history"), "/matches".to_owned()] {
                said += &reader.get(&route).await.text;
            }
            said += &reader.page(&path.replace("/matches", "/m")).await.text;
        }
        let version = ada.get(&path).await.ok()["version"].as_i64().unwrap();
        while heard < version {
            let shown = socket.next("match").await;
            heard = shown["version"].as_i64().unwrap();
            said += &shown.to_string();
        }
        let all = (said.clone() + &server.log()).to_lowercase();
        for (index, answer) in answers.iter().enumerate() {
            assert_eq!(
                answer.split(' ').any(|word| all.contains(word)),
                index < solved,
                "{answer}"
            );
        }
    }
    assert_eq!(ada.get(&path).await.ok()["result"], json!({"places": [1, 1], "reason": "score"}));
}

#[tokio::test]
async fn a_player_meets_no_puzzle_again_until_the_pack_is_used_up() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let mut met = HashSet::new();
    // The pack has 148, and a new guest makes each match, so it is the joiner's memory that counts.
    for _ in 0..7 {
        let host = server.guest("Bob").await;
        let path = host.create(wheel("open", json!({"language": "fr", "rounds": 20}))).await;
        let mut shown = ada.post(&format!("{path}/join"), json!({})).await.ok();
        while shown["status"] == "playing" {
            let player = if shown["to_act"][0] == 0 { &host } else { &ada };
            let next = if shown["view"]["phase"] == "round_over" { "continue" } else { "give_up" };
            shown = player.act(&path, json!({"type": next})).await.ok();
            if let Some(answer) = shown["notices"][1]["answer"].as_str() {
                assert!(met.insert(answer.to_owned()), "{answer} came again");
            }
        }
    }
    assert_eq!(met.len(), 140);
}

#[tokio::test]
async fn a_refused_letter_and_unplayable_options_name_their_cause_on_sqlite() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let refused = ada.post("/matches", wheel("local", json!({"language": "tlh"}))).await;
    assert!(refused.problem(400, "invalid_request").contains("language"));

    let path = ada.create(wheel("local", json!({"wedges": [500]}))).await;
    let spun = ada.act(&path, json!({"type": "spin"})).await.ok();
    let vowel = ada.act(&path, json!({"type": "call", "letter": "e"})).await;
    assert!(vowel.problem(422, "illegal_action").contains("vowel"));
    assert_eq!(ada.get(&path).await.ok(), spun);
}
