//! Languages in the Arabic, Hebrew, Armenian and Georgian scripts.

use super::USUAL;
use crate::alphabet::{Alphabet, Direction};

/// Short vowels are marks on a tile, so none are sold. The tatweel only stretches a word.
const ARABIC: Alphabet =
    Alphabet { vowels: "", direction: Direction::Rtl, respellings: &[('\u{640}', "")], ..USUAL };

pub(super) const ALL: [Alphabet; 6] = [
    Alphabet {
        tag: "ar",
        name: "العربية",
        letters: "ابتثجحخدذرزسشصضطظعغفقكلمنهويء",
        by_frequency: "ايمرلهوبتنسعدفكقحجشطصخزضغءثذظ",
        ampersand: &["و"],
        folds: &[
            ('ة', "ه"),
            ('ى', "ي"),
            ('ٱ', "ا"),
            ('ی', "ي"),
            ('ک', "ك"),
            ('ہ', "ه"),
            ('ھ', "ه"),
            ('پ', "ب"),
            ('چ', "ج"),
            ('ڤ', "ف"),
            ('گ', "ك"),
        ],
        stand_ins: &[("ى", "ا")],
        ..ARABIC
    },
    Alphabet {
        tag: "fa",
        name: "فارسی",
        letters: "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء",
        by_frequency: "ایرنودهمتبسلکشزگپخفقجعحچطصغذضژثظء",
        ampersand: &["و"],
        folds: &[
            ('ي', "ی"),
            ('ى', "ی"),
            ('ئ', "ی"),
            ('ك', "ک"),
            ('ة', "ه"),
            ('ۀ', "ه"),
            ('ہ', "ه"),
            ('ھ', "ه"),
            ('ٱ', "ا"),
        ],
        ..ARABIC
    },
    Alphabet {
        tag: "ur",
        name: "اردو",
        letters: "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنوہھءیے",
        by_frequency: "اینرولمکستبہٹدپھگجشفچےڈزقڑخعحطصغذضظثژء",
        ampersand: &["اور", "و"],
        folds: &[
            ('ي', "ی"),
            ('ى', "ی"),
            ('ئ', "ی"),
            ('ك', "ک"),
            ('ه', "ہ"),
            ('ة', "ہ"),
            ('ۃ', "ہ"),
            ('ۀ', "ہ"),
            ('ں', "ن"),
            ('ٱ', "ا"),
        ],
        ..ARABIC
    },
    Alphabet {
        tag: "yi",
        name: "ייִדיש",
        letters: "אבגדהוזחטיכלמנסעפצקרשת",
        vowels: "אויע",
        by_frequency: "איענורשלטסקמדבפגזהכצחת",
        ampersand: &["און"],
        direction: Direction::Rtl,
        respellings: &[('װ', "וו"), ('ױ', "וי"), ('ײ', "יי")],
        folds: &[('ך', "כ"), ('ם', "מ"), ('ן', "נ"), ('ף', "פ"), ('ץ', "צ")],
        ..USUAL
    },
    Alphabet {
        tag: "hy",
        name: "Հայերեն",
        letters: "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ",
        vowels: "ԱԵԷԸԻՈՒՕ",
        by_frequency: "ԱՈՆՐԵԿԻՒՏՄՎՍՅԼՂԹԳՀՔԴԲՑԾՊՇՌԽՁԶՓՋՉՃԸԺՖՕԷ",
        ampersand: &["և", "ու"],
        respellings: &[('և', "եվ")],
        stand_ins: &[("ԵՒ", "ԵՎ")],
        ..USUAL
    },
    Alphabet {
        tag: "ka",
        name: "ქართული",
        letters: "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
        vowels: "აეიოუ",
        by_frequency: "იაერლოსნმბუვტდკთგხფშცქპზწყღჩჯძჭჰჟ",
        ampersand: &["და"],
        ..USUAL
    },
];
