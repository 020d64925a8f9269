use serde_json::json;

use crate::desk::*;
use crate::harness::{each, parlour};

/// It answers with these cells in turn, and notes all that it is sent.
fn engine(cells: &str) -> String {
    format!(
        "gomocup:set -- {cells}; while read line; do echo \"$line\" >>lines; case $line in \
         *START*) echo 'MESSAGE hello'; echo OK;; BEGIN|TURN*|DONE) echo 'DEBUG hm'; echo $1; shift;; esac; done"
    )
}

#[test]
fn an_engine_is_told_each_new_stone_as_column_and_row() {
    let desk = Desk::new();
    let words = [
        "gomoku",
        "--rows=6",
        "--cols=7",
        "--exact",
        &engine("6,1 6,2 6,3 6,4 6,5"),
        FIRST,
        "--games=1",
        AMPLE,
    ];
    let record = desk.record(&words);
    assert_eq!(
        record["matches"][0]["moves"],
        json!(["1,6", "0,0", "2,6", "0,1", "3,6", "0,2", "4,6", "0,3", "5,6"])
    );
    let lines = desk.read("lines");
    let commands = Vec::from_iter(lines.lines().filter(|line| !line.starts_with("INFO")));
    assert_eq!(
        commands,
        ["RECTSTART 7,6", "BEGIN", "TURN 0,0", "TURN 1,0", "TURN 2,0", "TURN 3,0", "END"]
    );
    assert!(
        lines.contains("INFO rule 1\n") && lines.contains("INFO timeout_turn 30000\n"),
        "{lines}"
    );
}

#[test]
fn an_opening_comes_as_a_board_with_the_opponents_stone_last() {
    let desk = Desk::new();
    let record =
        desk.record(&["gomoku", FIRST, &engine("99,99"), "--games=1", "--openings=random", AMPLE]);
    let lines = desk.read("lines");
    let stones = Vec::from_iter(
        lines.split_once("BOARD\n").unwrap().1.lines().take_while(|it| *it != "DONE"),
    );
    assert_eq!(String::from_iter(stones.iter().map(|it| &it[it.len() - 1..])), "2121212");
    for (number, played) in list(&record["matches"][0]["moves"]).iter().enumerate() {
        let (row, col) = played.as_str().unwrap().split_once(',').unwrap();
        assert!(stones.contains(&format!("{col},{row},{}", 2 - number % 2).as_str()), "{lines}");
    }
    assert_eq!(record["matches"][0]["reason"], "illegal_move");
}

#[test]
fn an_engine_that_refuses_or_chatters_for_ever_forfeits() {
    for (engine, reason) in
        [("echo 'ERROR too large'; cat", "crashed"), ("yes MESSAGE;", "timeout")]
    {
        let words =
            ["gomoku", &format!("gomocup:{engine}"), "random", "--games=1", "--start-time=2s"];
        assert_eq!(Desk::new().record(&words)["matches"][0]["reason"], reason);
    }
}

#[test]
fn parlours_own_engine_plays_through_the_protocol() {
    let engine = format!("own=gomocup:'{}' engine", parlour().get_program().display());
    // It thinks for as long as it is told, so here it is told less than it has.
    let desk = Desk::new();
    desk.write(
        "hasty.sh",
        "while read line; do echo \"${line/timeout_turn 30000/timeout_turn 50}\"; done",
    );
    let hasty = engine.replace("gomocup:", "gomocup:bash hasty.sh | ");
    let record = desk.record(&[
        "gomoku",
        &hasty,
        "level:1",
        "--games=2",
        "--openings=random",
        "--seed=1",
        AMPLE,
    ]);
    assert_eq!(each(&record["matches"], "places"), json!([[1, 2], [2, 1]]));
    assert_eq!(each(&record["matches"], "reason"), json!(["line", "line"]));
}
