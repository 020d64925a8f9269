use std::collections::HashSet;

use serde_json::{Value, json};

use crate::desk::*;
use crate::harness::each;

const RECORDER: &str = "mine=while read line; do echo \"$line\" >>lines; set -- $line; echo $5; done; echo ended >>lines";

#[test]
fn a_program_reads_a_line_for_each_turn_until_its_input_ends() {
    let desk = Desk::new();
    let record = desk.record(&["tic-tac-toe", FIRST, RECORDER, "--games", "1", AMPLE]);
    assert_eq!(
        desk.read("lines"),
        "tic-tac-toe O 30000 X../.../... 0,1 0,2 1,0 1,1 1,2 2,0 2,1 2,2\n\
         tic-tac-toe O 30000 XOX/.../... 1,0 1,1 1,2 2,0 2,1 2,2\n\
         tic-tac-toe O 30000 XOX/OX./... 1,2 2,0 2,1 2,2\n\
         ended\n"
    );
    let moves = ["0,0", "0,1", "0,2", "1,0", "1,1", "1,2", "2,0"];
    assert_eq!(
        record["matches"],
        json!([{"number": 1, "seats": ["script", "mine"], "moves": moves, "opening": 0, "places": [1, 2], "reason": "line"}])
    );
    assert_eq!(
        record["standings"][1],
        json!({"place": 2, "name": "mine", "points": 0.0, "wins": 0, "draws": 0, "losses": 1, "forfeits": 0})
    );
}

#[test]
fn each_game_has_its_own_moves_and_options() {
    for (game, line) in [
        (
            "four-in-a-row",
            format!("four-in-a-row X 30000 {} 0 1 2 3 4 5 6", ["......."; 6].join("/")),
        ),
        (
            "gomoku --rows 3 --cols 4 --line 3",
            "gomoku X 30000 ..../..../.... 0,0 0,1 0,2 0,3 1,0".to_owned(),
        ),
        ("ultimate", format!("ultimate X 30000 {} 0,0 0,1 0,2 1,0", ["........."; 9].join("/"))),
    ] {
        let (desk, game) = (Desk::new(), Vec::from_iter(game.split(' ')));
        let record =
            desk.record(&[&game[..], &[RECORDER, "random", "--games", "1", AMPLE]].concat());
        assert!(desk.read("lines").starts_with(&line), "{}", desk.read("lines"));
        assert_eq!(each(&record["standings"], "forfeits"), json!([0, 0]));
    }
}

#[test]
fn an_opening_is_played_from_both_sides_and_the_seed_fixes_every_match() {
    let desk = Desk::new();
    for game in ["tic-tac-toe", "four-in-a-row", "ultimate", "gomoku"] {
        let played = |seed, jobs| {
            let options =
                ["--games", "4", "--openings", "random", "--seed", seed, "--jobs", jobs, AMPLE];
            desk.record(&[&[game, "random", "level:4", FIRST], &options[..]].concat())
        };
        let (record, mut openings) = (played("7", "1"), HashSet::new());
        for [one, other] in list(&record["matches"]).as_chunks().0 {
            let opening =
                |it: &Value| json!(list(&it["moves"])[..it["opening"].as_u64().unwrap() as usize]);
            assert!(opening(one) == opening(other) && opening(one) != json!([]));
            assert_eq!(json!([one["seats"][1], one["seats"][0]]), other["seats"]);
            openings.insert(opening(one).to_string());
        }
        assert_eq!((list(&record["matches"]).len(), openings.len()), (12, 2));
        assert_eq!(played("7", "3"), record);
        assert_ne!(played("8", "1")["matches"], record["matches"]);
    }
}

#[test]
fn two_players_get_a_share_and_an_elo_difference_with_intervals() {
    let (desk, words) =
        (Desk::new(), ["four-in-a-row", "level:2", "level:1", "--games", "60", "--seed", "1"]);
    let (record, text) = (desk.record(&words), desk.arena(&words).out());
    let share = record["standings"][0]["points"].as_f64().unwrap() / 60.0;
    let elo = 400.0 * (share / (1.0 - share)).log10();
    let [low, high] = [0, 1].map(|end| record["strength"]["elo_interval"][end].as_f64().unwrap());
    assert!(0.0 < low && low < elo && elo < high, "{}", record["strength"]);
    assert!(
        text.contains(&format!("level:2 took {:.1}% against level:1 (95% interval", 100.0 * share)),
        "{text}"
    );
    assert!(
        text.contains(&format!(
            "Elo difference: {elo:+.0} (95% interval: {low:+.0} to {high:+.0})"
        )),
        "{text}"
    );
    assert!(!text.contains("repeat"), "{text}");
}

#[test]
fn the_report_has_a_cross_table_and_warns_of_matches_that_repeat() {
    let desk = Desk::new();
    let text = desk
        .arena(&["tic-tac-toe", &format!("日本={FIRST}"), FIRST, FIRST, "--games", "4", AMPLE])
        .out();
    let table = "   Points against  1  2  3\n1  日本            -  2  2\n2  script          2  -  2\n3  script (2)      2  2  -\n";
    assert!(text.contains(table), "{text}");
    assert!(
        text.contains("moved first took 100.0%") && text.contains("6 of the 12 matches repeat"),
        "{text}"
    );
}

#[test]
fn a_sequential_test_stops_at_the_same_verdict_however_many_jobs_run() {
    let desk = Desk::new();
    for (players, accepted) in [(["level:3", "level:1"], "H1"), (["level:1", "level:3"], "H0")] {
        let test = |jobs| {
            desk.record(
                &[&["four-in-a-row"], &players[..], &["--sprt", "--seed", "1", "--jobs", jobs]]
                    .concat(),
            )
        };
        let record = test("1");
        assert_eq!(record["sprt"]["accepted"], accepted);
        assert!((20..200).contains(&list(&record["matches"]).len()));
        assert_eq!(test("4"), record);
    }
    let short =
        desk.arena(&["four-in-a-row", "random", "random", "--sprt=-5,5", "--games", "6"]).out();
    assert!(
        short.contains("6 matches") && short.contains("SPRT of -5 against 5 Elo, not settled"),
        "{short}"
    );
}

#[test]
fn matches_that_only_repeat_settle_nothing_and_narrow_no_interval() {
    let desk = Desk::new();
    let middle = "while read line; do echo 3; done";
    let played =
        |more: &[&str]| desk.record(&[&["four-in-a-row", FIRST, middle, AMPLE], more].concat());
    let (once, often) = (played(&["--games=2"]), played(&["--games=40"]));
    assert_eq!(once["strength"], often["strength"]);
    let test = played(&["--sprt", "--openings=none"]);
    assert_eq!((&test["sprt"]["accepted"], list(&test["matches"]).len()), (&Value::Null, 62));
}

#[test]
fn a_run_goes_round_its_openings_when_there_are_no_more() {
    let options =
        ["--rows", "3", "--cols", "3", "--line", "3", "--openings", "random", "--games", "3000"];
    let record = Desk::new().record(&[&["gomoku", "random", "random"], &options[..]].concat());
    let openings = Vec::from_iter(list(&record["matches"]).iter().map(|it| {
        let length = it["opening"].as_u64().unwrap() as usize;
        &list(&it["moves"])[..length]
    }));
    assert_eq!(openings.len(), 3000);
    assert!(openings.iter().all(|opening| opening.len() >= 2));
    assert!(openings[2..].contains(&openings[0]), "the first never comes again");
}

#[test]
fn ctrl_c_reports_and_saves_what_is_known() {
    let desk = Desk::new();
    // Its fourth start is for a match that never ends.
    let tiring = format!(
        "echo >>starts; [ $(wc -l <starts) -lt 4 ] || {{ echo tired >state; sleep 600; }}; {FIRST}"
    );
    for json in [&[][..], &["--json"]] {
        ["starts", "state"].iter().for_each(|file| desk.write(file, ""));
        let words = [
            "arena",
            "tic-tac-toe",
            &tiring,
            "random",
            "--jobs",
            "1",
            "--move-time",
            "10m",
            "--csv",
            "marks.csv",
        ];
        let mut run = desk.start(&[&words[..], json].concat());
        desk.has("state", "tired");
        assert_eq!(run.signal("INT").code(), Some(130));
        assert!(run.err().contains("Stopped after 3 of 10 matches"), "{}", run.err());
        assert_eq!(desk.read("marks.csv").lines().count(), 3);
        match json {
            [] => assert!(
                run.out().contains("3 matches (stopped early)")
                    && run.out().contains("Elo difference")
            ),
            _ => assert_eq!(
                (list(&run.json()["matches"]).len(), &run.json()["complete"]),
                (3, &json!(false))
            ),
        }
    }
}

#[test]
fn a_watched_match_is_drawn_move_by_move() {
    let (desk, ada) = (Desk::new(), format!("ada={FIRST}"));
    let text = desk.arena(&["tic-tac-toe", &ada, FIRST, "--watch", AMPLE]).out();
    assert!(text.contains("2. script (O) plays 0,1\n\n      0  1  2\n   0  X [O] .\n"), "{text}");
    assert!(text.contains("ada (X) wins.") && text.contains("tic-tac-toe: 1 match,"), "{text}");
    let run = desk.arena(&["tic-tac-toe", &ada, FIRST, "--watch", "--json", "--games", "3", AMPLE]);
    assert_eq!((run.err().matches(" wins.").count(), list(&run.json()["matches"]).len()), (1, 3));
}

#[test]
fn a_log_has_what_was_sent_answered_and_noted() {
    let (desk, noisy) = (
        Desk::new(),
        "while read a b c d move e; do echo $move; done; printf 'bye\\033[2J\\n' >&2",
    );
    desk.arena(&["tic-tac-toe", noisy, "random", "--games", "2", "--log", "logs", AMPLE]);
    let log = desk.read("logs/1.log");
    assert!(
        log.starts_with("X is script\nO is random\nX > tic-tac-toe X 30000 .../.../... 0,0 "),
        "{log}"
    );
    assert!(log.contains("\nX < 0,0\nO < ") && log.ends_with("X ! bye\u{FFFD}[2J\n"), "{log}");
    assert!(desk.read("logs/2.log").starts_with("X is random\n"));
}

#[test]
fn players_are_named_for_their_programs() {
    let desk = Desk::new();
    for file in ["mine.sh", "a/bot.sh", "b/bot.sh"] {
        desk.write(file, FIRST);
    }
    let players = [
        "sh mine.sh --depth=3",
        "a/bot.sh",
        "b/bot.sh",
        "old=DEPTH=1 sh mine.sh",
        "level:1",
        "level:1",
    ];
    let record = desk.record(&[&["tic-tac-toe", "--games", "1", AMPLE], &players[..]].concat());
    let mut names =
        Vec::from_iter(list(&record["standings"]).iter().map(|it| it["name"].as_str().unwrap()));
    names.sort();
    assert_eq!(names, ["a", "b", "level:1", "level:1 (2)", "mine", "old"]);
    assert_eq!(each(&record["standings"], "forfeits"), json!([0, 0, 0, 0, 0, 0]));
}

#[test]
fn mistakes_on_the_command_line_are_told_before_any_match_and_spoil_no_file() {
    let desk = Desk::new();
    desk.write("marks.csv", "last week's");
    desk.write("empty/notes.txt", "");
    desk.write("keep.py", "");
    for (words, cause) in [
        ("wheel random random", "tic-tac-toe, four-in-a-row"),
        ("gomoku random", "two or more players"),
        ("gomoku random level:6", "level:1 to level:5"),
        ("gomoku random mine.py", "no program or file called `mine.py`"),
        ("gomoku random empty/notes.txt", "not executable"),
        ("gomoku python3 mine.py random", "whole command in quotes"),
        ("gomoku random level3", "written level:1 to level:5"),
        ("gomoku --html keep.py random random", "keep.py is a program"),
        ("gomoku random random --rows 3 --cols 3", "Give `--line` from 2 to 3"),
        ("gomoku random empty", "no program in empty"),
        ("gomoku random 'mine", "quote is not closed"),
        ("gomoku random mine=", "command is empty"),
        ("ultimate random gomocup:cat", "plays only gomoku"),
        ("gomoku random random random --sprt", "two players, not 3"),
        ("gomoku random random --sprt 5,0", "the smaller first"),
        ("gomoku random random --move-time 100", "with its unit"),
        ("gomoku random random --games 0", "--games"),
        ("gomoku random random --rows 21", "`--rows` must be 3 to 20"),
        ("ultimate random random --rows 9", "--rows is not an option of ultimate"),
        (
            "gomoku random random --line 2 --rows 3 --cols 3 --openings random",
            "no opening is level",
        ),
        ("gomoku random random --html nowhere/page.html", "cannot write nowhere/page.html"),
    ] {
        let words =
            Vec::from_iter(["arena", "--csv", "marks.csv"].into_iter().chain(words.split(' ')));
        let said = desk.start(&words).fails();
        assert!(said.contains(cause), "{words:?}: {said}");
        assert_eq!(desk.read("marks.csv"), "last week's");
    }
}
