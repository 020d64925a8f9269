use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_refused_move_changes_nothing() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    let before = ada.act(&path, place(1, 1)).await.ok();

    assert!(bob.act(&path, place(1, 1)).await.problem(422, "illegal_action").contains("taken"));
    for (row, col) in [(3, 0), (0, -1), (i64::MAX, 0)] {
        let detail = bob.act(&path, place(row, col)).await.problem(422, "illegal_action");
        assert!(detail.contains("off the board"), "{detail}");
    }
    ada.act(&path, place(0, 0)).await.problem(409, "not_your_turn");
    let eve = server.guest("Eve").await;
    eve.act(&path, place(0, 0)).await.problem(403, "forbidden");
    for route in ["resign", "cancel"] {
        eve.post(&format!("{path}/{route}"), json!({})).await.problem(403, "forbidden");
    }
    eve.post(&format!("{path}/join"), json!({})).await.problem(409, "match_full");
    let for_bob = json!({"action": place(0, 0), "seat": 1});
    ada.post(&format!("{path}/actions"), for_bob).await.problem(403, "forbidden");

    assert_eq!(ada.get(&path).await.ok(), before);
}

#[tokio::test]
async fn of_several_faults_the_highest_ranking_is_reported() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    let eve = server.guest("Eve").await;
    let (nowhere, actions) =
        (format!("/matches/{}/actions", "0".repeat(26)), format!("{path}/actions"));
    let stale = json!({"action": place(9, 9), "version": 1});

    server.stranger().post(&nowhere, json!(1)).await.problem(401, "unauthenticated");
    eve.post(&nowhere, json!(1)).await.problem(404, "not_found");
    eve.post(&actions, json!({"action": {"type": "spin"}})).await.problem(400, "invalid_request");
    eve.post(&actions, stale.clone()).await.problem(403, "forbidden");
    bob.post(&actions, stale.clone()).await.problem(409, "stale_version");
    bob.act(&path, place(9, 9)).await.problem(409, "not_your_turn");
    ada.post(&format!("{path}/resign"), json!({})).await.ok();
    eve.post(&actions, stale.clone()).await.problem(403, "forbidden");
    bob.post(&actions, stale).await.problem(409, "match_over");

    let open = ada.create(tic_tac_toe("me", "open")).await;
    ada.act(&open, place(0, 0)).await.problem(409, "not_your_turn");
}

#[tokio::test]
async fn a_malformed_body_is_refused_with_its_cause_on_sqlite() {
    let server = Server::start();
    let (ada, _, path) = duel(&server).await;
    let actions = format!("/api/v1{path}/actions");
    let deep = format!(r#"{{"action":{}}}"#, "[".repeat(5000));
    for (body, cause) in [
        ("{", "not JSON"),
        ("[]", "JSON object"),
        ("", "missing field `action`"),
        (r#"{"action": 5}"#, "must be an object"),
        (r#"{"action": {"type": "place", "row": 0}}"#, "missing field `col`"),
        (r#"{"action": {"type": "place", "row": "0", "col": 0}}"#, "invalid type"),
        (r#"{"action": {"type": "place", "row": 0, "col": 0}, "version": "2"}"#, "version"),
        (r#"{"action": {"type": "place", "row": 0, "col": 0}, "verison": 2}"#, "verison"),
        (r#"{"action": {"type": "place", "row": 0, "col": 0}, "seat": 2}"#, "0 to 1"),
        (r#"{"action": {"type": "place", "row": 0, "col": 0}} x"#, "trailing"),
        (&deep, "recursion"),
    ] {
        let detail =
            ada.send("POST", &actions, body.to_owned()).await.problem(400, "invalid_request");
        assert!(detail.contains(cause), "{detail}");
    }
    ada.send("POST", &actions, " ".repeat(70_000)).await.problem(413, "too_large");
}

#[tokio::test]
async fn a_match_that_cannot_be_played_is_refused_by_name_on_sqlite() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let with_seats = |seats| json!({"game": "tic-tac-toe", "seats": seats});
    for (body, cause) in [
        (json!({"game": "chess", "seats": []}), "tic-tac-toe"),
        (with_seats(json!([])), "2 seats"),
        (with_seats(json!(vec![json!({"kind": "open"}); 300])), "2 seats"),
        (tic_tac_toe("me", "me"), "only one `me`"),
        (tic_tac_toe("me", "ghost"), "ghost"),
        (with_seats(json!([{"kind": "me"}, {"kind": "computer", "level": 6}])), "1 to 5"),
        (with_seats(json!([{"kind": "me"}, {"kind": "local", "name": "a\u{0}"}])), "control"),
        (
            json!({"game": "tic-tac-toe", "seats": [{"kind": "me"}, {"kind": "open"}], "options": {"rows": 4}}),
            "rows",
        ),
    ] {
        let detail = ada.post("/matches", body).await.problem(400, "invalid_request");
        assert!(detail.contains(cause), "{detail}");
    }
    assert_eq!(ada.get("/matches").await.ok(), json!({"items": [], "next": null}));
}

#[tokio::test]
async fn bad_paths_queries_names_and_tokens_get_problem_documents() {
    let server = Server::start();
    let (ada, _, path) = duel(&server).await;
    for missing in
        ["/matches/x", "/matches/%00", "/matches/%FF/history", "/codes/%00", "/codes/%FF", "/no"]
    {
        ada.get(missing).await.problem(404, "not_found");
    }
    let (wait, history) = (format!("{path}?after=x"), format!("{path}/history?after=-1"));
    for bad in ["/matches?limit=0", "/matches?cursor=x", "/matches?status=won", &wait, &history] {
        ada.get(bad).await.problem(400, "invalid_request");
    }
    ada.get(&format!("{path}/live")).await.problem(400, "invalid_request");
    ada.call("DELETE", &path, json!({})).await.problem(405, "invalid_request");
    for name in [json!(""), json!("x".repeat(33)), json!("a\nb"), json!(7)] {
        ada.post("/guests", json!({"name": name})).await.problem(400, "invalid_request");
    }
    ada.with_token("wrong").get(&path).await.problem(401, "unauthenticated");
}
