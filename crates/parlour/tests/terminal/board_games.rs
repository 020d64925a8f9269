use crate::player::*;

#[test]
fn four_in_a_row_takes_columns() {
    let text = transcript(&["four-in-a-row"], format!("{ADA_AND_BOB}8\n1\n2\n1\n2\n1\n2\n1\n"));
    assert!(text.contains("numbered from 1 to 7") && text.contains("| X O . . . . . |"), "{text}");
    assert!(last_line(&text).contains("Ada wins"));
}

#[test]
fn gomoku_takes_a_letter_and_a_number() {
    let text = transcript(
        &["gomoku"],
        format!("{ADA_AND_BOB}p1\nA15\no1\nb 15\no2\nc15\no3\nd15\no4\ne15\n"),
    );
    assert!(text.contains("from a1 to o15.") && text.contains(" 15 X X X X X . ."), "{text}");
    assert!(last_line(&text).contains("Ada wins"));
}

#[test]
fn gomokus_introduction_and_prompt_follow_its_options() {
    let text = transcript(&["gomoku"], ADA_AND_BOB);
    assert!(text.contains("get five in a row") && text.contains("such as e5"), "{text}");

    let options = ["gomoku", "--rows", "3", "--cols", "6", "--line", "3", "--exact"];
    let mut game = Player::on_pipes(command(&options));
    game.sees("get exactly three in a row").sees("A longer line does not win");
    game.sees("    a b c d e f\n").types(ADA_AND_BOB).sees("such as e2");
    game.types("a4\n").sees("not a cell").types("a1\na3\nb1\nb3\nd1\nf2\nc1\n");
    let text = game.sees("  1 X X X X . .").types("c3\n").leaves();
    assert_eq!(last_line(&text), "Bob wins as O.");
}

#[test]
fn ultimate_shows_every_empty_cell_and_where_one_may_play() {
    let text = transcript(&["ultimate"], format!("{ADA_AND_BOB}b1\ne5\n"));
    assert!(
        text.contains("  1 . X . | * * * | . . .\n")
            && text.contains("  9 . . . | . . . | . . .\n"),
        "{text}"
    );
    assert!(text.contains("sent you to another small board"), "{text}");
}

#[test]
fn ultimate_fills_a_won_board_with_its_winners_symbol() {
    let text = transcript(&["ultimate"], "Ada\nA\nBob\nB\nb1\nd1\nc1\ng1\na1\n");
    let top = "  1 A A A | B * * | B * *\n  2 A A A | * * * | * * *\n  3 A A A | * * * | * * *\n";
    assert!(text.contains(top), "{text}");
}
