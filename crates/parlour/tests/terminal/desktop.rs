//! `parlour` with no arguments. Letting phones in is tested in a network of its own, with a browser.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use serde_json::json;

use crate::harness::*;
use crate::player::*;

/// Its browser and its power settings are scripts that note what they are asked.
struct Laptop {
    home: tempfile::TempDir,
    /// Another program, on the port that Parlour would like.
    squatter: TcpListener,
}

impl Laptop {
    fn new() -> Laptop {
        let squatter = TcpListener::bind("127.0.0.1:0").unwrap();
        let laptop = Laptop { home: tempfile::tempdir().unwrap(), squatter };
        for (name, script) in [
            ("browser", r#"sleep 0.2; echo "$1" >>"$HOME/opened""#),
            ("systemd-inhibit", r#": >"$HOME/awake"; cat; rm "$HOME/awake""#),
        ] {
            std::fs::write(laptop.file(name), format!("#!/bin/sh\n{script}\n")).unwrap();
            std::fs::set_permissions(laptop.file(name), PermissionsExt::from_mode(0o755)).unwrap();
        }
        laptop
    }

    fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn command(&self) -> Command {
        let mut command = colourless(at_home(self.home.path(), parlour()));
        command.env("PARLOUR_LISTEN", self.squatter.local_addr().unwrap().to_string());
        command.env("PATH", format!("{}:/usr/bin:/bin", self.home.path().display()));
        command.env("BROWSER", self.file("browser")).env_remove("XDG_DATA_HOME");
        command
    }

    /// The server's address and the path, in the link that the browser was given after `earlier` others.
    async fn opened(&self, earlier: usize) -> (String, String) {
        let links = || std::fs::read_to_string(self.file("opened")).unwrap_or_default();
        let link = eventually(async || links().lines().nth(earlier).map(str::to_owned)).await;
        let (url, path) = link.split_at(link.find("/operator/").unwrap());
        (url.to_owned(), path.to_owned())
    }
}

/// The browser, once it has followed a link.
async fn follow(browser: &Client, path: &str) -> Client {
    let answer = browser.page(path).await;
    assert_eq!((answer.status, answer.header("location")), (303, "/"));
    browser.with("cookie", answer.header("set-cookie").split(';').next().unwrap())
}

#[tokio::test]
async fn it_serves_on_the_next_port_and_a_second_start_opens_the_first() {
    let laptop = Laptop::new();
    let mut window = Player::on_terminal(laptop.command());
    window.sees("Keep this window open").sees("Only this computer");
    let (url, link) = laptop.opened(0).await;
    let port: u16 = url.strip_prefix("http://127.0.0.1:").unwrap().parse().unwrap();
    assert!(port > laptop.squatter.local_addr().unwrap().port());
    let stranger = Client::new(&url);
    let operator = follow(&stranger, &link).await;
    assert_eq!(operator.get("/server").await.ok()["lan"], "off");
    assert_eq!(stranger.page(&link).await.status, 404, "a link works once");
    assert_eq!(operator.page(&link).await.status, 303);

    let backups = async || operator.get("/operator").await.ok()["backups"].take();
    eventually(async || (backups().await["count"] == 1).then_some(())).await;
    assert_eq!(laptop.file(".local/share/parlour/backups").read_dir().unwrap().count(), 1);

    assert!(Player::on_terminal(laptop.command()).sees("running already").ends().success());
    let (same_url, second_link) = laptop.opened(1).await;
    assert_eq!(same_url, url);
    let again = follow(&operator, &second_link).await;
    assert_eq!(again.id().await, operator.id().await);
    assert!(window.types(CTRL_C).ends().success());
    assert!(!laptop.file(".local/share/parlour/parlour.db-running").exists());
}

#[tokio::test]
async fn two_starts_at_once_make_one_server_also_after_a_crash() {
    let laptop = Laptop::new();
    for round in 0..2 {
        let _windows = [0, 1].map(|_| Player::on_terminal(laptop.command()));
        let links = [laptop.opened(2 * round).await, laptop.opened(2 * round + 1).await];
        assert_eq!(links[0].0, links[1].0);
        for (url, link) in links {
            follow(&Client::new(&url), &link).await.get("/operator").await.ok();
        }
    }
}

#[tokio::test]
async fn the_link_makes_one_browser_the_operators_and_not_whoever_is_signed_in_there() {
    let laptop = Laptop::new();
    let _window = Player::on_terminal(laptop.command());
    let (url, link) = laptop.opened(0).await;
    let stranger = Client::new(&url);
    let guest = stranger.post("/guests", json!({})).await.created();
    let elsewhere = stranger.with_token(guest["token"].as_str().unwrap());
    let operator = follow(&elsewhere.as_browser(), &link).await;
    assert_eq!(operator.id().await, guest["player"]["id"]);
    elsewhere.get("/operator").await.problem(403, "forbidden");

    let account = operator.post("/players", json!({"name": "Ray", "password": PASSWORD})).await;
    let operator = stranger.with_token(account.created()["token"].as_str().unwrap());
    operator.get("/operator").await.ok();
    assert!(laptop.command().args(["players", "demote", "Ray"]).output().unwrap().status.success());
    operator.get("/operator").await.problem(403, "forbidden");
}

#[tokio::test]
async fn the_laptop_is_kept_awake_while_a_party_is_open_and_no_longer() {
    let laptop = Laptop::new();
    let _window = Player::on_terminal(laptop.command());
    let (url, link) = laptop.opened(0).await;
    let host = follow(&Client::new(&url), &link).await;
    let becomes = async |awake: bool| {
        eventually(async || (laptop.file("awake").exists() == awake).then_some(())).await
    };
    let party =
        json!({"game": "wheel", "hosted": true, "seats": [{"kind": "team"}, {"kind": "team"}]});
    let path = host.create(party).await;
    let socket = host.listen(&path).await.unwrap();
    becomes(true).await;
    drop(socket);
    becomes(false).await;
}

#[test]
fn a_failure_stays_on_the_screen_until_enter() {
    let laptop = Laptop::new();
    std::fs::write(laptop.file("notes.txt"), "Not a database, and not to be overwritten.").unwrap();
    for (name, value, cause) in [
        ("PARLOUR_DATABASE", laptop.file("notes.txt"), "not a database"),
        ("PARLOUR_LISTEN", "nowhere".into(), "give an address and a port"),
    ] {
        let mut command = laptop.command();
        command.env(name, value);
        let mut window = Player::on_terminal(command);
        window.sees("could not start").sees(cause).sees("Press Enter to close.");
        assert!(window.process.try_wait().unwrap().is_none());
        assert_eq!(window.types("\n").ends().code(), Some(1));
    }
}

#[test]
fn on_a_pipe_it_prints_the_help() {
    let laptop = Laptop::new();
    let output = laptop.command().output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("Usage: parlour <COMMAND>"));
    assert!(!laptop.file(".local").exists());
}
