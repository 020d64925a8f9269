use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn two_guests_meet_by_room_code_and_play_to_a_win() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let open = ada.post("/matches", tic_tac_toe("me", "open")).await.created();
    let (id, code) = (open["id"].as_str().unwrap(), open["code"].as_str().unwrap());
    assert_eq!(open["url"], format!("{}/m/{id}", server.url));
    assert_eq!((&open["status"], &open["to_act"]), (&json!("open"), &json!([])));
    assert_eq!(each(&open["seats"], "name"), json!(["Ada", null]));
    assert_eq!(bob.get(&format!("/codes/{}", code.to_lowercase())).await.ok()["id"], id);

    let path = format!("/matches/{id}");
    let joined = bob.post(&format!("{path}/join"), json!({})).await.ok();
    assert_eq!((&joined["status"], &joined["your_seats"]), (&json!("playing"), &json!([1])));
    assert_eq!(joined["legal_actions"], json!([]));
    assert_eq!(bob.post(&format!("{path}/join"), json!({})).await.ok(), joined);
    assert_eq!(ada.get(&path).await.ok()["legal_actions"].as_array().unwrap().len(), 9);

    let won = play([&ada, &bob], &path, X_WINS).await;
    assert_eq!(won["status"], "finished");
    bob.get(&format!("/codes/{code}")).await.problem(404, "not_found");
    assert_eq!(won["view"]["board"], json!(["XXX", "OO.", "..."]));
    assert_eq!(won["result"], json!({"places": [1, 2], "reason": "line"}));
    assert_eq!(won["notices"][0], json!({"type": "placed", "seat": 0, "row": 0, "col": 2}));
}

#[tokio::test]
async fn one_device_plays_both_seats_to_a_draw() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let seats = json!([{"kind": "me"}, {"kind": "local", "name": "Gran"}]);
    let path = ada.create(json!({"game": "tic-tac-toe", "seats": seats})).await;
    let cells = [(0, 0), (1, 1), (0, 1), (0, 2), (2, 0), (1, 0), (1, 2), (2, 1), (2, 2)];
    let drawn = play([&ada, &ada], &path, &cells).await;
    assert_eq!(drawn["your_seats"], json!([0, 1]));
    assert_eq!(each(&drawn["seats"], "name"), json!(["Ada", "Gran"]));
    assert_eq!(drawn["result"], json!({"places": [1, 1], "reason": "draw"}));
}

#[tokio::test]
async fn the_best_computer_opens_and_beats_careless_play() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let seats = json!([{"kind": "computer", "level": 5}, {"kind": "me"}]);
    let path = ada.create(json!({"game": "tic-tac-toe", "seats": seats})).await;
    let mut shown = ada.get(&path).await.ok();
    while shown["status"] == "playing" {
        shown = match shown["legal_actions"].get(0) {
            Some(action) => ada.act(&path, action.clone()).await.ok(),
            None => ada.get(&format!("{path}?after={}", shown["version"])).await.ok(),
        };
    }
    assert_eq!(shown["result"]["places"][0], 1);
}

#[tokio::test]
async fn resigning_loses_and_cancelling_gives_no_result() {
    let server = Server::start();
    let (_, bob, path) = duel(&server).await;
    let resigned = bob.post(&format!("{path}/resign"), json!({})).await.ok();
    assert_eq!(resigned["result"], json!({"places": [1, 2], "reason": "resignation"}));
    bob.post(&format!("{path}/cancel"), json!({})).await.problem(409, "match_over");

    let (ada, bob, path) = duel(&server).await;
    let cancelled = bob.post(&format!("{path}/cancel"), json!({})).await.ok();
    assert_eq!((&cancelled["status"], &cancelled["result"]), (&json!("cancelled"), &json!(null)));
    ada.act(&path, place(0, 0)).await.problem(409, "match_over");
}

#[tokio::test]
async fn history_has_a_step_for_each_version_in_pages() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    let last = play([&ada, &bob], &path, X_WINS).await;
    let anyone = server.stranger();

    let all = anyone.get(&format!("{path}/history")).await.ok();
    assert_eq!((each(&all, "version"), &all["next"]), (json!([1, 2, 3, 4, 5, 6, 7]), &json!(null)));
    assert_eq!(all["items"][3]["view"]["board"], json!(["X..", "O..", "..."]));
    assert_eq!(
        (&all["items"][6]["view"], &all["items"][6]["notices"]),
        (&last["view"], &last["notices"])
    );

    let part = anyone.get(&format!("{path}/history?after=3&limit=2")).await.ok();
    assert_eq!(each(&part, "version"), json!([4, 5]));
    let cursor = part["next"].as_str().unwrap();
    let rest = anyone.get(&format!("{path}/history?after=3&limit=2&cursor={cursor}")).await.ok();
    assert_eq!((each(&rest, "version"), &rest["next"]), (json!([6, 7]), &json!(null)));
}

#[tokio::test]
async fn a_review_names_the_moves_that_threw_away_a_draw_and_a_win() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    play([&ada, &bob], &path, &[(1, 1), (0, 1), (2, 1)]).await;
    ada.get(&format!("{path}/review")).await.problem(403, "forbidden");
    bob.post(&format!("{path}/resign"), json!({})).await.ok();
    let mut review = ada.get(&format!("{path}/review")).await.ok();
    for item in review["items"].as_array_mut().unwrap() {
        let released = ["version", "seat", "before", "after"];
        item.as_object_mut().unwrap().retain(|field, _| released.contains(&field.as_str()));
    }
    assert_eq!(
        review["items"],
        json!([
            {"version": 4, "seat": 1, "before": "draw", "after": "loss"},
            {"version": 5, "seat": 0, "before": "win", "after": "draw"},
        ])
    );
}

#[tokio::test]
async fn a_rematch_swaps_sides_and_keeps_the_seat_for_the_opponent() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    let again = format!("{path}/rematch");
    ada.post(&again, json!({})).await.problem(409, "not_your_turn");
    play([&ada, &bob], &path, X_WINS).await;

    let withdrawn = ada.post(&again, json!({})).await.ok();
    ada.post(&format!("/matches/{}/cancel", withdrawn["id"].as_str().unwrap()), json!({}))
        .await
        .ok();
    let offer = ada.post(&again, json!({})).await.ok();
    assert_eq!((&offer["status"], &offer["your_seats"]), (&json!("open"), &json!([1])));
    assert_eq!(bob.get(&path).await.ok()["rematch"], offer["id"]);

    let eve = server.guest("Eve").await;
    eve.post(&again, json!({})).await.problem(403, "forbidden");
    let join = format!("/matches/{}/join", offer["id"].as_str().unwrap());
    eve.post(&join, json!({})).await.problem(409, "match_full");
    let accepted = bob.post(&again, json!({})).await.ok();
    assert_eq!((&accepted["id"], &accepted["status"]), (&offer["id"], &json!("playing")));
    assert_eq!(each(&accepted["seats"], "name"), json!(["Bob", "Ada"]));
}

#[tokio::test]
async fn my_matches_puts_my_turn_first_and_can_be_filtered_and_paged() {
    let server = Server::start();
    let (ada, _, mine) = duel(&server).await;
    let open = ada.create(tic_tac_toe("me", "open")).await;
    let ended = ada.create(tic_tac_toe("me", "local")).await;
    play([&ada, &ada], &ended, X_WINS).await;
    let [mine, open, ended] = [mine, open, ended].map(|path| path.replace("/matches/", ""));

    let mut walked = Vec::new();
    let mut query = "/matches?limit=1".to_owned();
    loop {
        let page = ada.get(&query).await.ok();
        walked.push(page["items"][0]["id"].clone());
        let Some(cursor) = page["next"].as_str() else { break };
        query = format!("/matches?limit=1&cursor={cursor}");
    }
    assert_eq!(json!(walked), json!([mine, open, ended]));
    for (filter, expected) in [
        ("my_turn=true", json!([mine])),
        ("my_turn=false", json!([open, ended])),
        ("status=open", json!([open])),
        ("status=finished", json!([ended])),
        ("status=cancelled", json!([])),
    ] {
        assert_eq!(
            each(&ada.get(&format!("/matches?{filter}")).await.ok(), "id"),
            expected,
            "{filter}"
        );
    }
}

#[tokio::test]
async fn a_guest_is_given_a_name_and_a_new_one_reaches_the_table() {
    let server = Server::start();
    let unnamed = server.stranger().post("/guests", json!({})).await.created();
    assert_eq!(unnamed["player"]["name"].as_str().unwrap().split(' ').count(), 2);
    assert_eq!(unnamed["player"]["guest"], true);

    let (ada, bob, path) = duel(&server).await;
    let mut socket = bob.listen(&path).await.unwrap();
    socket.next("match").await;
    ada.call("PATCH", "/me", json!({"name": " Ада "})).await.ok();
    assert_eq!(socket.next("match").await["seats"][0]["name"], "Ада");
}

#[tokio::test]
async fn new_names_make_no_move_stale_and_are_rate_limited() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    let rename =
        async |count| bob.call("PATCH", "/me", json!({"name": format!("Bob {count}")})).await;
    rename(0).await.ok();
    let (route, body) = (format!("{path}/actions"), json!({"action": place(0, 0), "version": 2}));
    assert_eq!(ada.post(&route, body.clone()).await.ok()["version"], 4);
    bob.post(&route, body).await.problem(409, "stale_version");
    let mut statuses = Vec::new();
    for count in 1..30 {
        statuses.push(rename(count).await.status);
    }
    assert!(statuses.starts_with(&[200; 9]) && statuses.contains(&429), "{statuses:?}");
}

#[tokio::test]
async fn the_code_of_a_match_that_has_begun_leads_players_back_and_others_to_watch() {
    let server = Server::start();
    let (_, bob, path) = duel(&server).await;
    let route = format!("/codes/{}", bob.get(&path).await.ok()["code"].as_str().unwrap());
    assert_eq!(bob.get(&route).await.ok()["your_seats"], json!([1]));
    assert_eq!(server.stranger().get(&route).await.ok()["your_seats"], json!([]));
}
