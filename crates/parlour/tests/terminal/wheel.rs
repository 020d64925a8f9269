use crate::player::*;

#[test]
fn three_play_at_one_keyboard_and_can_give_a_puzzle_up() {
    let mut game = Player::on_pipes(command(&[
        "wheel",
        "--players",
        "3",
        "--rounds",
        "2",
        "--pack",
        "en-easy",
    ]));
    game.types("Ada\nBob\nAda\n").sees("Round 1 of 2").sees("Clue: ").sees("_ _");
    game.sees("Ada 1, spin (Enter) or solve ANSWER");
    game.types("buy a\n").sees("A vowel costs 250").types("solve\n").sees("on the same line");
    game.types("dance now\n").sees("not one of the choices").sees("Ada 1, spin");
    game.types("solve zzz\n").sees("not right").sees("Bob, spin");
    game.types("give up\n").sees("(yes or no)").types("yes\nno\n").sees("wants to play on");
    game.types("solve zzz\ngive up\ny\ny\n").sees("It was: ").sees("next round (Enter)");
    let text = game.types("\n").sees("Round 2 of 2").types("give up\ny\ny\n").leaves();
    assert_eq!(last_line(&text), "It is a draw between Ada 1, Bob and Ada 2.");
}

#[test]
fn on_a_pipe_help_hint_and_undo_are_none_of_the_choices() {
    for options in [&["wheel", "--computer", "1"][..], &["solo-puzzle"]] {
        let text = transcript(options, "hint\nhelp\nhint\nundo\n");
        assert_eq!(text.matches("not one of the choices").count(), 3, "{text}");
    }
}

#[test]
fn the_computer_finishes_a_match_against_someone_who_only_guesses() {
    let script = format!("Ada\n{}", "solve zzz\n".repeat(1000));
    let text = transcript(&["wheel", "--computer", "5", "--rounds", "1"], script);
    assert!(text.contains("Computer solved it") || text.contains("Computer would give"), "{text}");
}
