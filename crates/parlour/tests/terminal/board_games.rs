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
    assert!(text.contains("That is not a cell") && text.contains(" 15 X X X X X . ."), "{text}");
    assert!(last_line(&text).contains("Ada wins"));
}

#[test]
fn ultimate_has_dots_only_where_one_may_play() {
    let text = transcript(&["ultimate"], format!("{ADA_AND_BOB}b1\ne5\n"));
    assert!(
        text.contains("  1   X   | . . . |") && text.contains("sent you to another small board"),
        "{text}"
    );
}
