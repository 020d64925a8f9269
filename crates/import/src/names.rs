//! What people call their columns, keys, sheets and categories. The lists are in lower case and
//! without accents.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The names of answers come first, the surest at the top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    Answer,
    Word,
    /// Heads a column of answers, but is also a category.
    Phrase,
    /// Heads the answers if nothing else does.
    Label,
    Category,
    Clue,
    /// A column that is no part of a puzzle.
    Aside,
    Language,
    /// No header, but a usual category.
    Topic,
}

const LISTS: [(Name, &str); 9] = [
    (
        Name::Answer,
        "answer solution respuesta solucion antwort losung loesung losungswort reponse \
        risposta soluzione resposta solucao odpowiedz odpowiedzi rozwiazanie haslo hasla cevap \
        yanit ответ ответы відповідь απαντηση λυση תשובה פתרון antwoord oplossing svar vastaus \
        odpoved valasz megoldas raspuns jawaban",
    ),
    (
        Name::Word,
        "puzzle word term vocabulary vocab spelling keyword palabra termino acertijo wort \
        worter begriff ratsel vokabel mot enigme parola parole palavra termo slowo slowa slowko \
        wyraz kelime sozcuk bulmaca слово слова термин λεξη λεξεις מילה מילים woord ord sana slovo \
        szo cuvant kata",
    ),
    (
        Name::Phrase,
        "phrase sentence expression frase frasi satz fraza zdanie cumle ifade фраза \
        φραση ביטוי משפט",
    ),
    (
        Name::Label,
        "text texto texte testo tekst текст body corpo content value name nombre nom nome \
        nazwa title titulo titre titel titolo item entry front",
    ),
    (
        Name::Category,
        "category categories topic theme subject group genre categoria categorie \
        kategorie kategorien kategoria kategori kategorija tema thema temat grupo gruppe groupe \
        gruppo grupa rubrik konu категория категорія тема κατηγορια θεμα קטגוריה נושא aihe",
    ),
    (
        Name::Clue,
        "clue hint definition meaning description question prompt translation riddle pista \
        definicion significado descripcion pregunta traduccion hinweis tipp frage bedeutung \
        beschreibung ubersetzung indice traduction indizio suggerimento definizione domanda dica \
        definicao pergunta podpowiedz wskazowka definicja pytanie opis ipucu soru anlam tanim \
        подсказка вопрос определение описание перевод підказка питання визначення υποδειξη ερωτηση \
        ορισμος βοηθεια רמז שאלה הגדרה vraag omschrijving ledtrad vihje napoveda",
    ),
    (
        Name::Aside,
        "id no nr num number numero nummer lp index row difficulty level grade points \
        score length letters count date created updated author source note comment example tag url \
        link image audio round week unit lesson type pos language lang status used dificultad nivel \
        schwierigkeit difficulte niveau difficolta livello dificuldade poziom trudnosc zorluk номер \
        сложность уровень",
    ),
    (
        Name::Language,
        "english spanish french german italian polish russian espanol ingles deutsch \
        englisch francais anglais italiano inglese portugues polski angielski turkce ingilizce \
        русскии англиискии",
    ),
    (
        Name::Topic,
        "animal food drink fruit vegetable colour color country countries city cities \
        place thing person people movie film song book sport proverb saying idiom quote event \
        occupation job landmark nature science history geography music holiday school weather \
        family kitchen plant animales comida fruta colores pais paises ciudades pelicula lugar cosa \
        refran deporte tier tiere essen obst farben lander stadte sprichwort animaux couleur pays \
        ville proverbe animali cibo colori citta proverbio animais zwierzeta jedzenie owoce filmy \
        przyslowie powiedzenie hayvanlar meyveler животные еда фрукты города страны",
    ),
];

const NEW_SHEETS: &str = "sheet hoja tabelle tabellenblatt feuil feuille foglio planilha folha plan \
    arkusz sayfa лист аркуш φυλλο גיליון blad ark taul list munka table data worksheet page export";
const NOTES: &str = "readme notes instructions about info help settings instrucciones anleitung";
const CONTAINERS: &str = "puzzles packs data items list entries rows records results result values \
    fields attributes payload response root categories rounds cards words wordlist";
const METADATA: &str =
    "meta metadata settings config options info columns schema tags author links";

static NAMES: LazyLock<HashMap<&str, Name>> = LazyLock::new(|| {
    let named = |(name, list): (Name, &'static str)| list.split(' ').map(move |word| (word, name));
    LISTS.into_iter().flat_map(named).collect()
});

impl Name {
    /// Of a whole cell, such as `Answers:`.
    pub fn of(text: &str) -> Option<Name> {
        match plain(text).as_slice() {
            [] if matches!(text, "#" | "№") => Some(Name::Aside),
            [word] => Name::of_word(word),
            _ => None,
        }
    }

    /// Of a cell that may be a header, such as `Spelling word` or `puzzle_id`.
    pub fn within(text: &str) -> Option<Name> {
        let words = plain(text.split(" (").next().unwrap_or(text));
        if !(2..=3).contains(&words.len()) {
            return Name::of(&words.concat()).or(Name::of(text));
        }
        let names: Vec<_> = words.iter().filter_map(|word| Name::of_word(word)).collect();
        let last = words.last().and_then(|word| Name::of_word(word));
        let ranked = [Name::Category, Name::Clue, Name::Answer, Name::Word, Name::Phrase];
        let telling = ranked.into_iter().find(|name| names.contains(name));
        last.filter(|&last| last == Name::Aside).or(telling)
    }

    fn of_word(word: &str) -> Option<Name> {
        NAMES.get(word).or_else(|| NAMES.get(word.strip_suffix('s')?)).copied()
    }

    pub fn is_answer(self) -> bool {
        self <= Name::Label
    }

    /// Hardly ever a puzzle or a category itself.
    pub fn is_sure(self) -> bool {
        matches!(self, Name::Answer | Name::Word | Name::Category | Name::Clue)
    }
}

pub fn is_topic(text: &str) -> bool {
    matches!(Name::of(text), Some(Name::Topic | Name::Phrase))
}

/// A name that the spreadsheet gave, such as `Hoja1`.
pub fn is_new_sheet(name: &str) -> bool {
    is_among(name, NEW_SHEETS) || is_among(name, "puzzles words")
}

pub fn is_notes(name: &str) -> bool {
    is_among(name, NOTES)
}

/// A JSON key that says nothing about the puzzles under it.
pub fn is_container(key: &str) -> bool {
    is_among(key, CONTAINERS) || !key.contains(char::is_alphabetic)
}

pub fn is_metadata(key: &str) -> bool {
    is_among(key, METADATA)
}

pub fn is_difficulty(text: &str) -> bool {
    is_among(
        text,
        "easy medium normal hard difficult facil medio dificil leicht mittel schwer \
        facile moyen difficile true false yes no",
    )
}

fn is_among(text: &str, list: &str) -> bool {
    let word = plain(text).concat();
    list.split(' ').any(|listed| listed == word)
}

/// The words of a short text, in the form of the lists. `camelCase` is two.
fn plain(text: &str) -> Vec<String> {
    if text.len() > 64 {
        return Vec::new();
    }
    let (mut spaced, mut was_small) = (String::new(), false);
    for symbol in text.nfd().filter(|&symbol| !is_combining_mark(symbol)) {
        if was_small && symbol.is_uppercase() {
            spaced.push(' ');
        }
        was_small = symbol.is_lowercase();
        spaced.push(if symbol.is_alphabetic() { symbol } else { ' ' });
    }
    let small = spaced.to_lowercase().replace('ł', "l").replace('ı', "i");
    small.split_whitespace().map(str::to_owned).collect()
}
