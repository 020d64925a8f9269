use serde_json::json;

use crate::harness::numbered::*;
use crate::harness::*;

#[tokio::test]
async fn matches_go_on_through_a_pack_and_copy_only_what_they_need() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (path, id) = save(&ada, numbered(5000)).await;
    ada.call("PATCH", &path, json!({"next": 99})).await.ok();
    let first = ada.post("/matches", wheel(json!({"pack": id}))).await.created();
    let at = format!("/matches/{}", first["id"].as_str().unwrap());
    ada.post(&format!("{at}/resign"), json!({})).await.ok();
    let second = ada.post(&format!("{at}/rematch"), json!({})).await.ok();
    assert_eq!((number_on_board(&first), number_on_board(&second)), (99, 100));
    assert_eq!(server.scratch.run("SELECT state FROM matches")[0].matches("Word").count(), 11);
    ada.post("/matches", wheel(json!({"pack": id, "rounds": 0})))
        .await
        .problem(400, "invalid_request");
    assert_eq!(ada.get(&path).await.ok()["next"], 101);
    ada.call("DELETE", &path, json!({})).await.done();
    assert_eq!(number_on_board(&ada.get(&at).await.ok()), 99);
}

#[tokio::test]
async fn shuffled_no_puzzle_comes_twice_and_a_small_pack_has_fewer_rounds() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (_, id) = save(&ada, numbered(20)).await;
    let mut met = Vec::new();
    for _ in 0..20 {
        met.push(number_on_board(
            &ada.post("/matches", wheel(json!({"pack": id, "rounds": 1, "shuffled": true})))
                .await
                .created(),
        ));
    }
    assert!(!met.is_sorted());
    met.sort();
    assert_eq!(met, Vec::from_iter(1..=20));
    let (_, id) = save(&ada, numbered(2)).await;
    assert_eq!(
        ada.post("/matches", wheel(json!({"pack": id}))).await.created()["view"]["rounds"],
        2
    );
    assert!(
        ada.post("/matches", wheel(json!({"pack": id, "rounds": 3})))
            .await
            .problem(400, "invalid_request")
            .contains("needs 3")
    );
}

#[tokio::test]
async fn a_pack_is_private_until_a_link_gives_a_copy() {
    let server = Server::start();
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (path, id) = save(&ada, numbered(3)).await;
    for (method, route) in
        [("GET", ""), ("PATCH", ""), ("DELETE", ""), ("GET", "/export.csv"), ("POST", "/share")]
    {
        bob.call(method, &format!("{path}{route}"), json!({})).await.problem(404, "not_found");
    }
    bob.post("/matches", wheel(json!({"pack": id}))).await.problem(400, "invalid_request");

    let shared = ada.post(&format!("{path}/share"), json!({})).await.ok();
    let link = shared["share_url"].as_str().unwrap().replace(&server.url, "");
    let keyed = bob.with("idempotency-key", "once");
    let copy = keyed.post(&format!("{link}/copy"), json!({})).await.created();
    assert_eq!(keyed.post(&format!("{link}/copy"), json!({})).await.created(), copy);
    ada.call("PATCH", &path, json!({"puzzles": [{"answer": "Other"}], "version": 1}))
        .await
        .problem(409, "stale_version");
    let flawed =
        ada.call("PATCH", &path, json!({"puzzles": [{"answer": "Fine"}, {"answer": "123"}]})).await;
    assert!(flawed.problem(400, "invalid_request").starts_with("Puzzle 2"));
    ada.call("PATCH", &path, json!({"puzzles": [{"answer": "Other"}], "version": 2})).await.ok();
    ada.call("DELETE", &format!("{path}/share"), json!({})).await.ok();
    bob.get(&link).await.problem(404, "not_found");
    assert_eq!(
        each(&bob.get("/me/export").await.ok()["packs"][0]["puzzles"], "answer"),
        json!(["Word 1", "Word 2", "Word 3"])
    );
}

#[tokio::test]
async fn a_recovery_link_brings_a_guest_back_to_their_packs_until_they_sign_up() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let (path, _) = save(&ada, numbered(1)).await;
    let link = ada.post("/me/recovery-link", json!({})).await.ok()["url"].take();
    let route = format!("/recoveries/{}", link.as_str().unwrap().rsplit('/').next().unwrap());
    let back = server.stranger().post(&route, json!({})).await.created();
    server.stranger().with_token(back["token"].as_str().unwrap()).get(&path).await.ok();
    ada.post("/players", json!({"name": "Ada", "password": PASSWORD})).await.created();
    server.stranger().post(&route, json!({})).await.problem(404, "not_found");
}

#[tokio::test]
async fn a_file_is_read_saved_exported_and_read_again_unchanged() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let upload = async |query: &str, file: Vec<u8>| {
        ada.send("POST", &format!("/api/v1/imports{query}"), file).await
    };
    let report = upload(
        "?encoding=windows-1252",
        b"Category;Answer\r\n=Food;Cr\xe8me br\xfbl\xe9e\r\nYear;1999\r\n".into(),
    )
    .await
    .ok();
    assert_eq!(
        (&report["puzzles"], &report["skipped"][0]["row"]),
        (&json!([{"category": "=Food", "answer": "Crème brûlée"}]), &json!(3))
    );
    let (path, _) = save(
        &ada,
        json!({"name": "Crème", "language": report["language"], "puzzles": report["puzzles"]}),
    )
    .await;
    let export = ada.get(&format!("{path}/export.csv")).await;
    assert_eq!(upload("", export.text.into()).await.ok()["puzzles"], report["puzzles"]);
    assert!(
        upload("", vec![b'a'; (10 << 20) + 1]).await.problem(413, "too_large").contains("10 MiB")
    );
    assert!(
        upload("", b"%PDF-1.7\n".into()).await.problem(400, "invalid_request").contains("xlsx")
    );
}

#[tokio::test]
async fn an_export_reads_back_in_its_language_though_its_words_do_not_show_it() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let puzzles = json!([{"category": "Djur", "answer": "katt"}]);
    let (path, _) = save(&ada, json!({"name": "Djur", "language": "sv", "puzzles": puzzles})).await;
    let export = ada.get(&format!("{path}/export.csv")).await;
    let report = ada.send("POST", "/api/v1/imports", export.text).await.ok();
    assert_eq!((&report["language"], &report["puzzles"]), (&json!("sv"), &puzzles));
}

#[tokio::test]
async fn an_import_takes_a_layout_and_refuses_one_that_is_unknown_or_unfit() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let with = async |layout: &str| {
        let path = format!("/api/v1/imports?layout={layout}");
        ada.send("POST", &path, "heron\nwader\notter\nswimmer").await
    };
    assert_eq!(each(&with("lines-2").await.ok()["puzzles"], "clue"), json!(["wader", "swimmer"]));
    assert_eq!(with("spiral").await.json(400)["args"]["case"], "layout");
    assert_eq!(with("quiz").await.json(400)["args"]["case"], "unfit_layout");
}

#[tokio::test]
async fn the_operators_pack_can_be_played_by_everyone_and_fetched_by_nobody() {
    let server = Server::start();
    let file = server.scratch.folder.path().join("Camp.txt");
    std::fs::write(&file, "Hot soup\nCold tea\n").unwrap();
    server.operate(&["puzzles", "add", file.to_str().unwrap()]).unwrap();
    let ada = server.guest("Ada").await;
    let pack = ada.get("/packs").await.ok()["items"][0].take();
    assert_eq!((&pack["name"], &pack["mine"]), (&json!("Camp"), &json!(false)));
    let id = pack["id"].as_str().unwrap();
    ada.get(&format!("/packs/{id}")).await.problem(404, "not_found");
    ada.post("/matches", wheel(json!({"pack": id}))).await.created();
    assert!(server.operate(&["puzzles", "list"]).unwrap().contains(id));
    server.operate(&["puzzles", "remove", id]).unwrap();
    assert_eq!(ada.get("/packs").await.ok()["items"], json!([]));
}
