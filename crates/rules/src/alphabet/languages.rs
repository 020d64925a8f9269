//! The alphabets, as data. A new language is one more entry.

use super::{Alphabet, Direction};

const LATIN: Alphabet = Alphabet {
    tag: "en",
    name: "English",
    letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    vowels: "AEIOU",
    by_frequency: "EARIOTNSLCUDPMHGBFYWKVXZJQ",
    direction: Direction::Ltr,
    capitals: &[],
    folds: &[],
};

/// Letters that Unicode does not take apart into a plain letter and an accent.
pub(super) const SHARED_FOLDS: &[(char, &str)] =
    &[('ẞ', "SS"), ('Œ', "OE"), ('Æ', "AE"), ('Ø', "O"), ('Ł', "L"), ('Đ', "D")];

pub(super) static ALL: &[Alphabet] = &[
    LATIN,
    Alphabet {
        tag: "es",
        name: "Español",
        letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        by_frequency: "EAOSRNIDLCTUMPBGVYQHFZJÑXKW",
        ..LATIN
    },
    Alphabet { tag: "de", name: "Deutsch", by_frequency: "ENISRATDHULCGMOBWFKZPVJYXQ", ..LATIN },
    Alphabet {
        tag: "fr",
        name: "Français",
        vowels: "AEIOUY",
        by_frequency: "EASINTRLUODCPMVQFBGHJXYZWK",
        ..LATIN
    },
    Alphabet { tag: "it", name: "Italiano", by_frequency: "EAIONLRTSCDPUMVGHFBQZJKWXY", ..LATIN },
    Alphabet { tag: "pt", name: "Português", by_frequency: "AEOSRINDMUTCLPVGHQBFZJXKWY", ..LATIN },
    Alphabet {
        tag: "pl",
        name: "Polski",
        letters: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
        vowels: "AĄEĘIOÓUY",
        by_frequency: "AIOEZNRWSTCYKDPMUJLŁBGĘHĄÓŻŚĆFŃŹVXQ",
        ..LATIN
    },
    Alphabet {
        tag: "tr",
        name: "Türkçe",
        letters: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
        vowels: "AEIİOÖUÜ",
        by_frequency: "AEİNRLIKDMYUTSBOÜŞZGÇHĞVCÖPFJ",
        capitals: &[('i', 'İ')],
        folds: &[('Î', "İ")],
        ..LATIN
    },
    Alphabet {
        tag: "ru",
        name: "Русский",
        letters: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        vowels: "АЕИОУЫЭЮЯ",
        by_frequency: "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФЪ",
        ..LATIN
    },
    Alphabet {
        tag: "uk",
        name: "Українська",
        letters: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
        vowels: "АЕЄИІЇОУЮЯ",
        by_frequency: "ОАНИІВТЕРСКЛУДМПЯЗЬБГЧХЙЖЦШЮЇЄЩФҐ",
        ..LATIN
    },
    Alphabet {
        tag: "el",
        name: "Ελληνικά",
        letters: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
        vowels: "ΑΕΗΙΟΥΩ",
        by_frequency: "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ",
        ..LATIN
    },
    Alphabet {
        tag: "he",
        name: "עברית",
        letters: "אבגדהוזחטיכלמנסעפצקרשת",
        vowels: "",
        by_frequency: "יוהמלארתבשנעכדחקפסצגטז",
        direction: Direction::Rtl,
        capitals: &[],
        folds: &[('ך', "כ"), ('ם', "מ"), ('ן', "נ"), ('ף', "פ"), ('ץ', "צ")],
    },
];
