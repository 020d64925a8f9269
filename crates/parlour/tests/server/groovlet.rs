use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::*;

const SCRIPT: &str = "/tictactoe-web/simple.groovy";

async fn ask(client: &Client, query: &str) -> String {
    let answer = client.page(&format!("{SCRIPT}{query}")).await;
    assert_eq!((answer.status, answer.header("content-type")), (200, "text/plain; charset=utf-8"));
    answer.text.strip_suffix('\n').unwrap().to_owned()
}

async fn session(server: &Server) -> Client {
    let first = server.stranger().page(SCRIPT).await;
    let cookie = first.header("set-cookie");
    assert!(cookie.starts_with("JSESSIONID=") && cookie.contains("Path=/tictactoe-web"));
    server.stranger().with("cookie", cookie.split(';').next().unwrap())
}

#[tokio::test]
async fn each_session_has_a_sandbox_that_survives_a_restart() {
    let mut server = Server::start();
    let (ada, bob) = (session(&server).await, session(&server).await);
    let help = ask(&ada, "").await;
    assert!(
        ["HELP", "RESET", "DESTROY", "SHOW", "SET", "PLAY"]
            .iter()
            .all(|command| help.contains(command))
    );
    assert_eq!(ask(&ada, "?CMD=HELP").await, help);
    assert_eq!(ask(&ada, "?CMD=SHOW").await, "FIELD: ");
    assert_eq!(ask(&ada, "?CMD=RESET").await, "OK");
    assert!(server.scratch.run("SELECT board FROM sandboxes").is_empty());

    assert_eq!(
        ada.send("POST", SCRIPT, "cmd=set&COORDINATE=b1&Value=X").await.text,
        "FIELD: B1=x\n"
    );
    assert_eq!(ask(&ada, "?CMD=SET&coordinate=A2&value=x").await, "FIELD: A2=x, B1=x");
    server.restart();
    assert_eq!(
        (ask(&ada, "?any=thing").await.as_str(), ask(&bob, "?CMD=SHOW").await.as_str()),
        ("FIELD: A2=x, B1=x", "FIELD: ")
    );
    assert_eq!(ask(&ada, "?CMD=RESET").await, "OK");
    assert_eq!(ask(&ada, "?CMD=PLAY&value=o").await, "FIELD: B2=o");
    let destroyed = ada.page(&format!("{SCRIPT}?CMD=DESTROY")).await;
    assert!(
        destroyed.text == "DESTROYED\n"
            && destroyed.header("set-cookie").starts_with("JSESSIONID=")
    );
    assert_eq!(ask(&ada, "?CMD=SHOW").await, "FIELD: ");
}

#[tokio::test]
async fn a_bad_request_gets_one_line_with_its_cause() {
    let server = Server::start();
    let ada = session(&server).await;
    ask(&ada, "?CMD=SET&coordinate=A2&value=x").await;
    for (query, start, cause) in [
        ("CMD=JUMP%0A%1B", "ERROR: ", "JUMP"),
        ("CMD=SET&value=x", "ERROR: ", "coordinate"),
        ("CMD=PLAY", "ERROR: ", "value"),
        ("CMD=SET&coordinate=A2&value=o", "ERROR: ", "A2 is occupied"),
        ("CMD=SHOW&cmd=RESET", "ERROR: ", "twice"),
        ("CMD=SET&coordinate=D%FF&value=x", "EXCEPTION: ", "coordinate"),
        ("CMD=SET&coordinate=A1&value=z", "EXCEPTION: ", "value"),
    ] {
        let answer = ask(&ada, &format!("?{query}")).await;
        assert!(
            answer.starts_with(start)
                && answer.contains(cause)
                && !answer.contains(char::is_control),
            "{answer}"
        );
    }
    assert_eq!(ask(&ada, "?CMD=SHOW").await, "FIELD: A2=x");
}

#[tokio::test]
async fn the_page_escapes_what_it_echoes_and_carries_the_session_where_there_is_no_cookie() {
    let server = Server::start();
    let page = server.stranger().page(&format!("{SCRIPT}?FORMAT=html&CMD=%3Cscript%3E")).await;
    assert!(
        page.header("content-type").starts_with("text/html")
            && !page.text.to_lowercase().contains("<script")
    );
    let session =
        page.text.split_once("action=\"simple.groovy").unwrap().1.split('"').next().unwrap();
    assert!(session.starts_with(";jsessionid="));
    ask(&server.stranger(), &format!("{session}?CMD=SET&coordinate=C3&value=o")).await;
    assert_eq!(ask(&server.stranger(), &format!("{session}?CMD=SHOW")).await, "FIELD: C3=o");
    assert!(
        !self::session(&server)
            .await
            .page(&format!("{SCRIPT}?FORMAT=HTML"))
            .await
            .text
            .contains("jsessionid")
    );
}

#[tokio::test]
async fn stones_set_at_once_are_all_kept() {
    let server = Server::start();
    let ada = session(&server).await;
    let queries = ["A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3"]
        .map(|field| format!("?CMD=SET&coordinate={field}&value=x"));
    futures_util::future::join_all(queries.iter().map(|query| ask(&ada, query))).await;
    assert_eq!(ask(&ada, "?CMD=PLAY&value=o").await, "ERROR: The board is full.");
}

async fn converse(server: &Server, lines: &str) -> Vec<String> {
    let address = server.told("command socket is at ");
    let (mut socket, mut heard) = (TcpStream::connect(address).await.unwrap(), String::new());
    socket.write_all(lines.as_bytes()).await.unwrap();
    socket.read_to_string(&mut heard).await.unwrap();
    heard.lines().map(str::to_owned).collect()
}

#[tokio::test]
async fn the_socket_has_a_board_for_each_connection_and_a_computer_for_any_position_on_sqlite() {
    let server = Server::with(&["--line-listen", "127.0.0.1:0"]);
    let blocked = converse(&server, "SET A1 x\r\nset a2 X\nPLAY o\nHELP\nSET D9 x\nQUIT\n").await;
    assert_eq!(blocked[..3], ["FIELD: A1=x", "FIELD: A1=x, A2=x", "FIELD: A1=x, A2=x, A3=o"]);
    assert!(
        blocked.len() == 5 && blocked[3].contains("QUIT") && blocked[4].starts_with("EXCEPTION: ")
    );
    let won =
        converse(&server, "SHOW\nSET A1 x\nSET A2 x\nSET A3 x\nSET C1 o\nSET C2 o\nPLAY o\nQUIT\n")
            .await;
    assert_eq!((won[0].as_str(), won[6].ends_with("C3=o")), ("FIELD: ", true));
    let long = converse(&server, &format!("{:1024}\n{}\nSHOW\n", "SHOW", "x".repeat(5000))).await;
    assert_eq!(long, ["FIELD: ", "ERROR: A line has at most 1 KiB."]);
}

#[tokio::test]
async fn a_form_that_is_sent_again_by_a_reload_plays_no_second_stone() {
    let server = Server::start();
    let ada = session(&server).await;
    let mut page = ada.page(&format!("{SCRIPT}?FORMAT=HTML")).await.text;
    for stones in 1..=2 {
        let form = page.split("<form").find(|form| form.contains("PLAY")).unwrap();
        let hidden = form.split("<input").skip(1).map(|input| {
            let quoted = Vec::from_iter(input.split('"'));
            format!("{}={}&", quoted[3], quoted[5])
        });
        let body = hidden.collect::<String>() + "value=o";
        for _ in 0..2 {
            page = ada.send("POST", SCRIPT, body.clone()).await.text;
            assert_eq!(ask(&ada, "?CMD=SHOW").await.matches("=o").count(), stones);
        }
    }
}
