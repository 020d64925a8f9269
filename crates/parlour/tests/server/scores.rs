use futures_util::future::join_all;
use serde_json::json;

use crate::harness::*;

const X_WINS_SLOWLY: &[(i64, i64)] = &[(0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (2, 0), (0, 2)];

async fn finish(first: &Client, second: &Client, cells: &[(i64, i64)]) {
    assert_eq!(
        play([first, second], &meet(first, second).await, cells).await["status"],
        "finished"
    );
}

#[tokio::test]
async fn the_record_order_is_wins_then_draws_then_fewer_moves() {
    let server = Server::start();
    let names = ["Slow", "Quick", "Drawer", "Foil", "Best", "Idle"];
    let [slow, quick, drawer, foil, best, _] =
        &join_all(names.map(|name| server.account(name))).await[..]
    else {
        unreachable!()
    };
    // Three win half of their games. The one with a draw has the most moves.
    finish(slow, foil, X_WINS_SLOWLY).await;
    finish(best, slow, X_WINS).await;
    finish(quick, foil, X_WINS).await;
    finish(best, quick, X_WINS).await;
    finish(drawer, foil, X_WINS_SLOWLY).await;
    finish(drawer, foil, DRAW).await;

    let route = "/rankings?game=tic-tac-toe&order=record&limit=3";
    let top = best.get(route).await.ok();
    assert_eq!(each(&top, "name"), json!(["Best", "Drawer", "Quick"]));
    assert_eq!(each(&top, "average_moves"), json!([5.0, 8.0, 5.0]));
    let rest = best.get(&format!("{route}&cursor={}", top["next"].as_str().unwrap())).await.ok();
    assert_eq!(
        (each(&rest, "name"), each(&rest, "rank")),
        (json!(["Slow", "Foil"]), json!([4, 5]))
    );
    let by_rating = each(&best.get("/rankings?game=tic-tac-toe").await.ok(), "rating");
    assert!(by_rating.as_array().unwrap().is_sorted_by_key(|rating| -rating.as_i64().unwrap()));
    assert_eq!(best.get("/rankings?game=wheel").await.ok()["items"], json!([]));
    best.get("/rankings?game=chess").await.problem(400, "invalid_request");
}

#[tokio::test]
async fn every_match_gives_a_score_but_only_those_between_accounts_are_rated() {
    let server = Server::start();
    let (ada, bob, guest) =
        (server.account("Ada/é").await, server.account("Bob").await, server.guest("Eve").await);
    finish(&ada, &guest, X_WINS).await;
    play([&ada, &ada], &ada.create(tic_tac_toe("me", "local")).await, DRAW).await;
    finish(&bob, &ada, X_WINS_SLOWLY).await;
    let own_wheel = json!({"game": "wheel", "seats": [{"kind": "me"}, {"kind": "open"}], "options": {"wedges": [5]}});
    assert_eq!(
        bob.post(&format!("{}/join", ada.create(own_wheel).await), json!({})).await.ok()["rated"],
        false
    );

    let route = "/players/ada%2F%C3%A9/scores";
    let scores = server.stranger().get(route).await.ok();
    assert_eq!(each(&scores, "result"), json!(["loss", "draw", "win"]));
    assert_eq!(
        (each(&scores, "moves"), each(&scores, "rated")),
        (json!([7, 9, 5]), json!([true, false, false]))
    );
    assert_eq!(
        scores["items"][2]["opponents"],
        json!([{"name": "Eve", "guest": true, "place": 2}])
    );
    assert!(scores["items"][0]["match_id"].is_string() && scores["items"][2]["match_id"].is_null());
    assert!(guest.get(route).await.ok()["items"][2]["match_id"].is_string());
    let first = ada.get(&format!("{route}?limit=1")).await.ok();
    let rest = ada.get(&format!("{route}?cursor={}", first["next"].as_str().unwrap())).await.ok();
    assert_eq!(each(&rest, "result"), json!(["draw", "win"]));
    assert_eq!(each(&ada.get("/rankings?game=tic-tac-toe").await.ok(), "games"), json!([1, 1]));
}

#[tokio::test]
async fn matches_that_end_together_all_count() {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    join_all((0..8).flat_map(|_| [finish(&ada, &bob, X_WINS), finish(&bob, &ada, X_WINS)])).await;
    let table = ada.get("/rankings?game=tic-tac-toe").await.ok();
    assert_eq!((each(&table, "wins"), each(&table, "losses")), (json!([8, 8]), json!([8, 8])));
}

#[tokio::test]
async fn once_both_have_moved_a_rated_match_is_cancelled_only_by_consent() {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    let cancel = async |player: &Client, path: &str| {
        player.post(&format!("{path}/cancel"), json!({})).await.ok()
    };
    let early = meet(&ada, &bob).await;
    ada.act(&early, place(1, 1)).await.ok();
    assert_eq!(cancel(&bob, &early).await["status"], "cancelled");

    let path = meet(&ada, &bob).await;
    play([&ada, &bob], &path, &X_WINS[..2]).await;
    cancel(&bob, &path).await;
    assert_eq!(cancel(&bob, &path).await["cancelling"], json!([1]));
    assert_eq!(
        ada.act(&path, place(0, 1)).await.ok()["cancelling"],
        json!([]),
        "playing on declines"
    );
    assert_eq!(cancel(&ada, &path).await["status"], "playing");
    assert_eq!(cancel(&bob, &path).await["status"], "cancelled");
    assert_eq!(ada.get("/players/Ada/scores").await.ok()["items"], json!([]));
}
