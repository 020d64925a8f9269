use serde_json::{Value, json};

use crate::harness::smtp::{Security, Smtp};
use crate::harness::*;

const BASE: &str = "/_ah/api/tictactoe/v1";

struct Api(Client);

impl Api {
    async fn with_users(server: &Server, names: &[&str]) -> Api {
        let api = Api(server.stranger());
        for name in names {
            assert!(
                api.send("POST", "user", json!({"user_name": name})).await.ok()["message"]
                    .is_string()
            );
        }
        api
    }

    async fn send(&self, method: &str, route: &str, body: Value) -> Answer {
        self.0.send(method, &format!("{BASE}/{route}"), body.to_string()).await
    }

    async fn get(&self, route: &str) -> Answer {
        self.0.page(&format!("{BASE}/{route}")).await
    }

    /// The game's key.
    async fn play(&self, users: [&str; 2], cells: &[(i64, i64)]) -> String {
        let game = self
            .send("POST", "game", json!({"user_name_x": users[0], "user_name_o": users[1]}))
            .await
            .ok();
        let key = game["urlsafe_key"].as_str().unwrap().to_owned();
        for (user, (y, x)) in users.iter().cycle().zip(cells) {
            self.put(&key, json!({"user_name": user, "move_x": x, "move_y": y.to_string()}))
                .await
                .ok();
        }
        key
    }

    async fn put(&self, key: &str, body: Value) -> Answer {
        self.send("PUT", &format!("game/{key}"), body).await
    }
}

#[track_caller]
fn assert_refused(answer: Answer, status: u16) {
    let error = &answer.json(status)["error"];
    let reason = [(400, "badRequest"), (404, "notFound"), (409, "conflict")]
        .into_iter()
        .find(|known| known.0 == status)
        .unwrap()
        .1;
    let cause = json!({"domain": "global", "reason": reason, "message": error["message"].as_str().unwrap()});
    assert_eq!((&error["code"], &error["errors"]), (&json!(status), &json!([cause])));
}

#[tokio::test]
async fn a_game_is_played_from_the_top_left_corner_to_its_scores() {
    let server = Server::start();
    let api = Api::with_users(&server, &["ada", "Ünal / 東 京"]).await;
    let (other, escaped) = ("Ünal / 東 京", "%C3%9Cnal%20%2F%20%E6%9D%B1%20%E4%BA%AC");
    assert_eq!(
        (api.get("scores").await.ok(), api.get("games/user/ada?email=x").await.ok()),
        (json!({}), json!({}))
    );
    let key = api.play(["ada", other], &[(0, 0), (2, 2)]).await;
    let moved = api
        .0
        .send("PUT", &format!("{BASE}/game/{key}?user_name=ada&move_x=1&move_y=0"), "")
        .await
        .ok();
    let expected = json!({
        "urlsafe_key": key, "user_name_x": "ada", "user_name_o": other, "whose_turn": other, "game_over": false,
        "number_of_moves": "3", "message": moved["message"], "board": "XX000000O", "board_state": "XX000000O",
    });
    assert_eq!((&moved, &api.get(&format!("game/{key}")).await.ok()), (&expected, &expected));
    assert_eq!(
        api.get("games/active").await.ok()["message"],
        "Games in progress: 1. Free cells on average: 6.00."
    );
    assert_eq!(
        server.stranger().get(&format!("/matches/{key}")).await.ok()["view"]["board"][0],
        "XX."
    );

    let occupied = api.put(&key, json!({"user_name": other, "move_x": 0, "move_y": 0})).await.ok();
    assert!(
        occupied["board"] == "XX000000O" && occupied["message"].as_str().unwrap().contains("taken")
    );
    api.put(&key, json!({"user_name": other, "move_x": 0, "move_y": 1})).await.ok();
    let won = api.put(&key, json!({"user_name": "ada", "move_x": 2, "move_y": 0})).await.ok();
    assert_eq!(
        (&won["game_over"], &won["message"]),
        (&json!(true), &json!("Game over: ada wins."))
    );
    assert_eq!(
        api.put(&key, json!({"user_name": other, "move_x": 1, "move_y": 1})).await.ok(),
        won
    );
    assert_eq!(api.send("PUT", &format!("game/cancel/{key}"), json!({})).await.ok(), won);

    let moves = api.get(&format!("game/moves/{key}")).await.ok();
    assert_eq!(
        moves["items"][3],
        json!({"kind": "O", "x": "0", "y": "1", "number": "4", "board": "XX0O0000O", "status": "It is ada's turn."})
    );
    assert_eq!(each(&api.get("scores").await.ok(), "won_flag"), json!([true, false]));
    let score = api.get(&format!("scores/user/{escaped}")).await.ok()["items"][0].take();
    let date = score["date"].as_str().unwrap();
    assert!(
        date.len() == 26 && jiff::civil::DateTime::strptime("%Y-%m-%d %H:%M:%S%.f", date).is_ok(),
        "{date}"
    );
    let lost = json!({"user_name": other, "opponent_name": "ada", "date": date, "moves": "5", "won": false, "won_flag": false, "cats": false, "cats_flag": false});
    assert_eq!(score, lost);
    assert_eq!(api.get(&format!("games/user/{escaped}")).await.ok(), json!({"items": [won]}));
}

#[tokio::test]
async fn rankings_leave_out_cancelled_games_and_users_who_have_not_played() {
    let server = Server::start();
    let api = Api::with_users(&server, &["ada", "bob", "cy", "idle"]).await;
    assert_eq!(api.get("rankings").await.ok().get("items"), None);
    api.play(["ada", "cy"], X_WINS).await;
    api.play(["ada", "bob"], DRAW).await;
    api.play(["idle", "idle"], X_WINS).await;
    let key = api.play(["idle", "ada"], &X_WINS[..4]).await;
    assert_refused(
        api.send("PUT", &format!("game/cancel/{key}"), json!({"user_name": "bob"})).await,
        400,
    );
    assert_eq!(
        api.send("PUT", &format!("game/cancel/{key}"), json!({})).await.ok()["game_over"],
        true
    );

    let all = api.get("rankings?number_of_results=0").await.ok();
    assert_eq!(each(&all, "user"), json!(["ada", "bob", "cy"]));
    let first = json!({"user": "ada", "win_percent": 0.5, "cats_percent": 0.5, "avg_moves": 7.0});
    let message = "1. ada: 50% won, 50% cats, 7.0 moves on average\n";
    assert_eq!(
        api.get("ranking?number_of_results=1").await.ok(),
        json!({"items": [first], "message": message})
    );
}

#[tokio::test]
async fn a_list_longer_than_one_part_arrives_whole() {
    let server = Server::start();
    let (ada, bob) = (server.account("Ada").await, server.account("Bob").await);
    play([&ada, &bob], &meet(&ada, &bob).await, X_WINS).await;
    server.scratch.multiply(450, 450);
    for sql in [
        "UPDATE players SET kind = 'named'",
        "UPDATE standings SET kind = 'named'",
        "UPDATE scores SET is_named = 1 - seat",
    ] {
        server.scratch.run(sql);
    }
    let api = Api(server.stranger());
    assert_eq!(api.get("scores").await.ok()["items"].as_array().unwrap().len(), 902);
    let rankings = api.get("rankings?number_of_results=401").await.ok();
    assert_eq!(
        (
            rankings["items"].as_array().unwrap().len(),
            rankings["message"].as_str().unwrap().lines().count()
        ),
        (401, 401)
    );
}

#[tokio::test]
async fn bad_input_is_refused_in_the_dialect() {
    let server = Server::start();
    let api = Api::with_users(&server, &["ada", "bob", "cy"]).await;
    assert_refused(api.send("POST", "user", json!({"user_name": "ada"})).await, 409);
    for user in [
        json!({}),
        json!({"user_name": 7}),
        json!({"user_name": "a\0"}),
        json!({"user_name": "al", "email": "al"}),
        json!([]),
    ] {
        assert_refused(api.send("POST", "user", user).await, 400);
    }
    assert_refused(api.send("POST", "user?user_name=a&user_name=b", json!({})).await, 400);
    assert_refused(
        api.send("POST", "game", json!({"user_name_x": "ada", "user_name_o": "nobody"})).await,
        404,
    );
    let key = api.play(["ada", "bob"], &[]).await;
    for (user, x) in [
        ("bob", json!(0)),
        ("cy", json!(0)),
        ("ada", json!(3)),
        ("ada", json!("-1")),
        ("ada", json!(0.5)),
        ("ada", json!(null)),
    ] {
        assert_refused(
            api.put(&key, json!({"user_name": user, "move_x": x, "move_y": 0})).await,
            400,
        );
    }
    for route in [
        "game/ahRkZXZ-dGljdGFjdG9l",
        "game/moves/x",
        "scores/user/nobody",
        "scores/user/a/b",
        "games/user/%00",
        "user",
        "nothing",
    ] {
        assert_refused(api.get(route).await, 404);
    }
    for route in
        ["rankings?number_of_results=many", "rankings?number_of_results=-1", "scores/user/%FF"]
    {
        assert_refused(api.get(route).await, 400);
    }
    assert_eq!(api.get(&format!("game/{key}")).await.ok()["board"], "000000000");
}

#[tokio::test]
async fn it_never_reaches_an_account_of_the_main_api() {
    let server = Server::start();
    let (ada, bob) = (server.account("ada").await, server.account("bob").await);
    play([&ada, &bob], &meet(&ada, &bob).await, X_WINS).await;
    let key = meet(&ada, &bob).await.replace("/matches/", "");
    let api = Api::with_users(&server, &["ada", "cy"]).await;
    assert_refused(api.put(&key, json!({"user_name": "ada", "move_x": 0, "move_y": 0})).await, 404);
    assert_refused(api.send("PUT", &format!("game/cancel/{key}"), json!({})).await, 404);
    assert_refused(api.get("scores/user/bob").await, 404);
    assert_eq!(
        (api.get("scores").await.ok(), api.get("games/user/ada").await.ok()),
        (json!({}), json!({}))
    );
    api.play(["cy", "ada"], X_WINS).await;
    assert_eq!(each(&ada.get("/rankings?game=tic-tac-toe").await.ok(), "games"), json!([1, 1]));
    ada.post("/matches", invitation("cy")).await.problem(404, "not_found");
}

#[tokio::test]
async fn a_move_mails_the_other_user_and_a_server_that_missed_the_reminder_sends_it() {
    let smtp = Smtp::start(Security::Plain).await;
    let url = format!("smtp://127.0.0.1:{}", smtp.port);
    let mut server = Server::with(&[
        "--smtp",
        &url,
        "--mail-from",
        "p@example.org",
        "--trust-addresses",
        "--turn-mail-delay",
        "0s",
    ]);
    let api = Api::with_users(&server, &["ada"]).await;
    api.send(
        "POST",
        "user",
        json!({"user_name": "bob", "email": "bob@example.org", "screen_name": "B"}),
    )
    .await
    .ok();
    let key = api.play(["ada", "bob"], &[(1, 1)]).await;
    assert_eq!(smtp.next().await.subject(), "Your turn: Tic-tac-toe with ada");
    server.kill();
    server.scratch.run("UPDATE matches SET created_at = created_at - 86400000");
    server.restart();
    let reminder = smtp.next().await;
    assert!(
        reminder.to == "bob@example.org"
            && reminder.subject().contains("Reminder")
            && reminder.body().contains(&key)
    );
}

#[tokio::test]
async fn the_explorer_has_a_document_and_no_compat_closes_both_dialects_on_sqlite() {
    let server = Server::start();
    let document = Api(server.stranger()).get("openapi.json").await.ok();
    assert_eq!(document["paths"]["/game/{urlsafe_game_key}"]["put"]["operationId"], "make_move");
    assert_eq!(
        server.stranger().page("/_ah/api/explorer").await.header("location"),
        "/_ah/api/explorer/"
    );
    assert!(
        server
            .stranger()
            .page("/_ah/api/explorer/swagger-initializer.js")
            .await
            .text
            .contains(BASE)
    );
    let closed = Server::with(&["--no-compat"]);
    for path in [&format!("{BASE}/scores"), "/_ah/api/explorer", "/tictactoe-web/simple.groovy"] {
        assert_eq!(closed.stranger().page(path).await.status, 404);
    }
}

#[tokio::test]
async fn after_a_win_it_is_the_winners_turn() {
    let server = Server::start();
    let api = Api::with_users(&server, &["ada", "bob"]).await;
    for (cells, winner) in [(X_WINS.to_vec(), "ada"), ([&[(2, 2)], X_WINS].concat(), "bob")] {
        let key = api.play(["ada", "bob"], &cells).await;
        assert_eq!(api.get(&format!("game/{key}")).await.ok()["whose_turn"], winner);
    }
}

#[tokio::test]
async fn a_body_may_be_gzip_and_its_limit_holds_unpacked_on_sqlite() {
    let server = Server::start();
    let (client, route) =
        (server.stranger().with("content-encoding", "gzip"), format!("{BASE}/user"));
    let packed = |padding: usize| {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        let body = format!(r#"{{"user_name": "ada"{}}}"#, " ".repeat(padding));
        std::io::Write::write_all(&mut packer, body.as_bytes()).unwrap();
        packer.finish().unwrap()
    };
    for (body, cause) in [(packed(1 << 20), "64 KiB"), (packed(0)[..20].to_vec(), "not gzip")] {
        let refusal = client.send("POST", &route, body).await;
        assert!(refusal.text.contains(cause), "{}", refusal.text);
        assert_refused(refusal, 400);
    }
    assert_eq!(client.send("POST", &route, packed(0)).await.ok()["message"], "User ada created.");
}
