//! The host's hold, other hosts, and the people and seats of a party.

use serde_json::{Value, json};

use crate::harness::*;

fn options() -> Value {
    json!({"rounds": 1, "wedges": [500], "puzzles": [{"answer": "Hot soup"}, {"answer": "Tea"}]})
}

fn spin() -> Value {
    json!({"type": "spin"})
}

#[tokio::test]
async fn a_hold_outlasts_a_restart_and_ends_with_the_hosts_move() {
    let mut server = Server::start();
    let party = Party::gather(&server, 2, 2, options()).await;
    let (phone, path) = (&party.phones[0], &party.path);
    party.direct("start").await;
    party.direct("accept_solve").await;
    party.try_to(json!({"type": "undo", "hold": true})).await.ok();
    server.restart();
    let waiting = phone.get(path).await.ok();
    assert_eq!((&waiting["party"]["held"], &waiting["legal_actions"]), (&json!(true), &json!([])));
    assert_eq!(
        phone.act(path, json!({"type": "solve", "text": "Hot soup"})).await.reason(409),
        "held"
    );
    assert_eq!(phone.get("/matches?my_turn=true").await.ok()["items"], json!([]));

    let body = json!({"action": spin(), "seat": 0});
    assert_eq!(
        party.host.post(&format!("{path}/actions"), body).await.ok()["party"]["paused"],
        false
    );
    phone.act(path, json!({"type": "call", "letter": "H"})).await.ok();
}

#[tokio::test]
async fn a_revoked_host_has_no_answer_no_link_and_no_way_back_through_an_earlier_match() {
    let server = Server::start();
    let earlier = Party::gather(&server, 2, 0, options()).await;
    let (second, accomplice) = (server.guest("Second").await, server.guest("Third").await);
    let link = earlier.host.ask(&earlier.path, "host-link").await.ok();
    second.post(&format!("{}/hosts", earlier.path), link).await.ok();
    earlier.direct("start").await;
    earlier.direct("end").await;
    let party = Party {
        path: path_of(&earlier.direct("play_again").await),
        host: earlier.host.clone(),
        phones: Vec::new(),
    };
    let (path, route) = (&party.path, format!("{}/host", party.path));
    assert_eq!(
        each(&second.get(&route).await.ok()["host_devices"], "name"),
        json!(["Host", "Second"])
    );

    let kept_link = second.ask(path, "host-link").await.ok();
    party.try_to(json!({"type": "revoke_host", "player": second.id().await})).await.ok();
    second.get(&route).await.problem(403, "forbidden");
    assert_eq!(accomplice.post(&format!("{path}/hosts"), kept_link).await.reason(404), "dead_link");
    party.host.ask(path, "cancel").await.ok();
    let again = json!({"action": {"type": "play_again"}});
    second.post(&format!("{}/host-actions", earlier.path), again).await.problem(403, "forbidden");
}

#[tokio::test]
async fn a_seat_is_retirable_while_the_match_would_go_on_without_it() {
    let server = Server::start();
    let party = Party::gather(&server, 3, 3, options()).await;
    let route = format!("{}/host", party.path);
    let retirable = async || party.host.get(&route).await.ok()["retirable"].clone();
    assert_eq!(retirable().await, json!([]));
    party.direct("start").await;
    assert_eq!(retirable().await, json!([0, 1, 2]));
    party.host.post(&format!("{}/resign", party.path), json!({"seat": 1})).await.ok();
    assert_eq!(retirable().await, json!([]));
}

#[tokio::test]
async fn of_many_who_use_one_link_at_once_one_becomes_a_host() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 6, options()).await;
    let (link, route) =
        (party.host.ask(&party.path, "host-link").await.ok(), format!("{}/hosts", party.path));
    let tries = party.phones.iter().map(|phone| phone.post(&route, link.clone()));
    let mut statuses =
        Vec::from_iter(futures_util::future::join_all(tries).await.iter().map(|it| it.status));
    statuses.sort();
    assert_eq!(statuses, [200, 404, 404, 404, 404, 404]);
}

#[tokio::test]
async fn the_host_sees_who_has_left_bars_them_and_readmits_them() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 1, options()).await;
    let (phone, path, id) = (&party.phones[0], &party.path, party.phones[0].id().await);
    phone.ask(path, "leave").await.ok();
    party.try_to(json!({"type": "remove", "player": id})).await.ok();
    assert_eq!(phone.ask(path, "join").await.reason(403), "removed");
    let told = phone.listen(path).await.unwrap().next("match").await;
    assert_eq!((&told["barred"], &told), (&json!(true), &phone.get(path).await.ok()));
    let departed = party.host.get(&format!("{path}/host")).await.ok()["departed"].take();
    assert_eq!(departed, json!([{"id": id, "name": "Phone 0", "barred": true}]));
    party.try_to(json!({"type": "readmit", "player": id})).await.ok();
    phone.ask(path, "join").await.ok();
}

#[tokio::test]
async fn a_locked_room_lets_its_own_people_back_in_and_tells_others_why_not() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 1, options()).await;
    let locked = party.direct("lock").await;
    for kind in ["codes", "rooms"] {
        let route = format!("/{kind}/{}", locked["code"].as_str().unwrap());
        party.phones[0].get(&route).await.ok();
        assert_eq!(server.stranger().get(&route).await.reason(409), "locked");
    }
}

#[tokio::test]
async fn a_room_code_leads_to_its_page() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 1, options()).await;
    let current = party.host.get(&party.path).await.ok();
    let route = format!("/rooms/{}", current["code"].as_str().unwrap().to_lowercase());
    let room = json!({"kind": "match", "id": current["id"], "url": current["url"]});
    assert_eq!(server.stranger().get(&route).await.ok(), room);
    assert_eq!(server.stranger().get("/rooms/1").await.reason(404), "unknown_code");
}

#[tokio::test]
async fn a_latecomer_is_told_apart_from_a_namesake_and_reads_no_earlier_wrong_solve() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 1, options()).await;
    party.direct("start").await;
    party.phones[0].act(&party.path, json!({"type": "solve", "text": "Hot soap"})).await.ok();
    let late = server.guest("Phone 0").await;
    let joined = late.post(&format!("{}/join", party.path), json!({"seat": 0})).await.ok();
    let history = format!("{}/history", party.path);
    assert!(party.phones[0].get(&history).await.text.contains("soap"));
    for route in [history.as_str(), "/me/export"] {
        assert!(!late.get(route).await.ok().to_string().contains("soap"));
    }
    assert_eq!(each(&joined["seats"][0]["members"], "name"), json!(["Phone 0", "Phone 0 2"]));
}

#[tokio::test]
async fn a_seat_that_was_left_keeps_its_players_name_to_the_end() {
    let server = Server::start();
    let (host, ada) = (server.guest("Host").await, server.guest("Ada").await);
    let path = host
        .create(with(tic_tac_toe("open", "team"), json!({"game": "wheel", "hosted": true})))
        .await;
    let party = Party { host, phones: Vec::new(), path };
    ada.ask(&party.path, "join").await.ok();
    party.direct("start").await;
    ada.ask(&party.path, "leave").await.ok();
    assert_eq!(
        party.direct("end").await["seats"][0],
        json!({"kind": "open", "name": "Ada", "vacated": true})
    );
}

#[tokio::test]
async fn seats_change_before_the_start_and_play_again_heeds_its_version() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 2, options()).await;
    party.try_to(json!({"type": "add_seat", "kind": "local", "name": "Gran"})).await.ok();
    let changed = party.try_to(json!({"type": "delete_seat", "seat": 0})).await.ok();
    assert_eq!(each(&changed["seats"], "name"), json!(["Team 2", "Gran"]));
    assert_eq!(changed["seats"][0]["members"].as_array().unwrap().len(), 2);
    party.try_to(json!({"type": "add_seat", "kind": "me"})).await.problem(400, "invalid_request");
    let before = party.direct("start").await["version"].take();
    assert_eq!(
        party.try_to(json!({"type": "add_seat", "kind": "team"})).await.reason(422),
        "started"
    );

    let last = party.direct("end").await["version"].take();
    let route = format!("{}/host-actions", party.path);
    let again = |version| {
        party.host.post(&route, json!({"action": {"type": "play_again"}, "version": version}))
    };
    again(&before).await.problem(409, "stale_version");
    assert_eq!(again(&last).await.ok()["id"], again(&last).await.ok()["id"]);
}
