use super::*;
use crate::alphabet::Alphabet;
use crate::wheel::packs;

fn strict(language: &str, answers: &[&str]) -> Playing {
    Playing::with(json!({"language": language, "strict": true, "puzzles": listed(answers)}), false)
}

#[test]
fn accents_count_and_case_signs_and_unicode_form_do_not() {
    for (language, answer, typed, is_right) in [
        ("es", "león", "LEÓN", true),
        ("es", "león", "leo\u{301}n", true),
        ("es", "león", "leon", false),
        ("es", "león", "léon", false),
        ("es", "oso", "osó", false),
        ("es", "¿Qué tal?", "quétal", true),
        ("es", "sal & limón", "sal y limón", true),
        ("fr", "cœur", "coeur", false),
        ("de", "Straße", "strasse", false),
        ("de", "Straße", "STRAẞE", true),
        ("de", "Bär", "baer", false),
        ("el", "οδός", "ΟΔΌΣ", true),
        ("el", "οδός", "οδος", false),
        ("ru", "ёж", "еж", false),
    ] {
        let is_solved = strict(language, &[answer]).solve(typed).view()["points"] == 1000;
        assert_eq!(is_solved, is_right, "{typed} for {answer}");
    }
}

#[test]
fn a_plain_letter_still_turns_its_accented_tiles() {
    assert_eq!(strict("es", &["león"]).call("o").view()["pattern"], "__Ó_");
}

#[test]
fn the_accents_on_offer_do_not_tell_which_the_answer_has() {
    let keys = |language, answer| strict(language, &[answer]).view()["accents"].clone();
    assert_eq!(keys("es", "león"), json!(["Á", "É", "Í", "Ñ", "Ó", "Ú", "Ü"]));
    assert_eq!(keys("es", "león"), keys("es", "oso"));
    assert_eq!(keys("en", "café"), json!(["Á", "É", "Í", "Ó", "Ú"]));
    assert_eq!(Playing::of(&["café"]).view()["accents"], json!([]));
}

#[test]
fn every_built_in_answer_can_be_typed_with_its_alphabet_and_the_keys_on_offer() {
    for pack in packs::all() {
        let alphabet: &Alphabet = pack.alphabet();
        let is_latin = alphabet.letters.contains('A');
        for answer in pack.puzzles().iter().map(|puzzle| puzzle.answer.as_str()) {
            let keys = alphabet.accent_keys([answer].into_iter());
            let faces = alphabet.tiles(answer).into_iter().map(|tile| tile.face);
            let is_on_keyboard =
                |face: &str| face.is_ascii() || !is_latin && alphabet.letters.contains(face);
            let typed: String =
                faces.filter(|face| is_on_keyboard(face) || keys.contains(face)).collect();
            assert!(alphabet.is_written_same(&typed, answer), "{answer}");
        }
    }
}
