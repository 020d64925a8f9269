use serde_json::json;

use crate::harness::*;
use crate::joining::join;
use crate::player::*;

#[tokio::test]
async fn a_bot_is_marked_and_its_forfeit_is_told_with_the_cause() {
    let server = Server::start();
    let guest = server.stranger().post("/guests", json!({"name": "Robo", "bot": true})).await;
    let robo = server.stranger().with_token(guest.created()["token"].as_str().unwrap());
    for (cause, words) in [
        ("illegal_move", "made an illegal move"),
        ("crashed", "crashed"),
        ("timeout", "took too long"),
    ] {
        let path = robo.create(tic_tac_toe("me", "open")).await;
        let mut bob = Player::on_pipes(join(&server.url, &path));
        bob.sees("You play as Bob (O)").sees("Waiting for Robo (bot)");
        robo.post(&format!("{path}/resign"), json!({"forfeit": cause})).await.ok();
        let text = bob.sees(&format!("Robo (bot) forfeited: the program {words}.\n")).leaves();
        assert_eq!(last_line(&text), format!("Bob wins as O by forfeit: the program {words}."));
        assert!(!text.contains("resigned"), "{text}");
    }
}
