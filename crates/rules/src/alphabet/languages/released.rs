//! The first twelve alphabets. Their orders of frequency are model-written estimates.

use super::USUAL;
use crate::alphabet::{Alphabet, Direction};

/// Stored matches count on a ligature such as Ĳ being one tile here.
const FIRST: Alphabet = Alphabet { splits_ligatures: false, ..USUAL };

pub(super) const ALL: [Alphabet; 12] = [
    FIRST,
    Alphabet {
        tag: "es",
        name: "Español",
        letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        by_frequency: "EAOSRNIDLCTUMPBGVYQHFZJÑXKW",
        ampersand: &["y", "e"],
        ..FIRST
    },
    Alphabet {
        tag: "de",
        name: "Deutsch",
        by_frequency: "ENISRATDHULCGMOBWFKZPVJYXQ",
        ampersand: &["und"],
        stand_ins: &[("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE")],
        ..FIRST
    },
    Alphabet {
        tag: "fr",
        name: "Français",
        vowels: "AEIOUY",
        by_frequency: "EASINTRLUODCPMVQFBGHJXYZWK",
        ampersand: &["et"],
        ..FIRST
    },
    Alphabet {
        tag: "it",
        name: "Italiano",
        by_frequency: "EAIONLRTSCDPUMVGHFBQZJKWXY",
        ampersand: &["e", "ed"],
        ..FIRST
    },
    Alphabet {
        tag: "pt",
        name: "Português",
        by_frequency: "AEOSRINDMUTCLPVGHQBFZJXKWY",
        ampersand: &["e"],
        ..FIRST
    },
    Alphabet {
        tag: "pl",
        name: "Polski",
        letters: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
        vowels: "AĄEĘIOÓUY",
        by_frequency: "AIOEZNRWSTCYKDPMUJLŁBGĘHĄÓŻŚĆFŃŹVXQ",
        ampersand: &["i", "oraz"],
        ..FIRST
    },
    Alphabet {
        tag: "tr",
        name: "Türkçe",
        letters: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
        vowels: "AEIİOÖUÜ",
        by_frequency: "AEİNRLIKDMYUTSBOÜŞZGÇHĞVCÖPFJ",
        ampersand: &["ve"],
        capitals: &[('i', 'İ')],
        folds: &[('Î', "İ")],
        ..FIRST
    },
    Alphabet {
        tag: "ru",
        name: "Русский",
        letters: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        vowels: "АЕИОУЫЭЮЯ",
        by_frequency: "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФЪ",
        ampersand: &["и"],
        ..FIRST
    },
    Alphabet {
        tag: "uk",
        name: "Українська",
        letters: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
        vowels: "АЕЄИІЇОУЮЯ",
        by_frequency: "ОАНИІВТЕРСКЛУДМПЯЗЬБГЧХЙЖЦШЮЇЄЩФҐ",
        ampersand: &["і", "й", "та"],
        ..FIRST
    },
    Alphabet {
        tag: "el",
        name: "Ελληνικά",
        letters: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
        vowels: "ΑΕΗΙΟΥΩ",
        by_frequency: "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ",
        ampersand: &["και", "κι"],
        ..FIRST
    },
    Alphabet {
        tag: "he",
        name: "עברית",
        letters: "אבגדהוזחטיכלמנסעפצקרשת",
        vowels: "",
        by_frequency: "יוהמלארתבשנעכדחקפסצגטז",
        ampersand: &["ו"],
        direction: Direction::Rtl,
        folds: &[('ך', "כ"), ('ם', "מ"), ('ן', "נ"), ('ף', "פ"), ('ץ', "צ")],
        ..FIRST
    },
];
