//! The Nordic languages and Estonian.

use super::USUAL;
use crate::alphabet::Alphabet;

pub(super) const ALL: [Alphabet; 8] = [
    Alphabet {
        tag: "da",
        name: "Dansk",
        letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ",
        vowels: "AEIOUYÆØÅ",
        by_frequency: "ERNTSALIDKOGMBUPVFHYØÆJCÅWZXQ",
        ampersand: &["og"],
        folds: &[('Ä', "Æ"), ('Ö', "Ø")],
        stand_ins: &[("Æ", "AE"), ("Ø", "OE"), ("Å", "AA")],
        ..USUAL
    },
    Alphabet {
        tag: "fo",
        name: "Føroyskt",
        letters: "AÁBCDÐEFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÆØ",
        vowels: "AÁEIÍOÓUÚYÝÆØ",
        by_frequency: "RAINTSLKUEGOMDPVBFÐJÓYHØÁÍÚÆÝCWZXQ",
        ampersand: &["og"],
        folds: &[('Ö', "Ø"), ('Đ', "Ð")],
        stand_ins: &[("Æ", "AE"), ("Ø", "OE"), ("Ð", "D")],
        ..USUAL
    },
    Alphabet {
        tag: "fi",
        name: "Suomi",
        letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ",
        vowels: "AEIOUYÅÄÖ",
        by_frequency: "AITKESNULORPÄMVHYJDÖBGFCZWQXÅ",
        ampersand: &["ja"],
        folds: &[('Æ', "Ä"), ('Ø', "Ö")],
        stand_ins: &[("Å", "AA"), ("Ä", "AE"), ("Ö", "OE"), ("Š", "SH"), ("Ž", "ZH")],
        ..USUAL
    },
    Alphabet {
        tag: "is",
        name: "Íslenska",
        letters: "AÁBCDÐEÉFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÞÆÖ",
        vowels: "AÁEÉIÍOÓUÚYÝÆÖ",
        by_frequency: "ARINLSTUKEGFMÐDHPBÓJVOÍÁÖÚYÆÞÉÝXCZWQ",
        ampersand: &["og"],
        folds: &[('Đ', "Ð")],
        stand_ins: &[("Þ", "TH"), ("Ð", "D"), ("Ð", "DH"), ("Æ", "AE"), ("Ö", "OE")],
        ..USUAL
    },
    Alphabet {
        tag: "nb",
        name: "Norsk bokmål",
        letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ",
        vowels: "AEIOUYÆØÅ",
        by_frequency: "ERTSNLAKIOGDPMUBVFYHØJÅCÆWZXQ",
        ampersand: &["og"],
        folds: &[('Ä', "Æ"), ('Ö', "Ø")],
        stand_ins: &[("Æ", "AE"), ("Ø", "OE"), ("Å", "AA")],
        ..USUAL
    },
    Alphabet {
        tag: "nn",
        name: "Norsk nynorsk",
        letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ",
        vowels: "AEIOUYÆØÅ",
        by_frequency: "ERATNSLKIOGDMPUBVFJYØHÅCÆWZQX",
        ampersand: &["og"],
        folds: &[('Ä', "Æ"), ('Ö', "Ø")],
        stand_ins: &[("Æ", "AE"), ("Ø", "OE"), ("Å", "AA")],
        ..USUAL
    },
    Alphabet {
        tag: "sv",
        name: "Svenska",
        letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ",
        vowels: "AEIOUYÅÄÖ",
        by_frequency: "ARTNESLIKODGPMUBVÄFCHÖYÅJXWZQ",
        ampersand: &["och"],
        folds: &[('Æ', "Ä"), ('Ø', "Ö")],
        stand_ins: &[("Å", "AA"), ("Ä", "AE"), ("Ö", "OE")],
        ..USUAL
    },
    Alphabet {
        tag: "et",
        name: "Eesti",
        letters: "ABCDEFGHIJKLMNOPQRSŠZŽTUVWÕÄÖÜXY",
        vowels: "AEIOUÕÄÖÜ",
        by_frequency: "AIESUTLKNRMOPDVGHÄJÕBÜÖFCŠŽYZWXQ",
        ampersand: &["ja"],
        stand_ins: &[("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE"), ("Š", "SH"), ("Ž", "ZH")],
        ..USUAL
    },
];
