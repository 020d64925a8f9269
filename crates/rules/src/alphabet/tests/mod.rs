mod cldr;
mod scripts;
mod stand_ins;

use super::*;

fn of(tag: &str) -> &'static Alphabet {
    Alphabet::find(tag).unwrap()
}

/// The board for `answer` once `called` has been called.
fn board(tag: &str, answer: &str, called: &str) -> String {
    let called = of(tag).letter(called);
    let face = |tile: Tile| {
        if tile.letter.is_none_or(|letter| Some(letter) == called) { tile.face } else { "_".into() }
    };
    of(tag).tiles(answer).into_iter().map(face).collect()
}

#[test]
fn every_alphabet_is_consistent() {
    let sorted = |letters: &str| letters.chars().collect::<std::collections::BTreeSet<_>>();
    for alphabet in Alphabet::all() {
        assert_eq!(sorted(alphabet.letters), sorted(alphabet.by_frequency), "{}", alphabet.tag);
        assert_eq!(alphabet.letters.len(), alphabet.by_frequency.len(), "{}", alphabet.tag);
        assert!(sorted(alphabet.vowels).is_subset(&sorted(alphabet.letters)));
        for letter in alphabet.letters.chars() {
            assert_eq!(alphabet.letter(&letter.to_string()), Some(letter));
        }
        assert_eq!(sorted(alphabet.letters).len(), alphabet.letters.chars().count());
        assert_eq!(of(alphabet.tag).name, alphabet.name);
    }
}

#[test]
fn the_first_twelve_keep_their_places() {
    let tags: Vec<_> = Alphabet::all().iter().map(|alphabet| alphabet.tag).collect();
    assert_eq!(tags[..12].join(" "), "en es de fr it pt pl tr ru uk el he");
}

#[test]
fn a_tag_is_known_in_the_forms_that_systems_give() {
    let given =
        ["PT-br", "no", "nb_NO", "nn", "iw-IL", "tl", "sr-RS", "sr_latn_RS", "sr-Cyrl", "sh"];
    let found = given.map(|tag| of(tag).tag).join(" ");
    assert_eq!(found, "pt nb nb nn he fil sr sr-Latn sr sr-Latn");
    assert!(["", "zh", "Latn"].iter().all(|tag| Alphabet::find(tag).is_none()));
}

#[test]
fn a_letter_that_a_language_counts_as_its_own_stays_apart() {
    assert_eq!(board("es", "niño", "n"), "N___");
    assert_eq!(board("es", "nin\u{303}o", "ñ"), "__Ñ_");
    assert_eq!(board("pl", "łódka lot", "l"), "_____ L__");
    assert_eq!(board("pl", "łódka lot", "o"), "_____ _O_");
    assert_eq!(board("tr", "sıcak içki", "i"), "_____ İ__İ");
    assert_eq!(board("tr", "sıcak içki", "ı"), "_I___ ____");
    assert_eq!(board("ru", "синий", "и"), "_И_И_");
    assert_eq!(board("uk", "їжі", "і"), "__І");
}

#[test]
fn otherwise_the_plain_letter_reveals_its_accented_forms() {
    assert_eq!(board("fr", "éle\u{300}ve", "e"), "É_È_E");
    assert_eq!(board("en", "niño", "n"), "N_Ñ_");
    assert_eq!(board("en", "Łódź", "l"), "Ł___");
    assert_eq!(board("ru", "ёжик ест", "е"), "Ё___ Е__");
    assert_eq!(board("he", "מים", "מ"), "מ_ם");
    assert_eq!(board("he", "שָׁלוֹם", "ש"), "שָׁ___".nfc().collect::<String>());
    assert_eq!(board("el", "σοφός", "ς"), "Σ___Σ");
    assert_eq!(board("el", "προΐσταμαι", "ι").graphemes(true).count(), 10);
    assert_eq!(board("de", "Bär Tal", "a"), "_Ä_ _A_");
    assert_eq!(board("tr", "millî", "i"), "_İ__Î");
}

#[test]
fn sharp_s_is_one_tile_that_s_reveals_and_ss_solves() {
    assert_eq!(board("de", "Straße", "s"), "S___ẞ_");
    assert!(["STRASSE", "straße", "STRAẞE"].iter().all(|typed| of("de").is_same(typed, "Straße")));
    assert!(!of("de").is_same("strase", "Straße"));
    assert!(of("fr").is_same("coeur", "Cœur"));
}

#[test]
fn digits_punctuation_and_letters_that_cannot_be_called_are_shown() {
    assert_eq!(board("en", "It's 9, 東京 👨‍👩‍👧!", ""), "__'_ 9, 東京 👨‍👩‍👧!");
    assert_eq!(board("tr", "wax", ""), "W_X");
    assert_eq!(board("ru", "Диск CD", ""), "____ CD");
}

#[test]
fn a_solve_ignores_case_spacing_punctuation_and_folded_accents() {
    assert!(of("en").is_same(" dont  STOP-believing", "Don’t stop believing!"));
    assert!(of("fr").is_same("cre\u{300}me brulee", "Crème brûlée"));
    assert!(of("uk").is_same("м'яч", "Мʼяч"));
    assert!(of("el").is_same("ΣΟΦΟΣ", "σοφός"));
    assert!(of("he").is_same("שלומ", "שָׁלוֹם"));
    assert!(of("tr").is_same("İSTANBUL", "istanbul"));
    assert!(of("en").is_same("tokyo", "Tokyo 東京"));
}

#[test]
fn a_solve_does_not_ignore_digits_or_a_languages_own_letters() {
    assert!(!of("en").is_same("Apollo 12", "Apollo 13"));
    assert!(!of("es").is_same("nino", "niño"));
    assert!(!of("pl").is_same("lodka", "łódka"));
    assert!(!of("tr").is_same("ISTANBUL", "istanbul"));
}
