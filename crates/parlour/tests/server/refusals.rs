//! A refusal says all that a page needs in its `reason` and `args`.

use serde_json::{Value, json};

use crate::harness::*;

#[track_caller]
fn stated(answer: Answer) -> Value {
    let problem: Value = serde_json::from_str(&answer.text).unwrap();
    json!([answer.status, problem["reason"], problem["args"]])
}

#[tokio::test]
async fn an_option_out_of_range_is_given_with_its_field_and_limits_on_sqlite() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let seats = json!([{"kind": "me"}, {"kind": "open"}]);
    for (game, options, case, field, min, max) in [
        ("gomoku", json!({"rows": 3, "cols": 3}), "long_line", "options.line", 2, 3),
        ("gomoku", json!({"rows": -1}), "range", "options.rows", 3, 20),
        ("wheel", json!({"rounds": 21}), "range", "options.rounds", 1, 20),
    ] {
        let request = json!({"game": game, "seats": seats, "options": options});
        assert_eq!(
            stated(ada.post("/matches", request).await),
            json!([400, "invalid_option", {"case": case, "field": field, "min": min, "max": max}])
        );
    }
}

#[tokio::test]
async fn a_bad_wedge_or_language_has_a_case_of_its_own_on_sqlite() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let seats = json!([{"kind": "me"}, {"kind": "open"}]);
    for (options, case, field) in [
        (json!({"wedges": [500, "prize"]}), "wedge", "options.wedges[1]"),
        (json!({"language": "xx"}), "language", "options.language"),
        (json!({"rounds": "xx"}), "unreadable", "options.rounds"),
    ] {
        let request = json!({"game": "wheel", "seats": seats, "options": options});
        let args = &ada.post("/matches", request).await.json(400)["args"];
        assert_eq!([&args["case"], &args["field"]], [case, field]);
    }
}

#[tokio::test]
async fn a_typed_name_or_address_has_a_reason_of_its_own_on_sqlite() {
    let server = Server::start();
    let long = server.stranger().post("/guests", json!({"name": "x".repeat(33)})).await;
    assert_eq!(
        long.problem(400, "invalid_request"),
        "The body cannot be used: name: a name has at most 32 characters."
    );
    let args = json!({"case": "long_name", "field": "name", "max": 32});
    assert_eq!(stated(long), json!([400, "invalid_name", args]));

    let ada = server.account("Ada").await;
    assert_eq!(
        stated(ada.call("PATCH", "/me", json!({"email": "ada"})).await),
        json!([400, "invalid_email", {"field": "email"}])
    );
    assert_eq!(
        stated(ada.post("/matches", invitation("Ada")).await),
        json!([400, "already_seated", {"field": "seats[1].name", "name": "Ada"}])
    );
}

#[tokio::test]
async fn what_a_host_types_is_refused_by_its_case_on_sqlite() {
    let server = Server::start();
    let party = Party::gather(&server, 2, 2, json!({})).await;
    assert_eq!(
        stated(party.try_to(json!({"type": "rename", "seat": 0, "name": " "})).await),
        json!([400, "malformed_action", {"case": "blank_name", "field": "action.name"}])
    );
    party.direct("start").await;
    let args = json!({"case": "score", "field": "action.banked", "max": 1_000_000_000_000_u64});
    assert_eq!(
        stated(party.try_to(json!({"type": "set_score", "seat": 0, "banked": -5})).await),
        json!([400, "malformed_action", args])
    );
}

#[tokio::test]
async fn a_pack_and_a_board_say_which_field_is_wrong_on_sqlite() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (good, bad) = (json!({"answer": "Tea"}), json!({"answer": "123"}));
    let args = json!({"case": "no_letters", "field": "puzzles[1].answer", "number": 2});
    assert_eq!(
        stated(ada.post("/packs", json!({"name": "Drinks", "puzzles": [good, bad]})).await),
        json!([400, "invalid_puzzle", args])
    );
    let pack = ada.post("/packs", json!({"name": "Drinks", "puzzles": [good]})).await.created();
    for next in [-1, 0, 2] {
        let path = format!("/packs/{}", pack["id"].as_str().unwrap());
        assert_eq!(
            stated(ada.call("PATCH", &path, json!({"next": next})).await),
            json!([400, "invalid_pack", {"case": "next", "field": "next", "min": 1, "max": 1}])
        );
    }
    let wordy = json!({"answer": "Tea", "clue": "x".repeat(301)});
    let boards = ada.post("/boards", json!({"language": "en", "puzzles": [wordy]})).await.ok();
    assert_eq!(
        boards["items"],
        json!([{
            "flaw": "the clue is too long: over 300 characters",
            "reason": "unplayable", "args": {"case": "long_clue", "max": 300}, "field": "clue",
        }])
    );
    assert_eq!(
        stated(ada.send("POST", "/api/v1/imports", "%PDF-1.4").await),
        json!([400, "unsupported_file", {"case": "pdf"}])
    );
}

#[tokio::test]
async fn a_socket_refuses_as_a_route_does_on_sqlite() {
    let server = Server::start();
    let (ada, bob, path) = duel(&server).await;
    ada.act(&path, place(1, 2)).await.ok();
    let by_route = bob.act(&path, place(1, 2)).await.json(422);
    assert_eq!(by_route["reason"], "cell_taken");
    assert_eq!(by_route["args"], json!({"row": 1, "col": 2}));

    let mut socket = bob.listen(&path).await.unwrap();
    socket.next("match").await;
    socket.send(json!({"action": place(1, 2)})).await;
    assert_eq!(socket.next("problem").await, by_route);
}
