use std::process::Stdio;

use crate::player::*;

fn played(cells: &str) -> String {
    transcript(&[], format!("{ADA_AND_BOB}{cells}"))
}

#[test]
fn the_numbered_board_comes_first_and_each_prompt_states_its_format() {
    let mut game = Player::on_pipes(command(&[]));
    game.sees(" 1 | 2 | 3 \n---+---+---\n 4 | 5 | 6 \n---+---+---\n 7 | 8 | 9 \n");
    game.sees("Player 1, your name (1-32 characters)").types("Ada\n");
    game.sees("Ada, your symbol (one letter").types("a\n");
    game.sees("Player 2, your name").types("Bob\n").sees("Bob, your symbol").types("X\n");
    game.sees("Ada (a), choose a cell (a number, 1-9)").types("6\n");
    game.sees(" 4 | 5 | a ").sees("Bob (X), choose").leaves();
}

#[test]
fn the_last_line_names_the_winner_or_a_draw() {
    for (cells, result) in [
        (TOP_ROW, "Ada wins"),
        ("1\n2\n4\n5\n9\n8\n", "Bob wins"),
        ("1\n2\n3\n4\n5\n6\n8\n7\n9\n", "Ada wins"),
        ("1\n5\n2\n3\n7\n4\n6\n8\n9\n", "draw"),
        ("5\nresign\n", "Ada wins as X by resignation"),
    ] {
        let text = played(cells);
        assert!(last_line(&text).contains(result), "{text}");
        assert_eq!(text.matches("wins").count() + text.matches("draw").count(), 1);
    }
}

#[test]
fn a_bad_move_gets_its_cause_and_costs_no_turn() {
    let mut game = Player::on_pipes(command(&[]));
    game.types(ADA_AND_BOB).types("5\n").sees("Bob (O), choose");
    for line in ["0", "10", "-1", "five", "", "1 2", "99999999999999999999999"] {
        game.types(format!("{line}\n")).sees("numbered from 1 to 9").sees("Bob (O), choose");
    }
    game.types("5\n").sees("already taken").sees("Bob (O), choose");
    game.types(b"\xff\n").sees("not UTF-8").sees("Bob (O), choose");
    game.types("1".repeat(10_000) + "\n").sees("too long").sees("Bob (O), choose");
    game.types(" ７ \n").sees("Bob played 7");
}

#[test]
fn a_name_is_1_to_32_characters_in_any_script() {
    let mut game = Player::on_pipes(command(&[]));
    game.types("\n").sees("at least one visible character");
    game.types("a".repeat(33) + "\n").sees("at most 32");
    game.types("\x1b[2JAda\n").sees("control character");
    let name = "李".repeat(32);
    let text = game.types(format!("{name}\nX\nZoë Ng\nO\n{TOP_ROW}")).leaves();
    assert!(last_line(&text).contains(&format!("{name} wins")) && !text.contains('\x1b'));
}

#[test]
fn a_symbol_is_one_letter_that_differs_from_the_other_whatever_its_case() {
    let mut game = Player::on_pipes(command(&[]));
    game.types("Ada\n");
    for line in ["", "XO", "7", "#", "😀", "\u{301}", "\u{3164}"] {
        game.types(format!("{line}\n")).sees("exactly one letter").sees("Ada, your symbol");
    }
    game.types("É\nBob\n");
    for line in ["É", "é", "e\u{301}"] {
        game.types(format!("{line}\n")).sees("taken by Ada").sees("Bob, your symbol");
    }
    game.types("E\n").sees("Ada (É), choose");
}

#[test]
fn wide_and_accented_symbols_keep_the_grid_straight() {
    let text = transcript(&[], "Ada\n中\nBob\nq\u{303}\n1\n5\n");
    let board = " 中 | 2  | 3  \n----+----+----\n 4  | q\u{303}  | 6  \n----+----+----\n";
    assert!(text.contains(board), "{text}");
}

#[test]
fn a_script_from_windows_with_no_last_line_end_is_read() {
    let script = format!("\u{FEFF}{ADA_AND_BOB}{TOP_ROW}").replace('\n', "\r\n");
    assert_eq!(last_line(&transcript(&[], script.trim_end())), "Ada wins as X.");
}

#[test]
fn the_input_may_end_at_any_prompt() {
    let lines: Vec<_> = ADA_AND_BOB.split_inclusive('\n').chain(["1\n", "4\n"]).collect();
    for count in 0..=lines.len() {
        assert!(!transcript(&[], lines[..count].concat()).contains("wins"));
    }
    assert!(!played(&format!("quit\n{TOP_ROW}")).contains("played"));
}

#[test]
fn a_pipe_gets_no_colour_and_no_rematch() {
    let mut forced = command(&[]);
    forced.env("CLICOLOR_FORCE", "1");
    let text = Player::on_pipes(forced).types(ADA_AND_BOB).types(TOP_ROW).types("y\n").leaves();
    assert!(!text.contains('\x1b') && !text.contains("again"), "{text}");
}

#[test]
fn on_a_pipe_help_hint_and_undo_are_names_or_refused_moves() {
    let text = transcript(&[], "help\nX\nundo\nO\n1\nundo\nhint\nhelp\n4\n2\n5\n3\n");
    assert_eq!(text.matches("That is not a cell").count(), 3, "{text}");
    assert!(text.contains("During the match you can also type resign or quit.\n"));
    assert_eq!(last_line(&text), "help wins as X.");
    assert_eq!(
        last_line(&transcript(&[], format!("quit\nX\nresign\nO\n{TOP_ROW}"))),
        "quit wins as X."
    );
}

#[test]
fn with_second_the_computer_starts() {
    let text = transcript(&["--computer", "5", "--second"], "Ada\nX\n1\n2\n3\n4\n5\n6\n7\n8\n9\n");
    assert!(text.find("Computer played").unwrap() < text.find("Ada (X), choose").unwrap());
    assert!(!last_line(&text).contains("Ada wins"), "{text}");
    let text = transcript(&["wheel", "--computer", "1", "--computer", "1", "--second"], "Ada\n");
    assert!(text.contains("Computer 1 starts round 1"), "{text}");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for words in [["play", "wheel"], ["completions", "bash"]] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = crate::harness::parlour();
        let output = command.args(words).stdin(Stdio::null()).stdout(closed).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn the_computer_takes_a_free_symbol_and_never_loses_at_level_5() {
    let text = transcript(&["--computer", "5"], "Ada\no\n1\n2\n3\n4\n5\n6\n7\n8\n9\n");
    assert_eq!(last_line(&text), "Computer wins as X.");
    let text = transcript(&["--players", "2", "--computer", "5", "--computer", "5"], "");
    assert!(last_line(&text).contains("draw"));
}
