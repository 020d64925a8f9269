//! What an operator can do about people, and who counts as one.

use serde_json::{Value, json};

use crate::harness::quiz::Quiz;
use crate::harness::tournament::Tournament;
use crate::harness::*;

async fn path_to(player: &Client) -> String {
    format!("/operator/players/{}", player.id().await.as_str().unwrap())
}

#[tokio::test]
async fn every_route_is_for_an_operators_session_alone() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]);
    let (operator, demoted) = (server.operator("Op").await, server.operator("Former").await);
    server.operate(&["players", "demote", "Former"]).unwrap();
    let program = operator.post("/me/tokens", json!({"label": "Bot"})).await.created();
    let program = server.stranger().with_token(program["token"].as_str().unwrap());
    let (host, _, path) = duel(&server).await;
    let from_here = host.with("x-forwarded-for", "127.0.0.1");

    let routes = server.routes_under("/operator", "/operator").await;
    assert!(routes.len() > 15);
    for (method, route) in routes {
        let route = route.replace("{id}", path.rsplit('/').next().unwrap());
        let send = async |client: &Client| client.call(&method, &route, json!({})).await;
        assert_eq!(send(&server.stranger()).await.reason(401), "no_token", "{route}");
        for other in [&host, &from_here, &demoted, &program] {
            assert_eq!(send(other).await.reason(403), "operator_only", "{method} {route}");
        }
        // Only a bare start's own key makes links.
        assert_eq!(send(&operator).await.status == 403, route == "/operator/links", "{route}");
    }
    let foreign = operator.as_browser().with("origin", "http://elsewhere.example");
    assert_eq!(foreign.get("/operator/log").await.reason(403), "foreign_origin");
}

#[tokio::test]
async fn anyone_is_found_by_part_of_a_name_and_the_shell_lists_the_same() {
    let server = Server::start();
    let operator = server.operator("Op").await;
    let (zoe, _) = (server.guest("Zoë").await, server.guest("50% ZOE").await);
    server.sign_up(json!({"name": "Bo", "password": PASSWORD, "screen_name": "Zoetrope"})).await;
    let find = async |query: &str| operator.get(&format!("/operator/players?{query}")).await.ok();
    assert_eq!(each(&find("query=zoe").await, "name"), json!(["Bo", "50% ZOE", "Zoë"]));
    assert_eq!(each(&find("query=%25").await, "name"), json!(["50% ZOE"]));
    let next = find("query=zoe&limit=2").await["next"].as_str().unwrap().to_owned();
    assert_eq!(each(&find(&format!("query=zoe&cursor={next}")).await, "name"), json!(["Zoë"]));
    let _socket = zoe.listen_at("/me/live").await.unwrap();
    assert_eq!(each(&find("here=true").await, "id"), json!([zoe.id().await]));

    let listed: Value =
        serde_json::from_str(&server.operate(&["players", "list", "--json"]).unwrap()).unwrap();
    assert_eq!(each(&listed, "kind"), json!(["account", "guest", "guest", "account"]));
    assert_eq!(each(&listed, "operator"), json!([true, false, false, false]));
    let line = server.operate(&["players", "list", "50%"]).unwrap();
    assert_eq!(line, format!("{}  guest    50% ZOE", listed[2]["id"].as_str().unwrap()));
}

#[tokio::test]
async fn a_new_name_reaches_everywhere_and_holds_until_it_is_released() {
    let server = Server::start();
    let (operator, pest) = (server.operator("Op").await, server.guest("Rude").await);
    let (quiz, club) =
        (Quiz::of_animals(&server, json!({})).await, Tournament::at(&server, json!({})).await);
    quiz.pupil(&server, "Sam").await;
    quiz.try_to_join(&pest, json!({"name": "Ruder"})).await.ok();
    pest.post(&format!("{}/join", club.path), json!({"name": "Rudest"})).await.ok();
    club.entrant(&server, "Ada").await;
    club.direct("start").await;
    let played = club.match_of(&pest).await;
    pest.ask(&played, "resign").await.ok();
    assert!(pest.get(&played).await.text.contains("Rudest"));

    let found = operator.get("/operator/players?query=ruder").await.ok();
    assert_eq!(each(&found, "id"), json!([pest.id().await]));

    let path = path_to(&pest).await;
    operator.call("PATCH", &path, json!({"name": "Sam"})).await.ok();
    assert_eq!(each(&quiz.read("report").await["participants"], "name"), json!(["Sam", "Sam 2"]));
    for shown in [&played, &club.path, "/me"] {
        assert!(!pest.get(shown).await.text.contains("Rude"), "{shown}");
    }
    let (other_quiz, other_club) =
        (Quiz::of_animals(&server, json!({})).await, Tournament::at(&server, json!({})).await);
    let rude = json!({"name": "Rude"});
    let account = |name| json!({"name": name, "password": PASSWORD});
    for (method, route, body) in [
        ("PATCH", "/me", rude.clone()),
        ("POST", "/players", account("Rude")),
        ("POST", "/players", with(account("Sam"), json!({"screen_name": "Rude"}))),
        ("POST", &format!("{}/join", other_quiz.path), rude.clone()),
        ("POST", &format!("{}/join", other_club.path), rude.clone()),
    ] {
        assert_eq!(pest.call(method, route, body).await.reason(403), "name_held", "{route}");
    }
    pest.post("/players", account("Sam")).await.created();
    let screen_name = async || pest.call("PATCH", "/me", json!({"screen_name": "Sammy"})).await;
    assert_eq!(screen_name().await.reason(403), "name_held");
    operator.call("PATCH", &path, json!({"release_name": true})).await.ok();
    screen_name().await.ok();
}

#[tokio::test]
async fn a_banned_guests_browser_cannot_start_afresh_and_a_second_press_is_not_logged() {
    let server = Server::start();
    let (operator, (ada, pest, played)) = (server.operator("Op").await, duel(&server).await);
    let path = path_to(&pest).await;
    let ban = async |banned| operator.call("PATCH", &path, json!({"banned": banned})).await.ok();
    assert_eq!([ban(true).await, ban(true).await].map(|it| it["banned"] == true), [true; 2]);
    assert_eq!(ada.get(&played).await.ok()["status"], "finished");
    for (route, body) in
        [("/guests", json!({})), ("/players", json!({"name": "New", "password": PASSWORD}))]
    {
        assert_eq!(pest.as_browser().post(route, body).await.reason(403), "banned");
    }
    ban(false).await;
    pest.get("/me").await.ok();

    operator.call("DELETE", &path, json!({})).await.done();
    operator.call("DELETE", &path, json!({})).await.problem(404, "not_found");
    let log = operator.get("/operator/log").await.ok();
    assert_eq!(each(&log, "action"), json!(["delete", "unban", "ban", "promote"]));
    assert_eq!(each(&each(&log, "by"), "player")[0], operator.id().await);
    assert_eq!(each(&each(&log, "by"), "player")[3], Value::Null);
    assert_eq!(log["items"][0]["subject"]["name"], "Bob");
}

#[tokio::test]
async fn a_banned_accounts_browser_is_shut_out_too_and_its_tokens_never_work_again() {
    let server = Server::start();
    let pest = server.account("Pest").await;
    let players = |command| server.operate(&["players", command, "Pest"]).unwrap();
    players("unban");
    pest.get("/me").await.ok();
    players("ban");
    assert_eq!(pest.as_browser().post("/guests", json!({})).await.reason(403), "banned");
    players("unban");
    pest.get("/me").await.problem(401, "unauthenticated");
    pest.as_browser().post("/guests", json!({})).await.created();
}

#[tokio::test]
async fn either_apostrophe_signs_in() {
    let server = Server::start();
    for (stored, typed) in [("O’Neil", "o'neil"), ("D'Arcy", "D’Arcy")] {
        server.account(stored).await;
        assert_eq!(server.sign_in(typed, PASSWORD).await.created()["player"]["name"], stored);
    }
}

#[tokio::test]
async fn a_new_password_ends_sessions_and_spares_programs() {
    let server = Server::start();
    let (operator, ada) = (server.operator("Op").await, server.account("Ada").await);
    let program = ada.post("/me/tokens", json!({"label": "Bot"})).await.created();
    let program = server.stranger().with_token(program["token"].as_str().unwrap());
    let card = operator.ask(&path_to(&ada).await, "password").await.ok();
    ada.get("/me").await.problem(401, "unauthenticated");
    server.sign_in("Ada", PASSWORD).await.problem(401, "unauthenticated");
    server.sign_in("Ada", card["password"].as_str().unwrap()).await.created();
    server.operate(&["players", "reset-password", "Ada", "--keep-tokens"]).unwrap();
    program.get("/me").await.ok();
    server.operate(&["players", "reset-password", "Ada"]).unwrap();
    program.get("/me").await.problem(401, "unauthenticated");
}

#[tokio::test]
async fn on_the_page_no_operator_can_be_shut_out() {
    let server = Server::start();
    let (operator, colleague) = (server.operator("Op").await, server.operator("Other").await);
    for path in [path_to(&operator).await, path_to(&colleague).await] {
        for refused in [
            operator.call("PATCH", &path, json!({"banned": true, "name": "Gone"})).await,
            operator.call("DELETE", &path, json!({})).await,
            operator.ask(&path, "password").await,
        ] {
            assert_eq!(refused.reason(403), "protected_operator");
        }
    }
    server.operate(&["players", "ban", "Other"]).unwrap();
    colleague.get("/operator").await.problem(401, "unauthenticated");
}

#[tokio::test]
async fn a_class_list_becomes_accounts_once_and_a_bad_one_becomes_none() {
    let server = Server::with(&["--no-sign-up"]);
    let file = server.scratch.folder.path().join("class.csv");
    let import = |text: &str| {
        std::fs::write(&file, text).unwrap();
        server.operate(&["players", "import", file.to_str().unwrap()])
    };
    let refusal = import(&format!("Sam\n{}\n", "Long ".repeat(8))).unwrap_err();
    assert!(refusal.contains("Line 2") && refusal.contains("no account was made"), "{refusal}");
    assert!(import("\n\n").unwrap_err().contains("no names"));

    let list = "Name\nSam\n\"Ng, Zoë\"\nSAM\n=Bo\n";
    let printed = import(list).unwrap();
    let mut rows = csv::Reader::from_reader(printed.as_bytes());
    assert_eq!(rows.headers().unwrap(), vec!["name", "password"]);
    let cards: Vec<(String, String)> = rows.deserialize().map(Result::unwrap).collect();
    assert_eq!(
        Vec::from_iter(cards.iter().map(|card| &card.0)),
        ["Sam", "Ng, Zoë", "SAM 2", "'=Bo"]
    );
    assert_eq!(import(list).unwrap(), "name,password");
    for (name, password) in &cards {
        server.sign_in(name.trim_start_matches('\''), password).await.created();
    }
}
