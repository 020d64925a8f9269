use serde_json::json;

use crate::harness::tournament::Tournament;
use crate::harness::*;

#[tokio::test]
async fn the_mark_of_a_bot_shows_at_once_wherever_the_player_does_and_can_be_taken_off() {
    let server = Server::start();
    let (ada, robo) = (server.account("Ada").await, server.account("Robo").await);
    let played = meet(&ada, &robo).await;
    play([&ada, &robo], &played, X_WINS).await;
    let (live, club) = (meet(&ada, &robo).await, Tournament::at(&server, json!({})).await);
    let _watching = (ada.listen(&live).await.unwrap(), ada.listen(&club.path).await.unwrap());
    robo.ask(&club.path, "join").await.ok();
    for (bot, shown) in [(true, json!(true)), (false, json!(null))] {
        robo.call("PATCH", "/me", json!({"bot": bot})).await.ok();
        for (path, pointer) in [
            (played.as_str(), "/seats/1/player"),
            (&live, "/seats/1/player"),
            (&club.path, "/standings/0"),
            ("/players/Robo", ""),
            ("/players/Ada/scores", "/items/0/opponents/0"),
            ("/rankings?game=tic-tac-toe", "/items/1"),
        ] {
            assert_eq!(ada.get(path).await.ok().pointer(pointer).unwrap()["bot"], shown, "{path}");
        }
    }
}

#[tokio::test]
async fn a_bot_that_signs_up_stays_one() {
    let server = Server::start();
    let guest = server.stranger().post("/guests", json!({"bot": true})).await.created();
    let guest = server.stranger().with_token(guest["token"].as_str().unwrap());
    let account =
        guest.post("/players", json!({"name": "Robo", "password": PASSWORD})).await.created();
    assert_eq!(account["player"]["bot"], true);
    assert_eq!(server.sign_in("Robo", PASSWORD).await.created()["player"]["bot"], true);
}

#[tokio::test]
async fn a_forfeit_is_stored_once_and_is_no_part_of_the_rematch() {
    let mut server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.guest("Bob").await);
    let path = meet(&ada, &bob).await;
    let (route, crashed) = (format!("{path}/resign"), json!({"forfeit": "crashed"}));
    bob.post(&route, json!({"forfeit": "bored"})).await.problem(400, "invalid_request");
    let once = bob.with("idempotency-key", "once");
    let ended = once.post(&route, crashed.clone()).await.ok();
    assert_eq!(once.post(&route, crashed.clone()).await.ok()["version"], ended["version"]);
    ada.post(&route, crashed).await.problem(409, "match_over");
    server.restart();
    assert_eq!(
        ada.get(&path).await.ok()["result"]["forfeit"],
        json!({"seat": 1, "cause": "crashed"})
    );

    assert_eq!(ada.get("/players/Ada/scores").await.ok()["items"][0]["forfeit"], true);

    ada.ask(&path, "rematch").await.ok();
    let rematch = path_of(&bob.ask(&path, "rematch").await.ok());
    assert_eq!(
        bob.ask(&rematch, "resign").await.ok()["result"],
        json!({"places": [2, 1], "reason": "resignation"})
    );
}
