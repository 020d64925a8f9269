use crate::player::*;

#[test]
fn one_plays_a_list_alone_with_accents_that_count() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("words.csv");
    std::fs::write(&file, "category,answer\nAnimal,león\nAnimal,oso\n").unwrap();
    let words =
        ["solo-puzzle", "--strict", "--language", "es", "--puzzles", file.to_str().unwrap()];
    let mut game = Player::on_pipes(command(&words));
    game.types("Ada\n").sees("Puzzle 1 of 2").sees("Accents: Á É Í Ñ Ó Ú Ü").sees("Worth 1000");
    game.types("o\n").sees("there is one. That costs 50").sees("_ _ Ó _");
    game.types("o\n").sees("called already").types("león\n").sees("after the word solve");
    game.types("solve leon\n").sees("Worth 800  misses 1 of 6");
    game.types("solve león\n").sees("Solved, for 800").sees("next puzzle (Enter)");
    let text = game.types("\npass\n").sees("It was: oso").sees("Bank 800").leaves();
    assert_eq!(last_line(&text), "Ada has finished.");
}

#[test]
fn the_computer_plays_a_built_in_pack_to_its_end() {
    let text =
        transcript(&["solo-puzzle", "--computer", "5", "--pack", "en-easy", "--rounds", "20"], "");
    assert!(text.contains("Solved, for") && text.contains("Puzzle 20 of 20"), "{text}");
}
