//! Each kind forfeits or is tolerated, and none stalls the arena or outlives it.

use serde_json::json;

use crate::desk::*;

const SHORT: [&str; 2] = ["--move-time=100ms", "--start-time=2s"];

/// The reason and the lesson, when `script` is X against the shortest bot.
#[track_caller]
fn forfeit(game: &str, script: &str, options: &[&str]) -> (String, String) {
    let desk = Desk::new();
    desk.write("bad.sh", script);
    let run = desk.arena(&[&[game, "bad.sh", FIRST, "--games", "1", "--json"], options].concat());
    let record = run.json();
    assert_eq!(record["matches"][0]["places"], json!([2, 1]), "{script}");
    assert_eq!(record["standings"][1]["forfeits"], 1, "{script}");
    (record["matches"][0]["reason"].as_str().unwrap().to_owned(), run.err())
}

#[track_caller]
fn teaches(game: &str, script: &str, options: &[&str], reason: &str, cause: &str) {
    let (given, lesson) = forfeit(game, script, options);
    assert!(given == reason && lesson.contains(cause), "{script}: {given}\n{lesson}");
}

#[test]
fn a_forfeit_shows_the_board_the_line_the_answer_the_log_and_the_likely_cause() {
    let script = "seq 30 >&2; while read line; do echo 0,0; done";
    let (reason, lesson) = forfeit("tic-tac-toe", script, &[AMPLE]);
    let log =
        Vec::from_iter((21..=30).map(|number| number.to_string())).join(&format!("\n{:16}", ""));
    let expected = format!(
        "bad (X) made an illegal move, and forfeits match 1 against script.\n\n      \
         0  1  2\n   0  X [O] .\n   1  .  .  .\n   2  .  .  .\n\n  \
         It was sent:  tic-tac-toe X 30000 XO./.../... 0,2 1,0 1,1 1,2 2,0 2,1 2,2\n  \
         It answered:  0,0\n  Its stderr:   {log}\n  Likely cause: That cell is taken"
    );
    assert!(reason == "illegal_move" && lesson.contains(&expected), "{lesson}");
}

#[test]
fn a_wrong_answer_is_told_apart() {
    for (game, answer, cause) in [
        ("tic-tac-toe", "(1, 1)", "exactly as it was sent: 1,1"),
        ("tic-tac-toe", "01,1", "exactly as it was sent: 1,1"),
        ("tic-tac-toe", "3,3", "rows are 0 to 2, and columns are 0 to 2"),
        ("tic-tac-toe", "4", "one ROW,COL"),
        ("tic-tac-toe", "Thinking...", "to standard error"),
        ("tic-tac-toe", "$line", "moves begin at the fifth word"),
        ("four-in-a-row", "3.0", "no decimal point"),
        ("gomoku", "UNKNOWN command", "Put gomocup: before"),
        ("four-in-a-row", "5,3", "one column alone"),
        ("four-in-a-row", "-1", "off the board: columns are 0 to 6"),
        ("four-in-a-row", "99999999999999999999", "not a move"),
        ("four-in-a-row", "0", "That column is full"),
    ] {
        let script = format!("while read line; do echo \"{answer}\"; done");
        teaches(game, &script, &[AMPLE], "illegal_move", cause);
    }
    teaches(
        "ultimate",
        "read l; echo 4,4; read l; echo 8,8",
        &[AMPLE],
        "illegal_move",
        "not open now",
    );
    let chatty = "while read g m t b move rest; do echo $move; echo 99; done";
    teaches("gomoku", chatty, &[AMPLE], "illegal_move", "more than one line a turn");
}

#[test]
fn extra_lines_that_happen_to_be_legal_are_pointed_out() {
    let desk = Desk::new();
    let run = desk.arena(&[
        "tic-tac-toe",
        "eager=printf '1,1\\n2,0\\n0,2\\n'; cat >/dev/null",
        FIRST,
        "--games=1",
        AMPLE,
    ]);
    assert!(
        run.err().contains("eager writes more than one line a turn")
            && !run.err().contains("forfeits"),
        "{}",
        run.err()
    );
}

#[test]
fn a_program_that_hangs_forfeits_on_time() {
    teaches("gomoku", "sleep 600", &SHORT, "timeout", "endless loop");
    teaches("gomoku", "trap '' TERM HUP; kill -STOP $$", &SHORT, "timeout", "output in 2.15 s");
}

#[test]
fn a_slow_program_is_allowed_its_start_and_no_more() {
    let slow_start = format!("sleep 1; {FIRST}");
    let record = Desk::new().record(&[
        "tic-tac-toe",
        &slow_start,
        "random",
        "--games=1",
        "--move-time=900ms",
        "--start-time=60s",
    ]);
    assert!(record["matches"][0].get("forfeit").is_none(), "{record}");
    let slowing = "read l; echo 0,0; read l; sleep 0.3; echo 2,2; sleep 9";
    let (reason, lesson) =
        forfeit("tic-tac-toe", slowing, &["--move-time=200ms", "--start-time=60s"]);
    assert!(reason == "timeout" && lesson.contains("XO./.../..."), "{lesson}");
}

#[test]
fn output_that_is_held_back_is_found_out() {
    // `cut` buffers when it writes to a pipe, as Python and C do.
    teaches("tic-tac-toe", "cut -d' ' -f5", &SHORT, "timeout", "flush");
    teaches("tic-tac-toe", "read l; printf 1,1; read l", &SHORT, "timeout", "no newline");
    teaches(
        "tic-tac-toe",
        "while read l; do echo $typo; done",
        &SHORT,
        "timeout",
        "only empty lines",
    );
}

#[test]
fn a_flood_of_output_forfeits() {
    teaches("gomoku", "cat /dev/zero", &[AMPLE], "illegal_move", "no newline");
    teaches("gomoku", "yes", &[AMPLE], "illegal_move", "not a move");
    teaches("gomoku", "yes ''", &SHORT, "timeout", "only empty lines");
    teaches("gomoku", "yes noise >&2", &SHORT, "timeout", "noise");
}

#[test]
fn bytes_that_are_not_text_forfeit_and_reach_no_terminal() {
    let script = r"printf '\033]0;title\007\377' >&2; printf '\033[2J\377\376\n'; read l";
    let (reason, lesson) = forfeit("gomoku", script, &[AMPLE]);
    assert!(reason == "illegal_move" && lesson.contains("not UTF-8"), "{lesson}");
    assert!(!lesson.contains(['\x1b', '\x07']), "{lesson:?}");
}

#[test]
fn a_program_that_exits_early_has_crashed() {
    for (script, cause) in [
        ("true", "without writing a move"),
        ("read l; printf 1,1", "in a loop"),
        ("echo 'no such file' >&2; exit 3", "It exited with status 3: no such file"),
        ("pyton3 mine.py", "status 127: "),
        ("while read l\r\ndo echo 0,0\r\ndone\r\n", "status 2: "),
        ("x=1\r\n\r\nexit 1", "Windows line ends"),
        ("kill -SEGV $$", "SIGSEGV"),
        ("exec >&-; sleep 600", "closed its standard output"),
        // Its child keeps the pipes open.
        ("sleep 600 & exit 4", "status 4"),
    ] {
        teaches("tic-tac-toe", script, &["--move-time=10m"], "crashed", cause);
    }
}

#[test]
fn habits_that_do_no_harm_are_tolerated() {
    let desk = Desk::new();
    let each_turn = |deed: &str| format!("while read g m t b move rest; do {deed}; done");
    let every_cell =
        Vec::from_iter((0..400).step_by(2).map(|cell| format!("echo {},{}", cell / 20, cell % 20)));
    for script in [
        each_turn(r"printf '%s\r\n' $move"),
        each_turn(r"printf '\357\273\277 %s \n\n' $move"),
        each_turn(r"printf '\377\376' >&2; echo $move"),
        each_turn("head -c 300000 /dev/zero >&2; echo $move"),
        format!("{FIRST}; yes"),
        format!("{FIRST}; sleep 600"),
        // It never reads, so its input fills up.
        format!("{}; sleep 600", every_cell.join("; ")),
    ] {
        desk.write("odd.sh", &script);
        let board = ["gomoku", "--rows=20", "--cols=20", "--line=20"];
        let record = desk.record(&[&board[..], &["odd.sh", FIRST, "--games=1", AMPLE]].concat());
        assert_eq!(record["matches"][0]["reason"], "line", "{script}");
    }
}

#[test]
fn a_kind_of_forfeit_is_explained_once_and_a_silent_program_loses_its_slow_start() {
    let words = [
        "tic-tac-toe",
        "sleep 600",
        "random",
        "--games=6",
        "--jobs=2",
        "--move-time=10ms",
        "--start-time=200ms",
        "--json",
    ];
    let desk = Desk::new();
    let run = desk.arena(&words);
    assert_eq!(run.err().matches("Likely cause").count(), 1);
    let cause = |at: usize| run.json()["matches"][at]["forfeit"]["cause"].to_string();
    assert!(cause(0).contains(" in 260 ms") && cause(5).contains(" in 60 ms"));
}

/// It starts a child and a grandchild, and on Linux one in a session of its own.
fn parent_of_many(then: &str) -> String {
    let stray = if cfg!(target_os = "linux") { "setsid sleep 600 &" } else { "" };
    format!("exec 9>lifeline; sleep 600 & (sleep 600 &); {stray} echo born >state; {then}")
}

#[test]
fn children_end_with_the_arena() {
    let desk = Desk::new();
    let lifeline = desk.lifeline();
    let record = desk.record(&["tic-tac-toe", &parent_of_many(FIRST), FIRST, "--games=1", AMPLE]);
    assert_eq!(record["matches"][0]["reason"], "line");
    lifeline.ends();
}

#[test]
fn no_program_outlives_an_arena_that_is_stopped_or_killed() {
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let desk = Desk::new();
        let (lifeline, program) = (desk.lifeline(), parent_of_many("sleep 600"));
        let mut run =
            desk.start(&["arena", "gomoku", &program, "random", "--jobs=1", "--move-time=10m"]);
        desk.has("state", "born");
        assert!(!run.signal(signal).success());
        lifeline.ends();
    }
}
