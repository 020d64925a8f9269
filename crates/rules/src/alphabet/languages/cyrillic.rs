//! Languages in the Cyrillic script, besides Russian and Ukrainian.

use super::USUAL;
use crate::alphabet::Alphabet;

pub(super) const ALL: [Alphabet; 8] = [
    Alphabet {
        tag: "be",
        name: "Беларуская",
        letters: "АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ",
        vowels: "АЕЁІОУЫЭЮЯ",
        by_frequency: "АНРКЫІЛЕСТОВПЯМУДЦЗБГЧЬЭШЎХЖЙФЮЁ",
        ampersand: &["і", "й", "ды"],
        ..USUAL
    },
    Alphabet {
        tag: "bg",
        name: "Български",
        letters: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ",
        vowels: "АЕИОУЪЮЯ",
        by_frequency: "АЕОНИРТКСЛВПДМУЗБЪГЧЯЩЦХЖШФЙЮЬ",
        ampersand: &["и"],
        ..USUAL
    },
    Alphabet {
        tag: "kk",
        name: "Қазақ тілі",
        letters: "АӘБВГҒДЕЁЖЗИЙКҚЛМНҢОӨПРСТУҰҮФХҺЦЧШЩЪЫІЬЭЮЯ",
        vowels: "АӘЕЁИОӨУҰҮЫІЭЮЯ",
        by_frequency: "АТЕРЫНЛСІКҚОУМИДБШПЖЙГЗҒҰҮӨҢЯӘВФХЬЦЮЭЧҺЩЁЪ",
        ampersand: &["және", "мен"],
        ..USUAL
    },
    Alphabet {
        tag: "ky",
        name: "Кыргызча",
        letters: "АБВГДЕЁЖЗИЙКЛМНҢОӨПРСТУҮФХЦЧШЩЪЫЬЭЮЯ",
        vowels: "АЕЁИОӨУҮЫЭЮЯ",
        by_frequency: "АКТРНУОЛЫИЕСҮГМДЧБӨПЙЖШЗЯВФЭҢЬЮЦХЁЪЩ",
        ampersand: &["жана"],
        ..USUAL
    },
    Alphabet {
        tag: "mk",
        name: "Македонски",
        letters: "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ",
        vowels: "АЕИОУ",
        by_frequency: "АЕОИНРТКСЛВПУДМБЗГЧЈЦШЊЖФХЌЏЃЅЉ",
        ampersand: &["и"],
        ..USUAL
    },
    Alphabet {
        tag: "mn",
        name: "Монгол",
        letters: "АБВГДЕЁЖЗИЙКЛМНОӨПРСТУҮФХЦЧШЩЪЫЬЭЮЯ",
        vowels: "АЕЁИОӨУҮЫЭЮЯ",
        by_frequency: "АНРЛЭГХОИУТСЙДҮМӨБВЧЖЗШЦЫКЕПЯЬФЁЮЩЪ",
        ampersand: &["ба", "болон"],
        ..USUAL
    },
    Alphabet {
        tag: "sr",
        name: "Српски",
        letters: "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ",
        vowels: "АЕИОУ",
        by_frequency: "АОИЕРНТКСЛПУВМДЗБЦГЈЊЧШЉХФЖЋЂЏ",
        ampersand: &["и"],
        ..USUAL
    },
    Alphabet {
        tag: "tg",
        name: "Тоҷикӣ",
        letters: "АБВГҒДЕЁЖЗИӢЙКҚЛМНОПРСТУӮФХҲЧҶШЪЭЮЯ",
        vowels: "АЕЁИӢОУӮЭЮЯ",
        by_frequency: "АОИРНТДУКСМБЛШҲЕВГЗПХӢФҚӮЧҶЙЯҒЁЪЮЖЭ",
        ampersand: &["ва"],
        ..USUAL
    },
];
