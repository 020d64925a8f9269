//! A match downloads in the form that other programs for its game read.

use serde_json::json;

use crate::harness::*;

async fn text(reader: &Client, route: String) -> String {
    String::from_utf8(reader.download(&route).await).unwrap()
}

#[tokio::test]
async fn sgf_has_the_board_the_names_the_result_and_the_moves_that_stand_on_sqlite() {
    let server = Server::start();
    let ada = server.guest(r"Zoë];B[aa]\").await;
    let options = json!({"rows": 6, "cols": 20, "line": 4, "exact": true});
    let terms = json!({"game": "gomoku", "options": options, "opening": [place(5, 19)]});
    let path = alone(&ada, terms, &[place(0, 1), place(3, 3)]).await;
    ada.ask(&path, "offers/take_back").await.ok();
    ada.act(&path, place(2, 0)).await.ok();
    assert!(!text(&ada, format!("{path}/export.sgf")).await.contains("RE["));
    let over = ada.post(&format!("{path}/resign"), json!({"seat": 0})).await.ok();

    let (version, day) = (env!("CARGO_PKG_VERSION"), &over["created_at"].as_str().unwrap()[..10]);
    let expected = [
        &format!("(;FF[4]GM[4]CA[UTF-8]AP[Parlour:{version}]SZ[20:6]"),
        &format!(r"PB[Zoë\];B[aa\]\\]PW[Player 2]DT[{day}]RU[Exactly 4 in a row]RE[W+R]"),
        ";B[tf]C[Play began from this position.];W[ba];B[ac])\n",
    ];
    assert_eq!(text(&server.stranger(), format!("{path}/export.sgf")).await, expected.join("\n"));
    assert_eq!(ada.get(&format!("{path}/export.txt")).await.reason(404), "no_such_export");
}

#[tokio::test]
async fn four_in_a_row_is_its_columns_from_one_on_sqlite() {
    let server = Server::start();
    let ada = server.guest("Ada").await;
    let drop = |col: u8| json!({"type": "drop", "col": col});
    let terms = json!({"game": "four-in-a-row", "opening": [drop(3), drop(3)]});
    let path = alone(&ada, terms, &[drop(0), drop(6)]).await;
    assert_eq!(text(&ada, format!("{path}/export.txt")).await, "4417\n");
    assert_eq!(ada.get(&format!("{path}/export.sgf")).await.reason(404), "no_such_export");
}
