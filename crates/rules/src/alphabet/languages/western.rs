//! Other languages of western Europe, with Afrikaans and Esperanto.

use super::USUAL;
use crate::alphabet::Alphabet;

pub(super) const ALL: [Alphabet; 13] = [
    Alphabet {
        tag: "af",
        name: "Afrikaans",
        vowels: "AEIOUY",
        by_frequency: "ERAOSINLKTGDPUMBVWHFYJCZQX",
        ampersand: &["en"],
        ..USUAL
    },
    Alphabet {
        tag: "ca",
        name: "Català",
        by_frequency: "AERITOSLNCUMDPBGFVXJQHYZKW",
        ampersand: &["i"],
        ..USUAL
    },
    Alphabet {
        tag: "cy",
        name: "Cymraeg",
        vowels: "AEIOUWY",
        by_frequency: "ADRIELNOYWCSGTFHUMBPKJZVXQ",
        ampersand: &["a", "ac"],
        ..USUAL
    },
    Alphabet {
        tag: "eu",
        name: "Euskara",
        letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        by_frequency: "AIRETOKNULZSBGDMPHXFJCYWVÑQ",
        ampersand: &["eta"],
        ..USUAL
    },
    Alphabet {
        tag: "ga",
        name: "Gaeilge",
        by_frequency: "AIHRECONTLSMUDGBPFVKYZJWXQ",
        ampersand: &["agus", "is"],
        ..USUAL
    },
    Alphabet {
        tag: "gd",
        name: "Gàidhlig",
        by_frequency: "AIHENRCODLSTGUMBPFKYVWZJXQ",
        ampersand: &["agus", "is"],
        ..USUAL
    },
    Alphabet {
        tag: "gl",
        name: "Galego",
        letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        by_frequency: "AOERINCSTLDUMPBGVXFHZÑQKYWJ",
        ampersand: &["e"],
        ..USUAL
    },
    Alphabet {
        tag: "la",
        name: "Latina",
        vowels: "AEIOUY",
        by_frequency: "IEATRSNUOMCLPDBGVFHQXYKWZJ",
        ampersand: &["et"],
        ..USUAL
    },
    Alphabet {
        tag: "lb",
        name: "Lëtzebuergesch",
        by_frequency: "ENARSITLOCHUKDGPMFBWZVYJXQ",
        ampersand: &["an", "a"],
        stand_ins: &[("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE")],
        ..USUAL
    },
    Alphabet {
        tag: "mt",
        name: "Malti",
        letters: "ABĊCDEFĠGHĦIJKLMNOPQRSTUVWXYŻZ",
        by_frequency: "AIETRNLOSUMKJBDPĦGFWĠQXZĊŻCHVY",
        ampersand: &["u"],
        ..USUAL
    },
    Alphabet {
        tag: "nl",
        name: "Nederlands",
        by_frequency: "ENAROITSLDKGPUMHBCVWJFZYXQ",
        ampersand: &["en"],
        ..USUAL
    },
    Alphabet {
        tag: "rm",
        name: "Rumantsch",
        by_frequency: "ARISTENUCLODGMPHBVFZKXQYJW",
        ampersand: &["e", "ed"],
        ..USUAL
    },
    Alphabet {
        tag: "eo",
        name: "Esperanto",
        letters: "ABCĈDEFGĜHĤIJĴKLMNOPQRSŜTUŬVWXYZ",
        by_frequency: "AOIENRTSLKJMUPDGVCBFZHĜĈŜŬXĴYWĤQ",
        ampersand: &["kaj"],
        stand_ins: &[
            ("Ĉ", "CX"),
            ("Ĝ", "GX"),
            ("Ĥ", "HX"),
            ("Ĵ", "JX"),
            ("Ŝ", "SX"),
            ("Ŭ", "UX"),
            ("Ĉ", "CH"),
            ("Ĝ", "GH"),
            ("Ĥ", "HH"),
            ("Ĵ", "JH"),
            ("Ŝ", "SH"),
        ],
        ..USUAL
    },
];
