//! Languages of central and eastern Europe in the Latin script.

use super::USUAL;
use crate::alphabet::Alphabet;

pub(super) const ALL: [Alphabet; 11] = [
    Alphabet {
        tag: "bs",
        name: "Bosanski",
        letters: "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ",
        by_frequency: "AIEONRTKJLSPUVMDCBZGČŠHŽFĆĐYWXQ",
        ampersand: &["i"],
        folds: &[('Ð', "Đ")],
        stand_ins: &[("Đ", "DJ")],
        ..USUAL
    },
    Alphabet {
        tag: "cs",
        name: "Čeština",
        letters: "AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ",
        vowels: "AÁEÉĚIÍOÓUÚŮYÝ",
        by_frequency: "AOENKTLRSVIPÍUDÁMCZHBÝČYŘĚJŠÉŽGFŮÚŇXŤWÓĎQ",
        ampersand: &["a"],
        ..USUAL
    },
    Alphabet {
        tag: "hr",
        name: "Hrvatski",
        letters: "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ",
        by_frequency: "AIOENRTJKLSUPMVDZCBGČŠHŽĆFĐYWXQ",
        ampersand: &["i"],
        folds: &[('Ð', "Đ")],
        stand_ins: &[("Đ", "DJ")],
        ..USUAL
    },
    Alphabet {
        tag: "hu",
        name: "Magyar",
        letters: "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ",
        vowels: "AÁEÉIÍOÓÖŐUÚÜŰ",
        by_frequency: "SEALTRKOZNIÁGÉMDYPVBÓCUFÖHŐJÍÜÚŰXWQ",
        ampersand: &["és"],
        folds: &[('Õ', "Ő"), ('Û', "Ű")],
        stand_ins: &[("Ö", "OE"), ("Ü", "UE")],
        ..USUAL
    },
    Alphabet {
        tag: "lt",
        name: "Lietuvių",
        letters: "AĄBCČDEĘĖFGHIĮYJKLMNOPQRSŠTUŲŪVWXZŽ",
        vowels: "AĄEĘĖIĮYOUŲŪ",
        by_frequency: "AISTNKRUOELMPDĖVGŠBYJŽŪŲCČZFHĘĮĄWQX",
        ampersand: &["ir"],
        ..USUAL
    },
    Alphabet {
        tag: "lv",
        name: "Latviešu",
        letters: "AĀBCČDEĒFGĢHIYĪJKĶLĻMNŅOPQRSŠTUŪVWXZŽ",
        vowels: "AĀEĒIĪOUŪ",
        by_frequency: "ASIETRNLUKOPMDĀVZĪGBĒJŠCŅŪĶFĻŽHĢČWYXQ",
        ampersand: &["un"],
        ..USUAL
    },
    Alphabet {
        tag: "ro",
        name: "Română",
        letters: "AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ",
        vowels: "AĂÂEIÎOU",
        by_frequency: "EIARTNOCĂULSPMDBGFȚVZHȘÂÎJXKYWQ",
        ampersand: &["și"],
        folds: &[('Ş', "Ș"), ('Ţ', "Ț")],
        ..USUAL
    },
    Alphabet {
        tag: "sk",
        name: "Slovenčina",
        letters: "AÁÄBCČDĎEÉFGHIÍJKLĹĽMNŇOÓÔPQRŔSŠTŤUÚVWXYÝZŽ",
        vowels: "AÁÄEÉIÍOÓÔUÚYÝ",
        by_frequency: "AOENIRKTVLSPDÁMCUHZBČYÝJŤŠÍÚŽÉGĽFŇÓXÄĎWÔŔĹQ",
        ampersand: &["a"],
        ..USUAL
    },
    Alphabet {
        tag: "sl",
        name: "Slovenščina",
        letters: "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ",
        by_frequency: "AOEINRKTLSJVPDMČZBUGCŠHŽFWYQXĆĐ",
        ampersand: &["in"],
        folds: &[('Ð', "Đ")],
        stand_ins: &[("Đ", "DJ")],
        ..USUAL
    },
    Alphabet {
        tag: "sq",
        name: "Shqip",
        letters: "ABCÇDEËFGHIJKLMNOPQRSTUVWXYZ",
        vowels: "AEËIOUY",
        by_frequency: "REAITËSLONKMHUJPDBGFZVQYCÇXW",
        ampersand: &["dhe"],
        ..USUAL
    },
    Alphabet {
        tag: "sr-Latn",
        name: "Srpski",
        letters: "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ",
        by_frequency: "AOEINRTKLSJPUVMDZBCGČŠŽHFĆĐWYQX",
        ampersand: &["i"],
        folds: &[('Ð', "Đ")],
        stand_ins: &[("Đ", "DJ")],
        ..USUAL
    },
];
