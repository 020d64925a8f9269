//! What a solve may have in place of a letter or an ampersand.

use super::*;

#[test]
fn a_stand_in_and_its_letter_solve_each_other() {
    let pairs = [
        ("de", "Gruene Aepfel", "Grüne Äpfel"),
        ("de", "groesse tuer", "Größe Tür"),
        ("da", "blaabaergroed", "blåbærgrød"),
        ("nb", "Aalesund", "Ålesund"),
        ("sv", "raeksmoergaas", "räksmörgås"),
        ("is", "thordur", "Þorður"),
        ("fi", "shakki", "šakki"),
        ("hr", "djak", "đak"),
        ("eo", "cxevalo", "ĉevalo"),
        ("hy", "ԱՐԵՒ", "արև"),
        ("fa", "12 ماه", "۱۲ ماه"),
    ];
    for (tag, one, other) in pairs {
        assert!(of(tag).is_same(one, other) && of(tag).is_same(other, one), "{one}");
    }
    assert!(of("de").is_same("grune aepfel", "Grüne Äpfel"));
}

#[test]
fn a_different_word_is_still_wrong() {
    let pairs = [
        ("de", "schoen", "schon"),
        ("de", "Pot", "Poet"),
        ("de", "sän", "säen"),
        ("sv", "har", "hår"),
        ("sv", "haer", "hår"),
        ("fr", "aigue", "aigü"),
        ("hy", "ով", "ու"),
        ("en", "h&", "hand"),
        ("en", "&roid", "android"),
        ("en", "salt or pepper", "Salt & pepper"),
        ("en", "salt and and pepper", "Salt & pepper"),
        ("en", "salt pepper", "Salt and pepper"),
        ("de", "Salz and Pfeffer", "Salz & Pfeffer"),
    ];
    for (tag, attempt, answer) in pairs {
        assert!(!of(tag).is_same(attempt, answer), "{attempt}");
    }
}

#[test]
fn an_ampersand_is_the_word_for_it_or_nothing_in_every_language() {
    assert!(of("en").is_same("r and b", "R&B") && of("es").is_same("padre e hijo", "Padre & hijo"));
    assert!(of("he").is_same("מלח & פלפל", "מלח ופלפל"));
    for alphabet in Alphabet::all() {
        let word: String = alphabet.by_frequency.chars().take(4).collect();
        let signed = format!("{word} & {word}");
        assert!(alphabet.is_same(&format!("{word} {word}"), &signed));
        assert!(alphabet.tag == "en" || alphabet.ampersand != ["and"], "{}", alphabet.tag);
        for and in alphabet.ampersand {
            assert!(alphabet.tiles(and).iter().all(|tile| tile.letter.is_some()), "{and}");
            let worded = format!("{word} {and} {word}");
            assert!(alphabet.is_same(&worded, &signed) && alphabet.is_same(&signed, &worded));
        }
    }
}

/// Trying each choice in turn would take some 2⁶⁰ steps.
#[test]
fn many_stand_ins_do_not_multiply() {
    let answer = "å".repeat(60) + &"aa".repeat(30);
    assert!(of("da").is_same(&"aåa".repeat(45), &"a".repeat(180)));
    assert!(!of("de").is_same(&("äe&".repeat(60) + "x"), &"ä&e".repeat(60)));
    assert!(!of("da").is_same(&"a".repeat(3000), &answer));
}
