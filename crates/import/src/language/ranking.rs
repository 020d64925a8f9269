//! Ranks the languages of one script: letters make a short list, and whatlang weighs those on it.

use std::collections::BTreeSet;

use parlour_rules::alphabet::{Alphabet, Tile};
use unicode_normalization::UnicodeNormalization;

use super::Script;
use super::letters::{Family, either, lists_in, words};
use super::trigrams::{confirms, weigh};

/// How many languages whatlang is asked about.
const SHORT_LIST: usize = 6;
/// Letters in a row are not independent, so they prove less than their chances multiplied.
const LETTER_WEIGHT: f64 = 0.9;
/// A list has quirks of its own, and its further letters only repeat them.
const TELLING_LETTERS: f64 = 400.0;
/// The languages whose accents English keeps, as in café and piñata.
const LENDERS: [&str; 2] = ["fr", "es"];
/// What such a word counts against English.
const LOAN_COST: f64 = 1.5;
/// What English gains in a list that has no accents but those of a few loans.
const PLAIN_BONUS: f64 = 1.5;
/// How far ahead another language must be to take such a list, if the tiles would be the same,
/// for each reason to doubt it.
const CLEAR_LEAD: f64 = 4.5;
/// The share of English lists that are of names from all over, as of countries, fruit or dishes.
const LISTS_OF_NAMES: f64 = 0.15;
/// A list on one theme, such as metals or nationalities, leans a little towards some language in every
/// word. English is allowed this much for each letter beyond a short text's.
const THEME_ALLOWANCE: f64 = 0.05;
const SHORT_TEXT: usize = 60;
/// Letters cannot tell these apart and their keyboards are the same, so the second stands for both.
const TWINS: [[&str; 2]; 4] = [["bs", "hr"], ["sr-Latn", "hr"], ["ms", "id"], ["nn", "nb"]];

pub struct Candidate {
    pub alphabet: &'static Alphabet,
    /// The logarithm of its odds, on a scale that all the candidates share.
    pub score: f64,
    /// What it makes of each character of the list.
    pub tiles: Vec<Tile>,
}

/// An entry of the list, as its words.
type Row = Vec<String>;

/// Best first, and never empty.
pub fn rank(script: Script, answers: &[&str], context: &[&str]) -> Vec<Candidate> {
    let family = Family::of(script);
    let rows = |texts: &[&str]| texts.iter().map(|text| words(text, script)).collect::<Vec<Row>>();
    let symbols: BTreeSet<char> = answers.iter().flat_map(|answer| answer.nfc()).collect();
    let symbols: String = symbols.into_iter().flat_map(|symbol| [symbol, ' ']).collect();
    let answers = rows(answers);
    let accented = answers.iter().filter(|row| !is_plain(row)).count();
    let most_loans = (answers.len() / 3).clamp(1, 2 + answers.len() / 10);
    let may_be_loans = accented <= most_loans && accented * 2 <= answers.len();
    let english = family.position("en").filter(|_| may_be_loans);

    let mut scores = by_letters(family, &answers, english);
    let priors = family.priors_beside(&by_letters(family, &rows(context), None));
    for (at, prior) in priors.iter().enumerate() {
        scores[at] += prior + if english == Some(at) { PLAIN_BONUS } else { 0.0 };
    }
    for twins in TWINS {
        if let [Some(rarer), Some(commoner)] = twins.map(|tag| family.position(tag)) {
            scores[commoner] = scores[commoner].max(scores[rarer] + 1.0);
        }
    }
    let mut order: Vec<usize> = (0..scores.len()).collect();
    order.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
    let kept =
        order.iter().enumerate().filter(|&(place, &at)| place < SHORT_LIST || english == Some(at));
    let candidate = |(_, &at): (usize, &usize)| {
        let alphabet = family.languages[at].alphabet;
        Candidate { alphabet, score: scores[at], tiles: alphabet.tiles(&symbols) }
    };
    let mut candidates: Vec<_> = kept.map(candidate).collect();

    let telling = answers.iter().filter(|row| english.is_none() || is_plain(row));
    let text = telling.map(|row| row.join(" ")).collect::<Vec<_>>().join(" ");
    weigh(&mut candidates, &text);
    candidates.sort_by(|one, other| other.score.total_cmp(&one.score));
    if english.is_some() {
        let lead = CLEAR_LEAD * doubts(candidates[0].alphabet, &answers, &text);
        prefer_english(&mut candidates, lead);
    }
    candidates
}

/// How many reasons there are to doubt that `rows`, whose plain ones make `text`, are in `leader`.
fn doubts(leader: &Alphabet, rows: &[Row], text: &str) -> f64 {
    let has_loans = !rows.iter().all(is_plain);
    let is_confirmed = confirms(leader, text);
    let is_short = letters_in(rows) < SHORT_TEXT;
    // Names of fruit or of countries look most like Filipino, Swahili or Latin.
    let is_rare = lists_in(leader.tag) < 1.0;
    f64::from(is_rare)
        + if has_loans { 1.0 } else { f64::from(!is_confirmed) + f64::from(is_short) }
}

/// A few plain words can look like any language, and most such lists are English.
fn prefer_english(candidates: &mut [Candidate], clear_lead: f64) {
    let Some(at) = candidates.iter().position(|one| one.alphabet.tag == "en") else { return };
    let (best, english) = (&candidates[0], &candidates[at]);
    if best.tiles == english.tiles && best.score - english.score < clear_lead {
        candidates[at].score = best.score;
        candidates[..=at].rotate_right(1);
    }
}

fn letters_in(rows: &[Row]) -> usize {
    rows.iter().flatten().map(|word| word.chars().count()).sum()
}

fn is_plain(row: &Row) -> bool {
    row.iter().all(|word| word.is_ascii())
}

/// The language at `borrower`, if any, may have its accented words from the [`LENDERS`], and may be
/// naming things from anywhere.
fn by_letters(family: &Family, rows: &[Row], borrower: Option<usize>) -> Vec<f64> {
    let mut entries: Vec<_> = rows.iter().map(|row| family.chances(row)).collect();
    let mut as_names = 0.0;
    if let Some(borrower) = borrower {
        for (row, chances) in rows.iter().zip(&mut entries) {
            let lent = LENDERS.iter().filter_map(|tag| Some(chances[family.position(tag)?]));
            let lent = lent.filter(|_| !is_plain(row)).map(|lent| lent - LOAN_COST);
            chances[borrower] = lent.fold(chances[borrower], f64::max);
            let anywhere = either(chances.iter().copied()) - (chances.len() as f64).ln();
            as_names += either([chances[borrower], anywhere]) - f64::ln(2.0);
        }
    }
    let letters = letters_in(rows);
    let weight = LETTER_WEIGHT * (TELLING_LETTERS / letters.max(1) as f64).min(1.0).sqrt();
    let mut totals = family.in_a_list(entries.into_iter());
    totals.iter_mut().for_each(|total| *total *= weight);
    if let Some(borrower) = borrower {
        let on_theme = THEME_ALLOWANCE * letters.saturating_sub(SHORT_TEXT) as f64 * weight;
        totals[borrower] =
            on_theme + either([totals[borrower], LISTS_OF_NAMES.ln() + as_names * weight]);
    }
    totals
}
