//! Which of the alphabets a list is written in.

use parlour_rules::alphabet::Alphabet;
use unicode_normalization::UnicodeNormalization;
use whatlang::{Detector, Lang};

use crate::Report;
use crate::report::{Entry, Reading};

pub struct Language {
    pub tag: &'static str,
    model: Lang,
    /// Its small letters beyond ASCII.
    pub letters: &'static str,
    pub code_page: &'static str,
}

const fn language(
    tag: &'static str,
    model: Lang,
    code_page: &'static str,
    letters: &'static str,
) -> Language {
    Language { tag, model, letters, code_page }
}

/// A tie goes to the earlier.
pub const ALL: [Language; 12] = [
    language("en", Lang::Eng, "cp1252", ""),
    language("es", Lang::Spa, "cp1252", "áéíóúüñ"),
    language("de", Lang::Deu, "cp1252", "äöüß"),
    language("fr", Lang::Fra, "cp1252", "àâæçéèêëîïôœùûü"),
    language("it", Lang::Ita, "cp1252", "àèéìòù"),
    language("pt", Lang::Por, "cp1252", "áàâãçéêíóôõú"),
    language("pl", Lang::Pol, "cp1250", "ąćęłńóśźż"),
    language("tr", Lang::Tur, "cp1254", "âçğıİîöşüû"),
    language("ru", Lang::Rus, "cp1251", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    language("uk", Lang::Ukr, "cp1251", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    language("el", Lang::Ell, "cp1253", "αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώ"),
    language("he", Lang::Heb, "cp1255", "אבגדהוזחטיכךלמםנןסעפףצץקרשת"),
];

const SAMPLED_ANSWERS: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    Latin,
    Cyrillic,
    Greek,
    Hebrew,
}

impl Script {
    pub fn of(symbol: char) -> Option<Script> {
        match symbol {
            _ if !symbol.is_alphabetic() => None,
            ..='\u{24F}' | '\u{1E00}'..='\u{1EFF}' => Some(Script::Latin),
            '\u{370}'..='\u{3FF}' | '\u{1F00}'..='\u{1FFF}' => Some(Script::Greek),
            '\u{400}'..='\u{52F}' => Some(Script::Cyrillic),
            '\u{590}'..='\u{5FF}' => Some(Script::Hebrew),
            _ => None,
        }
    }
}

impl Language {
    fn script(&self) -> Script {
        self.letters.chars().next().and_then(Script::of).unwrap_or(Script::Latin)
    }
}

/// Whether `letter`, in either case, is one of the small `letters`.
pub fn has(letters: &str, letter: char) -> bool {
    letters.contains(letter) || letter.to_lowercase().all(|small| letters.contains(small))
}

pub fn guess(entries: &[Entry], report: &mut Report) -> &'static Alphabet {
    let answers = entries.iter().filter_map(|entry| match &entry.reading {
        Reading::Puzzle(puzzle) => Some(puzzle.answer.as_str()),
        Reading::Other { .. } => None,
    });
    let answers: Vec<_> = answers.collect();
    let script = script_of(&answers);
    let sampled = answers.iter().step_by(answers.len() / SAMPLED_ANSWERS + 1);
    let sample: String = sampled.flat_map(|answer| answer.chars().take(200).chain([' '])).collect();
    let (tag, is_sure) = language_of(&sample.nfc().collect::<String>(), script);
    let alphabet = Alphabet::find(tag).unwrap_or(&Alphabet::all()[0]);
    if !is_sure && !answers.is_empty() {
        report.warn(format!("The language is a guess: {} ({tag}).", alphabet.name));
    }
    alphabet
}

/// The one in which the most answers can be played.
fn script_of(answers: &[&str]) -> Script {
    let playable = |&script: &Script| {
        let is_written = |symbol| Script::of(symbol) == Some(script);
        answers.iter().filter(|answer| answer.contains(is_written)).count()
    };
    let scripts = [Script::Latin, Script::Hebrew, Script::Greek, Script::Cyrillic];
    let best = scripts.into_iter().max_by_key(playable);
    best.filter(|script| playable(script) > 0).unwrap_or(Script::Latin)
}

/// Letters narrow the choice, since a list of words is too little for statistics alone.
fn language_of(sample: &str, script: Script) -> (&'static str, bool) {
    let is_telling = |&symbol: &char| !symbol.is_ascii() && Script::of(symbol) == Some(script);
    let telling: Vec<char> = sample.chars().filter(is_telling).collect();
    let known = |one: &Language| telling.iter().filter(|&&letter| has(one.letters, letter)).count();
    let most = ALL.iter().map(known).max().unwrap_or(0);
    // A café or a piñata does not make a list French or Spanish.
    let may_be_loans = script == Script::Latin && telling.len() * 60 < sample.len();
    let fits = |one: &&Language| known(one) == most || (one.tag == "en" && may_be_loans);
    let candidates: Vec<_> = ALL.iter().filter(|one| one.script() == script).filter(fits).collect();
    let Some(first) = candidates.first() else { return ("en", false) };
    if candidates.len() == 1 {
        return (first.tag, most >= 5);
    }
    let detector = Detector::with_allowlist(candidates.iter().map(|one| one.model).collect());
    let Some(found) = detector.detect(sample) else { return (first.tag, false) };
    let best = candidates.iter().find(|one| one.model == found.lang()).unwrap_or(first);
    // The usual choice gives way only to one that clearly beats it.
    let duel = Detector::with_allowlist(vec![first.model, best.model]).detect(sample);
    let is_clear = duel.is_some_and(|duel| duel.is_reliable()) && sample.len() >= 60;
    let is_open = script == Script::Latin && first.tag != "en";
    if is_clear || is_open { (best.tag, found.is_reliable()) } else { (first.tag, false) }
}
