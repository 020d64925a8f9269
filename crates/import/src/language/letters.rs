//! How likely each language is to spell a word, going by how often it uses each letter.
//!
//! Every figure here is the natural logarithm of a chance.

use std::collections::HashMap;
use std::sync::LazyLock;

use parlour_rules::alphabet::Alphabet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Script;

/// Of a letter that the language does not have.
const FOREIGN_LETTER: f64 = -13.0;
/// The share of words that end in a letter for no reason of the language's, as names do.
const ODD_ENDINGS: f64 = 0.1;
/// The share of a list's entries that are names or loans from any language of the same script.
const LOANS: f64 = 0.01;
/// How often a list's clues and headings are in the language of its answers.
const CONTEXT_AGREES: f64 = 0.5;

pub struct Language {
    pub alphabet: &'static Alphabet,
    /// That a list is in this language, before any of it is read.
    prior: f64,
}

/// The languages of one script. A list of chances has one for each, in their order.
pub struct Family {
    pub languages: Vec<Language>,
    within: HashMap<char, Vec<f64>>,
    last: HashMap<char, Vec<f64>>,
}

/// A model-written estimate of how many of a thousand lists are in the language.
pub fn lists_in(tag: &str) -> f64 {
    match tag {
        "en" => 400.0,
        "ar" | "de" | "es" | "fr" | "ru" => 50.0,
        "he" | "it" | "nl" | "pl" | "pt" | "tr" | "uk" => 20.0,
        "bg" | "cs" | "da" | "fa" | "fi" | "hr" | "hu" | "id" | "nb" | "ro" | "sv" | "vi" => 10.0,
        "ca" | "et" | "is" | "lt" | "lv" | "sk" | "sl" | "sr" | "ur" => 3.0,
        "ak" | "fo" | "gd" | "jv" | "lb" | "nn" | "rm" | "sn" | "tk" | "yi" | "zu" => 0.1,
        _ => 0.5,
    }
}

impl Family {
    pub fn of(script: Script) -> &'static Family {
        static ALL: LazyLock<[Family; Script::ALL.len()]> =
            LazyLock::new(|| Script::ALL.map(Family::read));
        &ALL[script as usize]
    }

    fn read(script: Script) -> Family {
        let is_written =
            |one: &&Alphabet| one.letters.chars().next().and_then(Script::of) == Some(script);
        let alphabets: Vec<_> = Alphabet::all().iter().filter(is_written).collect();
        let lists: f64 = alphabets.iter().map(|one| lists_in(one.tag)).sum();
        let (mut within, mut last) = (HashMap::new(), HashMap::new());
        for (at, alphabet) in alphabets.iter().enumerate() {
            let endings = shares(alphabet.tag, "last");
            for (letter, share) in shares(alphabet.tag, "within") {
                let ending = endings.get(&letter).unwrap_or(&0.0);
                let ending = (1.0 - ODD_ENDINGS) * ending + ODD_ENDINGS * share;
                for (table, share) in [(&mut within, share), (&mut last, ending)] {
                    let foreign = || vec![FOREIGN_LETTER; alphabets.len()];
                    table.entry(letter).or_insert_with(foreign)[at] = share.ln();
                }
            }
            // Where there are two small letters for it, I is the capital of the dotless one.
            let small = if alphabet.letters.contains('İ') { 'ı' } else { 'i' };
            for table in [&mut within, &mut last] {
                let Some(chance) = table.get(&small).map(|chances| chances[at]) else { continue };
                table.entry('I').or_insert_with(|| vec![0.0; alphabets.len()])[at] = chance;
            }
        }
        let language = |alphabet: &'static Alphabet| Language {
            alphabet,
            prior: (lists_in(alphabet.tag) / lists).ln(),
        };
        Family { languages: alphabets.into_iter().map(language).collect(), within, last }
    }

    pub fn position(&self, tag: &str) -> Option<usize> {
        self.languages.iter().position(|one| one.alphabet.tag == tag)
    }

    /// That each language spells `words` of its own so.
    pub fn chances(&self, words: &[String]) -> Vec<f64> {
        let mut totals = vec![0.0; self.languages.len()];
        for word in words {
            let mut letters = word.chars().peekable();
            while let Some(letter) = letters.next() {
                let table = if letters.peek().is_some() { &self.within } else { &self.last };
                let chances = table.get(&letter);
                for (at, total) in totals.iter_mut().enumerate() {
                    *total += chances.map_or(FOREIGN_LETTER, |chances| chances[at]);
                }
            }
        }
        totals
    }

    /// From the chances of each entry, those of a list. Any entry may be a loan, so that no single
    /// one can rule a language out.
    pub fn in_a_list(&self, entries: impl Iterator<Item = Vec<f64>>) -> Vec<f64> {
        let mut totals = vec![0.0; self.languages.len()];
        for chances in entries {
            let loan = LOANS.ln() + self.in_any(&chances);
            totals.iter_mut().zip(chances).for_each(|(total, own)| *total += either([own, loan]));
        }
        totals
    }

    /// That a list is in each language, given the `chances` of other text that stands beside it.
    pub fn priors_beside(&self, chances: &[f64]) -> Vec<f64> {
        let total = self.in_any(chances);
        let prior = |(language, chance): (&Language, &f64)| {
            let agreeing = CONTEXT_AGREES.ln() + chance - total;
            language.prior + either([agreeing, (1.0 - CONTEXT_AGREES).ln()])
        };
        self.languages.iter().zip(chances).map(prior).collect()
    }

    /// From a chance in each language, the chance in whichever it is.
    fn in_any(&self, chances: &[f64]) -> f64 {
        either(self.languages.iter().zip(chances).map(|(one, chance)| one.prior + chance))
    }
}

/// The chance of any one of several things that exclude each other.
pub fn either(chances: impl IntoIterator<Item = f64, IntoIter: Clone>) -> f64 {
    let chances = chances.into_iter();
    let most = chances.clone().fold(f64::MIN, f64::max);
    most + chances.map(|chance| (chance - most).exp()).sum::<f64>().ln()
}

/// The words of `text` that are in `script`, as [`Family::chances`] takes them.
pub fn words(text: &str, script: Script) -> Vec<String> {
    let is_kept = |&symbol: &char| !is_combining_mark(symbol) && symbol != '\u{640}';
    let text: String = text.chars().filter(|&one| !matches!(one, 'ª' | 'º')).nfkc().collect();
    let text: String = text.chars().filter(is_kept).collect();
    let words = text.split(|symbol| Script::of(symbol) != Some(script));
    words.filter(|word| !word.is_empty()).map(in_small_letters).collect()
}

/// I stays a capital, since its small letter depends on the language.
fn in_small_letters(word: &str) -> String {
    word.replace('İ', "i").split('I').map(str::to_lowercase).collect::<Vec<_>>().join("I")
}

fn shares(tag: &str, place: &str) -> HashMap<char, f64> {
    let heading = format!("{tag} {place} ");
    let line = include_str!("shares.txt").lines().find_map(|line| line.strip_prefix(&heading));
    let share = |entry: &str| {
        let mut symbols = entry.chars();
        Some((symbols.next()?, symbols.as_str().parse::<f64>().ok()? / 10_000.0))
    };
    line.unwrap_or_default().split(' ').filter_map(share).collect()
}

#[test]
fn every_alphabet_has_shares_that_add_up() {
    for alphabet in Alphabet::all() {
        for place in ["within", "last"] {
            let total: f64 = shares(alphabet.tag, place).values().sum();
            // A letter's older form, such as Persian's ي, is counted on top.
            assert!((0.99..1.08).contains(&total), "{} {place}: {total}", alphabet.tag);
        }
    }
}
