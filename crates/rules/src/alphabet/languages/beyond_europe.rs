//! Languages of Africa and Asia in the Latin script.

use super::USUAL;
use crate::alphabet::Alphabet;

pub(super) const ALL: [Alphabet; 12] = [
    Alphabet {
        tag: "ak",
        name: "Akan",
        letters: "ABCDEƐFGHIJKLMNOƆPQRSTUVWXYZ",
        vowels: "AEƐIOƆU",
        by_frequency: "AENOIKSTRƐMUƆDYBWPHLFGVCZXJQ",
        ampersand: &["ne"],
        folds: &[('Ε', "Ɛ"), ('Ↄ', "Ɔ")],
        stand_ins: &[("Ɛ", "3")],
        ..USUAL
    },
    Alphabet {
        tag: "az",
        name: "Azərbaycan",
        letters: "ABCÇDEƏFGĞHXIİJKQLMNOÖPRSŞTUÜVYZW",
        vowels: "AEƏIİOÖUÜ",
        by_frequency: "AİƏRLNTMSKDIUOQEYBŞÜZPCVÇFHGXĞÖJW",
        ampersand: &["və"],
        capitals: &[('i', 'İ')],
        folds: &[('Ș', "Ş"), ('Ǝ', "Ə"), ('Ә', "Ə")],
        ..USUAL
    },
    Alphabet {
        tag: "fil",
        name: "Filipino",
        letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        by_frequency: "AINOETSLRGPUKMBDHYCWFVXJZQÑ",
        ampersand: &["at"],
        ..USUAL
    },
    Alphabet {
        tag: "id",
        name: "Indonesia",
        by_frequency: "AENIRTKUSGMLPOBDHCJYWFVZQX",
        ampersand: &["dan"],
        ..USUAL
    },
    Alphabet {
        tag: "jv",
        name: "Jawa",
        by_frequency: "ANEIUKGRTSOLMPBDHWCYJFVZQX",
        ampersand: &["lan"],
        ..USUAL
    },
    Alphabet {
        tag: "ms",
        name: "Melayu",
        by_frequency: "AENIRUTKSMGLPBODHCJYFWVZXQ",
        ampersand: &["dan"],
        ..USUAL
    },
    Alphabet {
        tag: "sn",
        name: "chiShona",
        by_frequency: "AINEUROKMHDVZTWSCGBPYFLJQX",
        ampersand: &["uye", "na"],
        ..USUAL
    },
    Alphabet {
        tag: "sw",
        name: "Kiswahili",
        by_frequency: "AIUNKOMESHLTBRGWDYZPJFCVXQ",
        ampersand: &["na"],
        ..USUAL
    },
    Alphabet {
        tag: "tk",
        name: "Türkmen dili",
        letters: "ABCÇDEÄFGHIJŽKLMNŇOÖPQRSŞTUÜVWXYÝZ",
        vowels: "AEÄIOÖUÜY",
        by_frequency: "AELKRINYGTMOÝSDUBPŞÇZÜWHJÖŇÄFŽCVQX",
        ampersand: &["we"],
        folds: &[('Ș', "Ş"), ('Ñ', "Ň"), ('Ÿ', "Ý")],
        ..USUAL
    },
    Alphabet {
        tag: "uz",
        name: "O‘zbek",
        by_frequency: "AIOSRLTHNKUMYGQEBDCPZVFXJW",
        ampersand: &["va"],
        ..USUAL
    },
    Alphabet {
        tag: "vi",
        name: "Tiếng Việt",
        letters: "AĂÂBCDĐEÊFGHIJKLMNOÔƠPQRSTUƯVWXYZ",
        vowels: "AĂÂEÊIOÔƠUƯY",
        by_frequency: "NAHITCGUOMÔÊRÂƯBPELƠYSĐKDĂVXQWFZJ",
        ampersand: &["và"],
        tones: "\u{300}\u{301}\u{303}\u{309}\u{323}",
        folds: &[('Ð', "Đ")],
        stand_ins: &[("Đ", "DD")],
        ..USUAL
    },
    Alphabet {
        tag: "zu",
        name: "isiZulu",
        by_frequency: "IAEUONLHSKMTBGRPDYWCZFVQJX",
        ampersand: &["na", "futhi"],
        ..USUAL
    },
];
