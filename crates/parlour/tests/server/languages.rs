//! Which language pages, big screens, reports and mail are in.

use serde_json::json;

use crate::harness::quiz::Quiz;
use crate::harness::smtp::{Security, Smtp};
use crate::harness::tournament::Tournament;
use crate::harness::*;
use crate::mail::{SITE, serve};

const TAGS: [&str; 12] = ["en", "es", "de", "fr", "it", "pt", "pl", "tr", "ru", "uk", "el", "he"];

async fn language_of(client: &Client, path: &str) -> String {
    let page = client.page(path).await;
    let tag = page.header("content-language");
    let direction = if tag == "he" { "rtl" } else { "ltr" };
    assert!(page.text.contains(&format!(r#"<html lang="{tag}" dir="{direction}">"#)), "{path}");
    let mut scripts = page.text.split("/words/").skip(1).peekable();
    assert!(scripts.peek().is_some() && scripts.all(|rest| rest.starts_with(&format!("{tag}/"))));
    tag.to_owned()
}

async fn choose(player: &Client, change: serde_json::Value) {
    player.call("PATCH", "/me", change).await.ok();
}

/// A message with no values, as its file has it.
fn message(tag: &str, file: &str, id: &str) -> String {
    let path = format!("{}/locales/{tag}/{file}.ftl", env!("CARGO_MANIFEST_DIR"));
    let (text, start) = (std::fs::read_to_string(path).unwrap(), format!("{id} = "));
    text.lines().find_map(|line| line.strip_prefix(&start)).expect(id).to_owned()
}

#[tokio::test]
async fn a_page_follows_its_address_then_the_choice_then_the_browser() {
    let server = Server::start();
    assert_eq!(language_of(&server.stranger(), "/").await, "en");
    let ada = server.guest("Ada").await;
    let browser = ada.as_browser().with("accept-language", "ja, pt-BR;q=0.9, en;q=0.8");
    assert_eq!(language_of(&browser, "/lobby").await, "pt");
    choose(&ada, json!({"language": "uk"})).await;
    for (path, tag) in
        [("/", "uk"), ("/?lang=he", "he"), ("/?lang=xx", "uk"), ("/no?lang=DE-at", "de")]
    {
        assert_eq!(language_of(&browser, path).await, tag, "{path}");
    }
    choose(&ada, json!({"language": null})).await;
    assert_eq!(language_of(&browser, "/daily").await, "pt");
}

#[tokio::test]
async fn a_browser_with_no_player_keeps_its_choice_which_no_other_site_can_make_on_sqlite() {
    let server = Server::start();
    let stranger = server.stranger().with("accept-language", "fr");
    let chosen = stranger.send("POST", "/language/el", "").await;
    let cookie = chosen.header("set-cookie").split(';').next().unwrap();
    assert_eq!(language_of(&stranger.with("cookie", cookie), "/").await, "el");
    assert_eq!(stranger.send("POST", "/language/xx", "").await.status, 404);
    let foreign = stranger.with("origin", "https://evil.example");
    assert!(!foreign.send("POST", "/language/el", "").await.headers.contains_key("set-cookie"));
}

#[tokio::test]
async fn a_language_that_is_not_there_is_refused_and_nothing_else_changes() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    choose(&ada, json!({"language": "pt-BR"})).await;
    for field in ["language", "screen_language"] {
        let refusal = ada.call("PATCH", "/me", json!({"name": "Bo", field: "tlh"})).await;
        assert_eq!(refusal.reason(400), "untranslated_language");
        assert_eq!(refusal.json(400)["args"]["field"], field);
    }
    let profile = ada.get("/me").await.ok();
    assert_eq!(json!([profile["name"], profile["language"]]), json!(["Ada", "pt"]));
}

#[tokio::test]
async fn every_big_screen_follows_its_host_and_no_other_page_does() {
    let server = Server::start();
    let host = server.guest("Ada").await;
    let seats = json!([{"kind": "team"}, {"kind": "team"}]);
    let party = host.create(json!({"game": "wheel", "hosted": true, "seats": seats})).await;
    let quiz = Quiz::set_by(host.clone(), quiz::animals(json!({}))).await;
    let club = Tournament::made_by(host.clone(), json!({})).await;
    let television = server.stranger().with("accept-language", "tr");
    for (page, path) in [("m", party), ("q", quiz.path), ("t", club.path)] {
        let page = format!("/{page}/{}", path.rsplit('/').next().unwrap());
        for (change, tag) in [
            (json!({"language": null}), "tr"),
            (json!({"screen_language": "it"}), "it"),
            (json!({"language": "pl"}), "pl"),
        ] {
            choose(&host, change).await;
            assert_eq!(language_of(&television, &format!("{page}/screen")).await, tag);
        }
        assert_eq!(language_of(&television, &format!("{page}/screen?lang=fr")).await, "fr");
        assert_eq!(language_of(&television, &page).await, "tr");
    }
}

#[tokio::test]
async fn a_guest_with_no_name_gets_one_in_the_browsers_language_on_sqlite() {
    let server = Server::start();
    let greek = server.stranger().with("accept-language", "el-GR");
    let guest = greek.post("/guests", json!({})).await.created();
    let name = guest["player"]["name"].as_str().unwrap();
    assert!(name.chars().all(|it| matches!(it, ' ' | '\u{370}'..='\u{3FF}')), "{name}");
}

#[tokio::test]
async fn reports_are_in_the_readers_language() {
    let server = Server::start();
    let quiz = Quiz::of_animals(&server, json!({})).await;
    let club = Tournament::made_by(quiz.host.clone(), json!({})).await;
    let first_cell = async |path: String| {
        let file = String::from_utf8(quiz.host.download(&path).await).unwrap();
        file.trim_start_matches('\u{FEFF}').split(',').next().unwrap().to_owned()
    };
    choose(&quiz.host, json!({"language": "de"})).await;
    let asked = TAGS.map(|tag| (tag, format!("?lang={tag}")));
    for (tag, query) in asked.into_iter().chain([("de", String::new())]) {
        for (path, file, id) in [
            (&quiz.path, "report", "sheet-name"),
            (&club.path, "standings", "sheet-place"),
            (&club.path, "pairings", "sheet-round"),
        ] {
            assert_eq!(
                first_cell(format!("{path}/{file}.csv{query}")).await,
                message(tag, "reports", id)
            );
        }
        let book = quiz.host.download(&format!("{}/report.xlsx{query}", quiz.path)).await;
        let book: calamine::Xlsx<_> = calamine::Reader::new(std::io::Cursor::new(book)).unwrap();
        let sheets = ["sheet-marks", "sheet-puzzles"].map(|id| message(tag, "reports", id));
        assert_eq!(calamine::Reader::sheet_names(&book), sheets);
    }
}

#[tokio::test]
async fn each_mail_is_in_its_recipients_language() {
    let smtp = Smtp::start(Security::Plain).await;
    let server = serve(&smtp, "smtp://HOST", &[]);
    let next_in = async |tag: &str| {
        let mail = smtp.next().await;
        assert!(mail.raw.contains(&format!("Content-Language: {tag}\r\n")), "{}", mail.raw);
        let text = format!("{}\n{}", mail.subject(), mail.body());
        let words = text.split_whitespace().filter(|word| !word.starts_with(SITE));
        let words = words.flat_map(|word| word.split(|it: char| !it.is_ascii_alphabetic()));
        let is_english = |word: &&str| word.len() > 1 && !["Parlour", "UTC"].contains(word);
        assert_eq!(Vec::from_iter(words.filter(is_english)), [""; 0], "{text}");
        mail
    };
    let mut players = Vec::new();
    for (name, tag) in [("Оля", "uk"), ("דנה", "he")] {
        let account =
            json!({"name": name, "password": PASSWORD, "email": format!("{tag}@example.org")});
        players.push(server.sign_up(with(account, json!({"language": tag}))).await);
        let mail = next_in(tag).await;
        assert_eq!(mail.subject(), message(tag, "mail", "letter-confirmation-subject"));
        server.stranger().send("POST", &mail.link(SITE), "").await.ok();
    }
    let [olia, dana] = &players[..] else { unreachable!() };

    let terms = json!({"game": "wheel", "options": {"language": "ru"}, "turn_seconds": 86_400});
    let path = olia.create(with(invitation("דנה"), terms)).await;
    assert!(next_in("he").await.subject().contains("\u{2068}Оля\u{2069}"));
    dana.ask(&path, "join").await.ok();
    let turn = next_in("uk").await;
    assert!(turn.body().contains(" UTC") && turn.body().contains("_ _"), "{}", turn.body());

    choose(olia, json!({"language": "el"})).await;
    server.stranger().post("/password-resets", json!({"name": "Оля"})).await;
    assert_eq!(next_in("el").await.subject(), message("el", "mail", "letter-reset-subject"));
}

#[tokio::test]
async fn every_language_has_a_daily_puzzle_of_its_own() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    for tag in TAGS {
        let daily = ada.post("/daily/join", json!({"language": tag})).await.ok();
        assert_eq!(daily["view"]["language"], tag);
    }
}
