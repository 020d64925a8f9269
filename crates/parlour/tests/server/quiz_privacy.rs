//! A participant's match and answers are for them and the host alone.

use serde_json::json;

use crate::harness::quiz::*;
use crate::harness::*;

#[tokio::test]
async fn to_everyone_else_an_attempt_a_practice_and_a_daily_match_do_not_exist() {
    let server = Server::start();
    let quiz = Quiz::of_animals(&server, json!({"count": 1})).await;
    let (ada, bo) = (server.account("Ada").await, quiz.pupil(&server, "Bo").await.client);
    let attempt = path_of(&quiz.try_to_join(&ada, json!({})).await.ok());
    ada.act(&attempt, json!({"type": "pass"})).await.ok();
    let practice = path_of(&ada.ask(&quiz.path, "practice").await.ok());
    let daily = path_of(&ada.post("/daily/join", json!({})).await.ok());
    let nothing = bo.get("/matches/00000000000000000000000000").await.text;
    for path in [&attempt, &practice, &daily] {
        let routes = server.routes_under("/matches/{id}", path).await;
        assert!(routes.len() > 15);
        for (method, route) in routes {
            assert_eq!(bo.call(&method, &route, json!({})).await.text, nothing, "{method} {route}");
            let status = server.stranger().call(&method, &route, json!({})).await.status;
            assert!([401, 404].contains(&status), "{method} {route}");
        }
        assert_eq!(bo.listen(path).await.err(), Some(404));
        let mut own = bo.listen("/me").await.unwrap();
        own.next("match").await;
        own.send(json!({"match": &path[9..], "action": {"type": "pass"}})).await;
        assert_eq!(own.next("problem").await["reason"], "unknown_match");
        for page in ["", "/replay", "/screen", "/host"] {
            assert_eq!(bo.page(&format!("/m/{}{page}", &path[9..])).await.status, 404);
        }
        assert_eq!(ada.get(path).await.ok()["code"], json!(null));
    }
    assert_eq!(quiz.host.get(&format!("{attempt}/history")).await.status, 200);
    assert_eq!(quiz.host.get(&daily).await.status, 404);
    assert_eq!(quiz.host.get("/matches").await.ok()["items"], json!([]));
    assert_eq!(bo.get("/players/Ada/scores").await.ok()["items"], json!([]));
    let of_daily = format!("/quizzes/{}", ada.get(&daily).await.ok()["quiz"].as_str().unwrap());
    for (method, route) in server.routes_under("/quizzes/{id}", &of_daily).await {
        assert_eq!(ada.call(&method, &route, json!({})).await.status, 404, "{method} {route}");
    }
}

#[tokio::test]
async fn an_attempt_can_only_be_played_and_only_by_its_pupil() {
    let server = Server::start();
    let quiz = Quiz::of_animals(&server, json!({})).await;
    let ada = quiz.pupil(&server, "Ada").await;
    for client in [&ada.client, &quiz.host] {
        for route in
            ["resign", "cancel", "leave", "rematch", "offers/draw", "offers/take_back", "host-link"]
        {
            assert_eq!(client.ask(&ada.path, route).await.status, 403, "{route}");
        }
        for route in ["hint", "host"] {
            assert_eq!(client.get(&format!("{}/{route}", ada.path)).await.status, 403, "{route}");
        }
    }
    assert_eq!(quiz.host.act(&ada.path, json!({"type": "pass"})).await.status, 403);
    assert_eq!(quiz.host.ask(&ada.path, "join").await.status, 403);
    assert_eq!(ada.client.get(&ada.path).await.ok()["version"], 1);
}

#[tokio::test]
async fn nobody_but_the_host_hears_an_answer_early_or_how_another_pupil_is_doing() {
    let server = Server::start();
    let quiz = Quiz::of_animals(&server, json!({"pace": "host", "seconds": 600})).await;
    let [ada, bo, _cy] = [
        quiz.pupil(&server, "Adaline").await,
        quiz.pupil(&server, "Bo").await,
        quiz.pupil(&server, "Cy").await,
    ];
    let mut socket = bo.client.listen(&quiz.path).await.unwrap();
    quiz.direct("start").await;
    ada.solve("girafa").await;
    ada.solve("jirafa").await;
    let mut heard = bo.choose("pass").await.to_string();
    quiz.direct("lock").await;
    while !heard.contains(r#""locked":true"#) {
        heard += &socket.frame().await.unwrap();
    }
    let mut routes = server.routes_under("/quizzes/{id}", &quiz.path).await;
    routes.extend(server.routes_under("/matches/{id}", &bo.path).await);
    routes.extend(
        ["/me/export", "/matches", "/quizzes", "/lobby"].map(|it| ("GET".into(), it.into())),
    );
    for (method, route) in routes {
        let body =
            if route.ends_with("host-actions") { json!({"action": "close"}) } else { json!({}) };
        for client in [&bo.client, &server.stranger()] {
            heard += &client.call(&method, &route, body.clone()).await.text;
        }
    }
    heard += &bo.client.page(&format!("/q/{}/screen", &quiz.path[9..])).await.text;
    for secret in ["jirafa", "girafa", "león", "ballena", "adaline", &ada.path[9..]] {
        assert!(!heard.to_lowercase().contains(secret), "{secret} in {heard}");
    }
    let shown = quiz.read("host").await;
    assert_eq!(shown["phase"], "solving");
    assert!(!shown.to_string().contains("irafa"), "the big screen draws from this");
    assert!(quiz.host.get("/me/export").await.text.contains("girafa"));
}

#[tokio::test]
async fn a_moved_attempt_goes_on_at_the_new_device_and_is_shut_to_the_old() {
    let server = Server::start();
    let quiz = Quiz::of_animals(&server, json!({})).await;
    let (old, bo) = (quiz.pupil(&server, "Ada").await, quiz.pupil(&server, "Bo").await);
    old.call("a").await;
    let (mut of_match, mut own) =
        (old.client.listen(&old.path).await.unwrap(), old.client.listen("/me").await.unwrap());
    let mut of_quiz = old.client.listen(&quiz.path).await.unwrap();
    for socket in [&mut of_match, &mut own, &mut of_quiz] {
        while socket.hear().await.unwrap()["type"] != "match" {}
    }
    quiz.try_to(json!({"type": "move", "participant": 1})).await.ok();
    let code = quiz.read("host").await["people"][0]["move_code"].as_str().unwrap().to_owned();
    let (typed, client) =
        (json!({"move_code": code.to_lowercase().replace('-', " ")}), server.guest("New").await);
    assert_eq!(
        quiz.try_to_join(&client, json!({"move_code": "BBBB-BBBB"})).await.reason(404),
        "wrong_move_code"
    );
    assert_eq!(quiz.try_to_join(&bo.client, typed.clone()).await.reason(422), "already_in_quiz");
    for _ in 0..2 {
        assert_eq!(
            quiz.try_to_join(&client, typed.clone()).await.ok()["view"]["pattern"],
            "___A_A"
        );
    }
    assert_eq!(quiz.try_to_join(&old.client, typed).await.reason(404), "wrong_move_code");
    Pupil { client, path: old.path.clone() }.solve("jirafa").await;

    assert_eq!(of_match.hear().await, Err(1008));
    let other = old.client.create(tic_tac_toe("me", "open")).await;
    assert_eq!(path_of(&own.next("match").await), other);
    while !of_quiz.next("quiz").await["you"].is_null() {}
    assert_eq!(old.client.get(&old.path).await.status, 404);
    assert_eq!(quiz.read("report").await["participants"][0]["points"], 950);
}

#[tokio::test]
async fn deleting_a_quiz_leaves_nothing_of_it() {
    let server = Server::start();
    let quiz = Quiz::of_animals(&server, json!({"count": 1})).await;
    let mut pupils = Vec::new();
    for number in 0..12 {
        let pupil = quiz.pupil(&server, &format!("Pupil {number}")).await;
        pupil.solve("girafa").await;
        pupil.choose("pass").await;
        pupil.client.ask(&quiz.path, "practice").await.ok();
        pupils.push(pupil);
    }
    let mut socket = pupils[0].client.listen(&quiz.path).await.unwrap();
    quiz.host.call("DELETE", &quiz.path, json!({})).await.done();
    while socket.hear().await.is_ok() {}
    assert_eq!(quiz.host.get(&quiz.path).await.reason(404), "unknown_quiz");
    for table in
        ["quizzes", "quiz_terms", "quiz_participants", "quiz_marks", "matches", "steps", "setups"]
    {
        assert_eq!(server.scratch.run(&format!("SELECT 'row' FROM {table}")), [""; 0], "{table}");
    }
}

#[tokio::test]
async fn a_partys_host_alone_sees_who_typed_which_wrong_solve() {
    let server = Server::start();
    let party = Party::gather(
        &server,
        2,
        4,
        json!({"preset": "classic", "rounds": 1, "puzzles": [{"answer": "jirafa"}]}),
    )
    .await;
    party.direct("start").await;
    for (phone, text) in [(1, "girafa"), (2, "jirafe")] {
        party.phones[phone].act(&party.path, json!({"type": "solve", "text": text})).await.ok();
    }
    let seen = party.host.get(&format!("{}/host", party.path)).await.ok()["wrong_solves"].take();
    assert_eq!(each(&seen, "text"), json!(["jirafe", "girafa"]));
    assert_eq!(
        each(&seen, "player"),
        json!([party.phones[2].id().await, party.phones[1].id().await])
    );
    assert_eq!(seen[0]["name"], party.phones[2].get("/me").await.ok()["name"]);
    for route in ["", "/history", "/host"] {
        let text = party.phones[0].get(&format!("{}{route}", party.path)).await.text;
        assert!(!text.contains("jirafe"), "{route}");
    }
}
