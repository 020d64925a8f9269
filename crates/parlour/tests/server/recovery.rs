//! What a recovery link does to the packs of whoever opens it.

use serde_json::{Value, json};

use crate::harness::*;

fn pack(name: &str) -> Value {
    json!({"name": name, "puzzles": [{"answer": "Hot soup"}]})
}

async fn guest_with_pack(server: &Server, name: &str) -> Client {
    let guest = server.guest(name).await;
    guest.post("/packs", pack(name)).await.created();
    guest
}

async fn recovery_route(guest: &Client) -> String {
    let link = guest.post("/me/recovery-link", json!({})).await.ok()["url"].take();
    format!("/recoveries/{}", link.as_str().unwrap().rsplit('/').next().unwrap())
}

async fn pack_names(owner: &Client) -> Vec<String> {
    let names = each(&owner.get("/packs").await.ok()["items"], "name");
    let mut names: Vec<String> = serde_json::from_value(names).unwrap();
    names.sort();
    names
}

#[tokio::test]
async fn a_guests_packs_come_along_only_when_asked_and_only_once() {
    let server = Server::start();
    let (ada, bob) = (guest_with_pack(&server, "Ada").await, guest_with_pack(&server, "Bob").await);
    let route = recovery_route(&ada).await;
    bob.post(&route, json!({})).await.created();
    server.stranger().with_token("revoked").post(&route, json!({})).await.created();
    assert_eq!(pack_names(&bob).await, ["Bob"]);

    for sender in [&bob, &bob, &ada, &server.stranger()] {
        sender.post(&format!("{route}?bring_packs=true"), json!({})).await.created();
        assert_eq!(pack_names(&ada).await, ["Ada", "Bob"]);
    }
    assert!(pack_names(&bob).await.is_empty());
}

#[tokio::test]
async fn an_account_keeps_its_packs_and_a_dead_link_takes_none() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, guest_with_pack(&server, "Bob").await);
    assert_eq!(ada.get("/me").await.ok()["has_recovery_link"], false);
    let (ended, route) = (recovery_route(&ada).await, recovery_route(&ada).await);
    assert_eq!(ada.get("/me").await.ok()["has_recovery_link"], true);
    bob.post(&format!("{ended}?bring_packs=true"), json!({})).await.problem(404, "not_found");
    bob.post("/players", json!({"name": "Bob", "password": PASSWORD})).await.created();
    bob.post(&format!("{route}?bring_packs=true"), json!({})).await.created();
    assert_eq!(pack_names(&bob).await, ["Bob"]);
}

#[tokio::test]
async fn with_no_room_left_no_pack_moves_and_a_repeated_save_still_answers() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, guest_with_pack(&server, "Bob").await);
    for _ in 1..200 {
        ada.post("/packs", pack("Ada")).await.created();
    }
    let keyed = ada.with("idempotency-key", "last");
    let last = keyed.post("/packs", pack("Last")).await.created();
    assert_eq!(keyed.post("/packs", pack("Last")).await.created(), last);

    let route = format!("{}?bring_packs=true", recovery_route(&ada).await);
    bob.post(&route, json!({})).await.problem(413, "too_large");
    assert_eq!(pack_names(&bob).await, ["Bob"]);
    ada.call("DELETE", &format!("/packs/{}", last["id"].as_str().unwrap()), json!({})).await.done();
    bob.post(&route, json!({})).await.created();
    assert_eq!(pack_names(&ada).await.len(), 200);
}
