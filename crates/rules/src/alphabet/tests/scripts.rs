//! What is peculiar to a script or a language.

use super::*;

#[test]
fn a_languages_own_letters_have_keys_in_its_own_order() {
    assert!(of("sv").letters.ends_with("XYZÅÄÖ") && of("da").letters.ends_with("XYZÆØÅ"));
    assert!(of("et").letters.ends_with("SŠZŽTUVWÕÄÖÜXY"));
    assert_eq!(board("sv", "räka på land", "a"), "___A __ _A__");
    assert_eq!(board("sv", "räka på land", "ä"), "_Ä__ __ ____");
    assert_eq!(board("da", "æble og øl", "o"), "____ O_ __");
    assert_eq!(board("cs", "řeka roste", "r"), "____ R____");
    assert_eq!(board("is", "þorður", "ð"), "___Ð__");
    assert_eq!(board("kk", "қала кел", "к"), "____ К__");
    assert!(of("sv").is_vowel('Y') && of("cy").is_vowel('W') && !of("be").is_vowel('Ў'));
}

#[test]
fn loan_letters_are_called_like_any_other() {
    assert_eq!(board("sv", "wok idé", "e"), "___ __É");
    assert_eq!(board("hr", "quiz", ""), "____");
    assert_eq!(board("nb", "Malmö", "ø"), "____Ö");
    assert_eq!(board("ar", "ڤيلا", "ف"), "ڤ___");
}

#[test]
fn vietnamese_tones_fold_and_its_letters_do_not() {
    for form in ["bận bạn bắn".to_owned(), "bận bạn bắn".nfd().collect()] {
        assert_eq!(board("vi", &form, "a"), "___ _Ạ_ ___");
        assert_eq!(board("vi", &form, "â"), "_Ậ_ ___ ___");
        assert_eq!(board("vi", &form, "ặ"), "___ ___ _Ắ_");
    }
    assert_eq!(board("vi", "đường dài", "d"), "_____ D__");
    assert!(of("vi").is_same("đương", "đường") && !of("vi").is_same("duong", "đường"));
}

#[test]
fn case_pairs_are_the_languages_own() {
    assert_eq!(board("az", "qızıl diş", "i"), "_____ _İ_");
    assert_eq!(board("az", "qızıl diş", "I"), "_I_I_ ___");
    assert_eq!(board("ka", "მამა", "მ"), "მ_მ_");
    assert_eq!(board("ka", &"მამა".to_uppercase(), "Მ"), "მ_მ_");
    assert_eq!(board("hy", "մայր", "մ"), "Մ___");
}

#[test]
fn a_ligature_is_the_letters_that_it_joins() {
    assert_eq!(board("nl", "ĳs", "j"), "_J_");
    assert_eq!(board("hr", "ǉeto", "j"), "_J___");
    assert_eq!(board("ca", "coŀla", "l"), board("ca", "col·la", "l"));
    assert_eq!(board("ca", "col·la", "l"), "__L·L_");
    assert_eq!(board("hy", "արև", "վ"), "___Վ");
    assert_eq!(board("yi", "װײַן", "ו"), "וו___");
    assert_eq!(board("ar", "\u{FEB3}\u{FEFC}\u{FEE1}", "ل"), "_ل__");
    assert_eq!(board("en", "ĳs", ""), "Ĳ_");
}

#[test]
fn a_letter_reveals_its_variants() {
    assert_eq!(board("ro", "șase paşi", "ş"), "Ș___ __Ş_");
    assert_eq!(board("ro", "șase paşi", "s"), "__S_ ____");
    assert_eq!(board("ar", "أإآا", "ا"), "أإآا");
    assert_eq!(board("ar", "قهوة", "ه"), "_ه_ة");
    assert_eq!(board("fa", "كيک", "ک"), "ك_ک");
    assert!(of("fa").is_same("كيك", "کیک") && of("ur").is_same("پاني", "پانی"));
    assert!(of("ar").is_same("اسد", "أَسَد") && of("ar").is_same("مستشفي", "مستشفى"));
}

#[test]
fn marks_that_only_shape_a_word_are_no_tiles() {
    assert_eq!(board("ar", "كِتَـــاب", "ت"), "_تَ__");
    assert_eq!(board("fa", "می\u{200C}روم", ""), "_____");
    assert!(of("fa").is_same("می روم", "می\u{200C}روم"));
    assert!(of("ar").is_same("كتاب", "كتـاب"));
}
