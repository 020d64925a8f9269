//! The details of HTTP and WebSocket that other programs rely on.

use std::io::Read;

use crate::harness::*;

#[tokio::test]
async fn a_head_may_have_32_kib_and_no_more_on_sqlite() {
    let server = Server::start();
    let (start, end) = ("GET /healthz HTTP/1.1\r\nhost: x\r\nfiller: ", "\r\n\r\n");
    for (size, status) in [(32 << 10, 200), ((32 << 10) + 1, 431), (40 << 10, 431)] {
        let head = format!("{start}{}{end}", "x".repeat(size - start.len() - end.len()));
        let mut raw = server.stranger().connect().await;
        raw.send(head.as_bytes()).await.unwrap();
        assert_eq!(raw.status().await, status, "{size} bytes");
    }
}

#[tokio::test]
async fn text_that_is_not_utf_8_closes_a_socket_with_1007_on_sqlite() {
    let server = Server::start();
    let (ada, _, path) = duel(&server).await;
    let mut socket = ada.listen(&path).await.unwrap();
    socket.next("match").await;
    socket.send_as_text(b"\xFF\xFE").await;
    assert_eq!(socket.hear().await, Err(1007));
}

#[tokio::test]
async fn a_body_of_undeclared_length_has_the_same_limits_on_sqlite() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    for (path, size, status) in
        [("/guests", 60, 201), ("/guests", 65, 413), ("/boards", 250, 200), ("/boards", 257, 413)]
    {
        let fields = if path == "/boards" { r#""language": "en", "puzzles": []"# } else { "" };
        let body = format!("{{{fields}{}}}", " ".repeat(size << 10));
        let mut raw = ada.begin("POST", path, &["transfer-encoding: chunked"]).await;
        raw.send(format!("{:x}\r\n{body}\r\n0\r\n\r\n", body.len()).as_bytes()).await.unwrap();
        assert_eq!(raw.status().await, status, "{size} KiB to {path}");
    }
}

#[tokio::test]
async fn a_static_file_is_compressed_only_for_those_who_accept_that_on_sqlite() {
    let server = Server::start();
    let url = format!("{}/assets/any/main.js", server.url);
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let fetch =
        async |accepted| client.get(&url).header("accept-encoding", accepted).send().await.unwrap();
    let plain = fetch("br, gzip;q=0").await.text().await.unwrap();
    assert!(plain.contains("import"));
    let (packed, mut unpacked) = (fetch("deflate, gzip").await, String::new());
    assert_eq!(packed.headers()["content-encoding"], "gzip");
    flate2::read::GzDecoder::new(&packed.bytes().await.unwrap()[..])
        .read_to_string(&mut unpacked)
        .unwrap();
    assert_eq!(unpacked, plain);
}
