//! Cookies, origins and what pages are sent with.

use serde_json::json;

use crate::harness::*;

async fn browser(server: &Server) -> (Client, String) {
    let answer = server.stranger().post("/guests", json!({"name": "<b>\"Ada\""})).await;
    let cookie = answer.header("set-cookie").to_owned();
    (server.stranger().with("cookie", cookie.split(';').next().unwrap()), cookie)
}

#[tokio::test]
async fn the_cookie_works_only_from_the_servers_own_pages_on_sqlite() {
    let server = Server::start();
    let (ada, cookie) = browser(&server).await;
    assert!(cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax"), "{cookie}");
    assert!(!cookie.contains("Secure"), "it would be dropped on a plain-HTTP network");
    let path = ada.with("origin", &server.url).create(tic_tac_toe("me", "local")).await;
    let mut socket = ada.with("origin", &server.url).listen(&path).await.unwrap();
    assert_eq!(socket.next("match").await["your_seats"], json!([0, 1]));

    for origin in ["http://elsewhere.test", "null", "http://127.0.0.1:1"] {
        let foreign = ada.with("origin", origin);
        foreign.act(&path, place(0, 0)).await.problem(403, "forbidden");
        assert_eq!(foreign.listen(&path).await.err(), Some(403));
        assert_eq!(foreign.post("/guests", json!({})).await.header("set-cookie"), "");
    }
}

#[tokio::test]
async fn any_origin_may_call_with_a_token_but_not_with_cookies_on_sqlite() {
    let server = Server::start();
    let ada = server.guest("Ada").await.with("origin", "http://elsewhere.test");
    let asking = ada.with("access-control-request-method", "POST");
    let asking = asking.with("access-control-request-headers", "authorization,idempotency-key");
    let preflight = asking.send("OPTIONS", "/api/v1/matches", "").await;
    assert!(preflight.header("access-control-allow-headers").contains("idempotency-key"));
    let answer = ada.post("/matches", tic_tac_toe("me", "open")).await;
    assert_eq!((answer.status, answer.header("access-control-allow-origin")), (201, "*"));
    assert_eq!(answer.header("access-control-allow-credentials"), "");
}

#[tokio::test]
async fn a_token_is_stored_only_as_a_hash() {
    let server = Server::start();
    let guest = server.stranger().post("/guests", json!({})).await.created();
    let token = guest["token"].as_str().unwrap();
    let hash = hex::encode(<sha2::Sha256 as sha2::Digest>::digest(token));
    assert_eq!(
        (token.len(), server.scratch.run("SELECT hash FROM tokens")),
        (64, vec![hash.clone()])
    );
    server.stranger().with_token(&hash).get("/me").await.problem(401, "unauthenticated");
}

#[tokio::test]
async fn pages_have_a_strict_policy_and_opening_a_link_takes_no_seat_on_sqlite() {
    let server = Server::start();
    let bob = server.guest("Bob").await;
    let path = bob.create(tic_tac_toe("me", "open")).await;
    let (ada, _) = browser(&server).await;
    for (page, status) in
        [("/", 200), (&path.replace("/matches", "/m"), 200), ("/m/x", 404), ("/x", 404)]
    {
        let answer = ada.page(page).await;
        let policy = answer.header("content-security-policy");
        assert_eq!(answer.status, status);
        assert!(policy.contains("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
        assert!(answer.text.contains("Ada") && !answer.text.contains("<b>"), "{}", answer.text);
    }
    assert_eq!(bob.get(&path).await.ok()["version"], 1);
}

#[tokio::test]
async fn under_a_public_path_every_route_link_and_cookie_moves_on_sqlite() {
    let server = Server::with(&["--public-url", "https://example.org/games"]);
    let (ada, cookie) = browser(&server).await;
    assert!(cookie.contains("Secure") && cookie.contains("Path=/games/"), "{cookie}");
    let created =
        ada.with("origin", "https://example.org").post("/matches", tic_tac_toe("me", "open")).await;
    assert!(created.created()["url"].as_str().unwrap().starts_with("https://example.org/games/m/"));
    assert!(ada.page("/").await.text.contains(r#"<base href="/games/">"#));
    assert_eq!(ada.page("").await.header("location"), "/games/");
    assert_eq!(ada.page("/api/docs").await.header("location"), "/games/api/docs/");
    assert_eq!(ada.page("/readyz").await.status, 200);
    assert_eq!(ada.get("/openapi.json").await.ok()["servers"][0]["url"], "/games/api/v1");
    let missing = ada.page("/nothing").await;
    assert!(missing.status == 404 && missing.text.contains(r#"data-page="missing""#));
    let outside = Client::new(&format!("http://{}", server.address)).page("/readyz").await;
    assert!(outside.status == 404 && outside.text.starts_with("Parlour is served under /games/."));
}

#[tokio::test]
async fn every_reference_in_the_openapi_document_resolves_on_sqlite() {
    let server = Server::start();
    let answer = server.stranger().get("/openapi.json").await;
    let document = answer.ok();
    assert!(document["paths"]["/matches/{id}/actions"]["post"]["responses"]["422"].is_object());
    for reference in answer.text.split(r##""$ref":"#"##).skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
}
