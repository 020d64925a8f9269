use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::*;

fn options(preset: &str) -> Value {
    let puzzles = ["Marzipan biscuits with cinnamon", "Hot soup", "Jukebox", "Quiz"]
        .map(|answer| json!({"answer": answer}));
    json!({"preset": preset, "rounds": 1, "wedges": [500], "puzzles": puzzles})
}

fn plain(kind: &str) -> Value {
    json!({"type": kind})
}

fn sizes(shown: &Value) -> Vec<usize> {
    shown["seats"]
        .as_array()
        .unwrap()
        .iter()
        .map(|seat| seat["members"].as_array().unwrap().len())
        .collect()
}

#[tokio::test]
async fn sixty_phones_join_at_once_in_even_teams_and_one_buzz_wins() {
    let server = Server::start();
    let party = Party::gather(&server, 4, 60, options("party")).await;
    let late = server.guest("Late").await;
    late.post(&format!("{}/join", party.path), json!({})).await.problem(409, "match_full");
    let started = party.direct("start").await;
    assert_eq!((sizes(&started), &started["rated"]), (vec![15; 4], &json!(false)));

    let answers =
        join_all(party.phones.iter().map(|phone| phone.act(&party.path, plain("buzz")))).await;
    let (won, lost): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 200);
    assert_eq!(won.len(), 1);
    lost.iter().for_each(|answer| drop(answer.problem(409, "not_your_turn")));

    party.phones[59].post(&format!("{}/leave", party.path), json!({})).await.ok();
    assert_eq!(
        late.post(&format!("{}/join", party.path), json!({})).await.ok()["your_seats"],
        json!([3])
    );
}

#[tokio::test]
async fn a_participant_can_only_leave_and_only_the_hosts_own_route_has_the_answer() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 2, options("classic")).await;
    let (phone, path) = (&party.phones[0], &party.path);
    party.direct("start").await;
    for (route, body) in [
        ("host-actions", json!({"action": plain("undo")})),
        ("host-actions", json!({"action": plain("end")})),
        ("actions", json!({"action": plain("continue")})),
        ("actions", json!({"action": plain("give_up")})),
        ("actions", json!({"action": plain("spin"), "seat": 1})),
        ("cancel", json!({})),
        ("resign", json!({})),
        ("rematch", json!({})),
        ("host-link", json!({})),
    ] {
        phone.post(&format!("{path}/{route}"), body).await.problem(403, "forbidden");
    }
    phone.get(&format!("{path}/host")).await.problem(403, "forbidden");
    party.try_to(plain("juggle")).await.problem(400, "invalid_request");
    assert_eq!(
        party.host.get(&format!("{path}/host")).await.ok()["answer"],
        "Marzipan biscuits with cinnamon"
    );
    let heard = party.host.listen(path).await.unwrap().next("match").await;
    for shown in
        [heard, party.direct("pause").await, party.host.get(&format!("{path}/history")).await.ok()]
    {
        assert!(!shown.to_string().to_lowercase().contains("marzipan"));
    }
}

#[tokio::test]
async fn undo_goes_back_step_by_step_across_a_solve_and_keeps_latecomers() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 0, options("classic")).await;
    let play = async |action: Value| {
        party
            .host
            .post(&format!("{}/actions", party.path), json!({"action": action, "seat": 0}))
            .await
            .ok()
    };
    let mut views = vec![party.direct("start").await["view"].take()];
    views.push(play(plain("spin")).await["view"].take());
    views.push(play(json!({"type": "call", "letter": "N"})).await["view"].take());
    assert_eq!(party.direct("accept_solve").await["status"], "playing");
    server.guest("Late").await.post(&format!("{}/join", party.path), json!({"seat": 1})).await.ok();
    for earlier in views.iter().rev() {
        let undone = party.direct("undo").await;
        assert_eq!(
            (&undone["view"], sizes(&undone), &undone["party"]["paused"]),
            (earlier, vec![0, 1], &json!(true))
        );
    }
    party.try_to(plain("undo")).await.problem(422, "illegal_action");
    let history = party.host.get(&format!("{}/history", party.path)).await.ok();
    assert_eq!(history["items"][4]["view"]["banked"], json!([2000, 0]), "history is never edited");
}

#[tokio::test]
async fn undo_passes_over_tile_steps_and_a_toss_up_goes_on_after_a_restart() {
    let mut server = Server::start();
    let party = Party::gather(&server, 2, 2, options("party")).await;
    party.direct("start").await;
    party.phones[0].act(&party.path, plain("buzz")).await.ok();
    party.direct("reject_solve").await;
    server.restart();
    let mut socket = party.host.listen(&party.path).await.unwrap();
    socket.until(|shown| shown["notices"][0]["type"] == "tile_turned").await;
    let undone = party.direct("undo").await;
    assert_eq!((&undone["view"]["phase"], &undone["deadline"]), (&json!("buzzed"), &Value::Null));
    assert!(party.direct("resume").await["deadline"].is_string());
}

#[tokio::test]
async fn a_teams_turn_can_rotate_among_its_members() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 4, options("classic")).await;
    party.try_to(json!({"type": "rotate", "rotate": true})).await.ok();
    party.direct("start").await;
    let mut movers = Vec::new();
    for _ in 0..2 {
        let spins =
            join_all(party.phones[..2].iter().map(|phone| phone.act(&party.path, plain("spin"))))
                .await;
        movers.push(spins.iter().position(|answer| answer.status == 200).unwrap());
        spins[1 - movers[movers.len() - 1]].problem(409, "not_your_turn");
        party.direct("skip_turn").await;
        party.direct("skip_turn").await;
    }
    assert_ne!(movers[0], movers[1]);
}

#[tokio::test]
async fn the_host_renames_removes_locks_adds_a_phone_and_plays_again_under_the_same_code() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 2, options("classic")).await;
    let (path, shown) = (&party.path, party.direct("start").await);
    let [first, second] = [0, 1].map(|seat| shown["seats"][seat]["members"][0]["id"].clone());
    party.try_to(json!({"type": "rename", "player": first, "name": "Polite"})).await.ok();
    party.phones[0].call("PATCH", "/me", json!({"name": "Rude"})).await.ok();
    party.try_to(json!({"type": "remove", "player": second})).await.ok();
    party.phones[1].post(&format!("{path}/join"), json!({})).await.problem(403, "forbidden");

    let (code, phone) = (
        format!("/codes/{}", shown["code"].as_str().unwrap().to_lowercase()),
        server.guest("Phone").await,
    );
    party.direct("lock").await;
    phone.get(&code).await.problem(409, "match_full");
    phone.post(&format!("{path}/join"), json!({})).await.problem(409, "match_full");
    party.direct("unlock").await;

    let link = party.host.post(&format!("{path}/host-link"), json!({})).await.ok();
    phone.post(&format!("{path}/hosts"), link.clone()).await.ok();
    party.phones[0].post(&format!("{path}/hosts"), link).await.problem(404, "not_found");
    assert_eq!(
        phone.post(&format!("{path}/host-actions"), json!({"action": plain("end")})).await.ok()["status"],
        "finished"
    );

    let again = party.direct("play_again").await;
    assert_eq!(
        (&again["code"], &again["status"], sizes(&again)),
        (&shown["code"], &json!("open"), vec![1, 0])
    );
    assert_eq!(again["seats"][0]["members"][0]["name"], "Polite");
    assert_eq!(phone.get(&code).await.ok()["id"], again["id"]);
}
