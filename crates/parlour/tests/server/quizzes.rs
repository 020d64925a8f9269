//! Making, joining and running quizzes.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::quiz::*;
use crate::harness::*;

#[tokio::test]
async fn a_live_quiz_keeps_everyone_on_one_puzzle_and_survives_a_restart() {
    let mut server = Server::lasting(Scratch::new().into(), &[]);
    let quiz = Quiz::of_animals(&server, json!({"pace": "host", "seconds": 600})).await;
    let (ada, bo) = (quiz.pupil(&server, "Ada").await, quiz.pupil(&server, "Bo").await);
    assert_eq!(ada.client.act(&ada.path, json!({"type": "pass"})).await.status, 409);
    assert_eq!(quiz.direct("start").await["board"]["pattern"], "______");
    assert_eq!(ada.solve("jirafa").await["view"]["phase"], "done");
    bo.call("a").await;
    server.restart();

    assert_eq!(bo.view().await["pattern"], "___A_A");
    let shown = quiz.read("host").await;
    assert_eq!(json!([shown["done"], shown["shown"], shown["leaders"]]), json!([1, null, []]));
    let mut socket = ada.client.listen(&quiz.path).await.unwrap();
    bo.solve("jirafa").await;
    while socket.hear().await.unwrap()["match"]["view"]["answer"] != "jirafa" {}
    let shown = quiz.read("host").await;
    assert_eq!(json!([shown["shown"]["answer"], shown["solved"]]), json!(["jirafa", 2]));
    assert_eq!(each(&shown["leaders"], "name"), json!(["Ada"]));
    let place =
        async |pupil: &Pupil| pupil.client.get(&quiz.path).await.ok()["you"]["place"].take();
    assert_eq!(json!([place(&ada).await, place(&bo).await]), json!([1, null]));

    quiz.direct("continue").await;
    let cy = quiz.pupil(&server, "Cy").await;
    assert_eq!(json!([ada.view().await["round"], cy.view().await["round"]]), json!([2, 2]));
    cy.solve("leon").await;
    for phase in ["answer", "solving", "answer", "over"] {
        assert_eq!(quiz.direct("continue").await["phase"], phase);
    }
    assert_eq!(cy.client.get(&cy.path).await.ok()["status"], "finished");
    let report = quiz.read("report").await;
    assert_eq!(each(&report["participants"], "points"), json!([1000, 950, 1000]));
    let outcomes = each(&report["participants"][2]["results"], "outcome");
    assert_eq!(outcomes, json!(["unplayed", "solved", "failed"]));
}

#[tokio::test]
async fn the_servers_clock_ends_a_puzzle_and_homework_with_no_request() {
    let server = Server::start();
    let live = Quiz::of_animals(&server, json!({"pace": "host", "seconds": 1})).await;
    let homework = Quiz::of_animals(&server, json!({})).await;
    let pupils = [live.pupil(&server, "Ada").await, homework.pupil(&server, "Ada").await];
    live.direct("start").await;
    eventually(async || {
        let soon = jiff::Timestamp::now() + jiff::SignedDuration::from_millis(500);
        (homework.try_to(json!({"type": "set_closing", "closes_at": soon})).await.status == 200)
            .then_some(())
    })
    .await;
    for (pupil, phase) in pupils.iter().zip(["round_over", "over"]) {
        let mut socket = pupil.client.listen(&pupil.path).await.unwrap();
        socket.until(|shown| shown["view"]["phase"] == phase).await;
    }
    let late = server.guest("Late").await;
    assert_eq!(homework.try_to_join(&late, json!({})).await.reason(409), "quiz_closed");
    assert_eq!(
        path_of(&homework.try_to_join(&pupils[1].client, json!({})).await.ok()),
        pupils[1].path
    );
    homework.try_to(json!({"type": "set_closing", "closes_at": null})).await.ok();
    homework.try_to_join(&late, json!({})).await.ok();
}

#[tokio::test]
async fn a_quiz_is_refused_by_name() {
    let server = Server::start();
    let (host, other) = (server.guest("Host").await, server.guest("Other").await);
    let pack = json!({"name": "P", "puzzles": [{"answer": "oso"}]});
    let foreign = other.post("/packs", pack).await.created()["id"].take();
    for (more, reason, field) in [
        (json!({"puzzles": []}), "empty_pack", "puzzles"),
        (json!({"closes_at": "2020-01-01T00:00:00Z"}), "past_closing_time", "closes_at"),
        (json!({"closes_at": "9999-01-01T00:00:00Z"}), "invalid_quiz", "closes_at"),
        (json!({"closes_at": "tomorrow"}), "malformed_body", "closes_at"),
        (json!({"name": " "}), "invalid_quiz", "name"),
        (json!({"pack": "es"}), "invalid_quiz", "pack"),
        (json!({"puzzles": null, "pack": foreign}), "unknown_pack", "pack"),
        (json!({"puzzles": null, "pack": "fr"}), "invalid_quiz", "language"),
        (
            json!({"puzzles": [{"answer": "oso"}, {"answer": "12"}]}),
            "invalid_puzzle",
            "puzzles[1].answer",
        ),
        (json!({"puzzles": vec![json!({"answer": "oso"}); 101]}), "invalid_quiz", "puzzles"),
        (json!({"count": 0}), "invalid_quiz", "count"),
        (json!({"count": 4}), "invalid_quiz", "count"),
        (json!({"seconds": 30}), "invalid_quiz", "seconds"),
        (json!({"pace": "host", "seconds": 0}), "invalid_quiz", "seconds"),
        (json!({"pace": "host", "own_order": true}), "invalid_quiz", "own_order"),
        (json!({"names": ["Ada", "ADA "]}), "invalid_quiz", "names"),
        (json!({"names": ["Ada", ""]}), "invalid_name", "names[1]"),
        (
            json!({"names": Vec::from_iter((0..501).map(|it| it.to_string()))}),
            "invalid_quiz",
            "names",
        ),
    ] {
        let problem = host.post("/quizzes", animals(more)).await.json(400);
        assert_eq!(json!([problem["reason"], problem["args"]["field"]]), json!([reason, field]));
    }
    assert_eq!(host.get("/quizzes").await.ok()["items"], json!([]));
}

#[tokio::test]
async fn a_quiz_keeps_its_own_copy_of_a_pack_is_found_by_code_and_is_made_once_for_a_key() {
    let server = Server::start();
    let host = server.guest("Host").await;
    let pack = json!({"name": "P", "language": "es", "puzzles": animals(json!({}))["puzzles"]});
    let pack = host.post("/packs", pack).await.created()["id"].as_str().unwrap().to_owned();
    let request = json!({"name": "Q", "pack": pack, "pace": "own", "count": 2, "strict": true});
    let keyed = host.with("idempotency-key", "once");
    let quiz = Quiz::set_by(keyed.clone(), request.clone()).await;
    host.call("DELETE", &format!("/packs/{pack}"), json!({})).await.done();
    let again = keyed.post("/quizzes", request).await.created();
    assert_eq!(each(&host.get("/quizzes").await.ok(), "id"), json!([again["id"]]));
    assert_eq!(each(&quiz.read("report").await["puzzles"], "answer"), json!(["jirafa", "león"]));
    let room = server.stranger().get(&format!("/rooms/{}", again["code"].as_str().unwrap())).await;
    assert_eq!(room.ok(), json!({"kind": "quiz", "id": again["id"], "url": again["url"]}));

    let ada = quiz.pupil(&server, "Ada").await;
    ada.solve("jirafa").await;
    ada.choose("continue").await;
    assert_eq!(ada.solve("leon").await["view"]["misses"], 1);
    let built_in = json!({"name": "Q", "pack": "de", "pace": "host"});
    let made = host.post("/quizzes", built_in).await.created();
    assert_eq!(
        json!([made["rounds"], made["language"], made["status"]]),
        json!([10, "de", "open"])
    );
}

#[tokio::test]
async fn sixty_phones_behind_one_address_meet_no_limit() {
    let server = Server::start();
    let quiz = Quiz::of_animals(&server, json!({"pace": "host", "seconds": 600})).await;
    let room = format!("/rooms/{}", quiz.read("host").await["code"].as_str().unwrap());
    let arrive = async |number| {
        server.stranger().get(&room).await.ok();
        let pupil = quiz.pupil(&server, &format!("Pupil {number}")).await;
        (pupil.client.listen(&quiz.path).await.unwrap(), pupil)
    };
    // Some arrive just as it starts.
    let (early, late) = (join_all((0..30).map(arrive)).await, join_all((30..60).map(arrive)));
    let (late, _) = tokio::join!(late, quiz.direct("start"));
    let answer = async |(mut socket, pupil): (Socket, Pupil)| {
        while socket.hear().await.unwrap()["match"]["view"]["phase"] != "solving" {}
        pupil.solve("jirafa").await;
    };
    join_all(early.into_iter().chain(late).map(answer)).await;
    let shown = quiz.read("host").await;
    assert_eq!(json!([shown["phase"], shown["solved"]]), json!(["answer", 60]));
}

#[tokio::test]
async fn of_joins_at_one_moment_a_name_goes_to_one_player_and_a_player_gets_one_match() {
    let server = Server::start();
    for more in [json!({}), json!({"names": ["Ada", "A", "B", "C", "D"]})] {
        let quiz = Quiz::of_animals(&server, more).await;
        let rivals = join_all((0..6).map(|_| server.guest("Ada"))).await;
        let answers = join_all(rivals.iter().map(|one| quiz.try_to_join(one, json!({})))).await;
        let mut statuses = Vec::from_iter(answers.iter().map(|answer| answer.status));
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);

        let bo = server.guest("Bo").await;
        let joins = ["A", "B", "C", "D"].map(|name| quiz.try_to_join(&bo, json!({"name": name})));
        let answers = join_all(joins).await;
        assert!(answers.iter().all(|answer| answer.ok()["id"] == answers[0].ok()["id"]));
        assert_eq!(quiz.read("host").await["participants"], 2);
    }
    assert_eq!(server.scratch.run("SELECT id FROM matches").len(), 4);
}

#[tokio::test]
async fn the_host_adds_to_the_list_and_takes_off_it_only_those_who_have_not_started() {
    let server = Server::start();
    let quiz = Quiz::of_animals(&server, json!({"names": ["Ada", "Name"]})).await;
    quiz.pupil(&server, "Ada").await;
    let enlist = |name| json!({"type": "enlist", "name": name});
    let unlist = |participant| json!({"type": "unlist", "participant": participant});
    for action in [unlist(2), enlist("Bo"), enlist("Cy")] {
        quiz.try_to(action).await.ok();
    }
    assert_eq!(quiz.try_to(unlist(1)).await.reason(422), "has_attempt");
    assert_eq!(quiz.try_to(unlist(2)).await.reason(404), "unknown_participant");
    assert_eq!(quiz.try_to(enlist("BO")).await.reason(409), "name_taken");
    quiz.pupil(&server, "Bo").await;
    let people = quiz.read("host").await["people"].take();
    assert_eq!(each(&people, "id"), json!([1, 3, 4]));
    assert_eq!(each(&people, "status"), json!(["playing", "playing", "not_started"]));

    let (open, full) =
        (json!({}), json!({"names": Vec::from_iter((0..500).map(|it| it.to_string()))}));
    for (more, status, reason) in [(open, 422, "no_list"), (full, 409, "quiz_full")] {
        let quiz = Quiz::of_animals(&server, more).await;
        assert_eq!(quiz.try_to(enlist("Bo")).await.reason(status), reason);
    }
}

#[tokio::test]
async fn the_host_renames_removes_and_allows_a_new_attempt() {
    let server = Server::start();
    let quiz = Quiz::of_animals(&server, json!({"names": ["Ada", "Bo"]})).await;
    let (mut ada, bo) = (quiz.pupil(&server, "ada").await, quiz.pupil(&server, "Bo").await);
    let rows = async || {
        let row = |it: &Value| json!([it["name"], it["status"], it["attempt"], it["points"]]);
        Value::from_iter(
            quiz.read("report").await["participants"].as_array().unwrap().iter().map(row),
        )
    };
    let of =
        |kind, participant, name| json!({"type": kind, "participant": participant, "name": name});
    for pupil in [&ada, &bo] {
        pupil.solve("jirafa").await;
    }
    assert_eq!(quiz.try_to(of("rename", 1, "BO")).await.reason(409), "name_taken");
    assert_eq!(quiz.try_to(of("remove", 3, "")).await.reason(404), "unknown_participant");
    for action in [of("rename", 1, "Ada L."), of("allow_retry", 1, ""), of("remove", 2, "")] {
        quiz.try_to(action).await.ok();
    }
    assert_eq!(quiz.try_to(of("allow_retry", 2, "")).await.reason(422), "no_attempt");
    assert_eq!(rows().await, json!([["Ada L.", "playing", 1, 1000], ["Bo", "not_started", 0, 0]]));
    assert_eq!(bo.client.get(&bo.path).await.status, 404);

    let first = std::mem::take(&mut ada.path);
    ada.path = path_of(&quiz.try_to_join(&ada.client, json!({})).await.ok());
    assert_eq!(path_of(&quiz.try_to_join(&ada.client, json!({})).await.ok()), ada.path);
    assert_eq!(ada.client.get(&first).await.status, 404);
    ada.solve("girafa").await;
    ada.solve("jirafa").await;
    quiz.pupil(&server, "Bo").await;
    assert_eq!(rows().await, json!([["Ada L.", "playing", 2, 850], ["Bo", "playing", 1, 0]]));
}

#[tokio::test]
async fn marks_follow_the_puzzle_in_each_pupils_own_order_and_practice_changes_none() {
    let server = Server::start();
    let puzzles = Vec::from_iter((1..=12).map(|length| json!({"answer": "a".repeat(length)})));
    let quiz = Quiz::of_animals(&server, json!({"puzzles": puzzles, "own_order": true})).await;
    let (practice, mut orders) = (format!("{}/practice", quiz.path), Vec::new());
    for name in ["Ada", "Bo"] {
        let (mut pupil, mut order) = (quiz.pupil(&server, name).await, Vec::new());
        assert_eq!(pupil.client.post(&practice, json!({})).await.reason(409), "early_practice");
        for round in 1..=12 {
            let length = pupil.view().await["pattern"].as_str().unwrap().len();
            order.push(length);
            match length {
                5 => pupil.choose("pass").await,
                _ => pupil.solve(&"a".repeat(length)).await,
            };
            if round < 12 {
                pupil.choose("continue").await;
            }
        }
        orders.push(order);
        let before = quiz.read("report").await;
        let opened = pupil.client.post(&practice, json!({})).await.ok();
        assert_eq!(
            json!([opened["view"]["rounds"], opened["view"]["pattern"]]),
            json!([1, "_____"])
        );
        assert_eq!(pupil.client.post(&practice, json!({})).await.ok()["id"], opened["id"]);
        pupil.path = path_of(&opened);
        pupil.solve("b").await;
        assert_eq!(pupil.solve("aaaaa").await["status"], "finished");
        assert_eq!(quiz.read("report").await, before);
        assert_ne!(pupil.client.post(&practice, json!({})).await.ok()["id"], opened["id"]);
    }
    assert_ne!(orders[0], orders[1]);
    let report = quiz.read("report").await;
    assert_eq!(each(&report["puzzles"], "solved"), json!([2, 2, 2, 2, 0, 2, 2, 2, 2, 2, 2, 2]));
    assert_eq!(report["to_revise"], json!([4]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run scripts/test"]
async fn a_screen_and_a_phone_on_different_nodes_keep_in_step() {
    let cluster = Cluster::start();
    let scratch = std::sync::Arc::new(Scratch::at(cluster.url()));
    let nodes = [(); 2].map(|()| Server::on(scratch.clone(), &[]));
    let quiz = Quiz::of_animals(&nodes[0], json!({"pace": "host", "seconds": 600})).await;
    let mut screen = quiz.host.listen(&quiz.path).await.unwrap();
    let ada = quiz.pupil(&nodes[1], "Ada").await;
    let mut phone = ada.client.listen(&quiz.path).await.unwrap();
    while screen.next("quiz").await["people"][0]["name"] != "Ada" {}
    quiz.direct("start").await;
    while phone.hear().await.unwrap()["match"]["view"]["phase"] != "solving" {}
    ada.solve("jirafa").await;
    while screen.next("quiz").await["leaders"][0]["points"] != 1000 {}
}
