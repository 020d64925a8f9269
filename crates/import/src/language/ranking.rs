//! Ranks the languages of one script: letters make a short list, and whatlang weighs those on it.

use parlour_rules::alphabet::Alphabet;
use whatlang::{Detector, Lang};

use super::Script;
use super::letters::{Family, either, words};

/// How many languages whatlang is asked about.
const SHORT_LIST: usize = 6;
/// What its full confidence is worth, as the logarithm of odds.
const LIBRARY_WEIGHT: f64 = 4.0;
/// Letters in a row are not independent, so they prove less than their chances multiplied.
const LETTER_WEIGHT: f64 = 0.8;
/// A list has quirks of its own, and its further letters only repeat them.
const TELLING_LETTERS: f64 = 400.0;
/// How often a list's clues and headings are in the language of its answers.
const CONTEXT_AGREES: f64 = 0.5;
/// The languages whose accents English keeps, as in café and piñata.
const LENDERS: [&str; 2] = ["fr", "es"];
/// What such a word counts against English.
const LOAN_COST: f64 = 1.0;
/// What English gains in a list that has no accents but those of a few loans.
const PLAIN_BONUS: f64 = 2.5;

pub struct Candidate {
    pub alphabet: &'static Alphabet,
    /// The logarithm of its odds, on a scale that all the candidates share.
    pub score: f64,
}

/// An entry of the list, as its words.
type Row = Vec<String>;

/// Best first, and never empty.
pub fn rank(script: Script, answers: &[&str], context: &[&str]) -> Vec<Candidate> {
    let family = Family::of(script);
    let rows = |texts: &[&str]| texts.iter().map(|text| words(text, script)).collect::<Vec<Row>>();
    let answers = rows(answers);
    let accented = answers.iter().filter(|row| !is_plain(row)).count();
    let may_be_loans = accented * 3 <= answers.len() && accented <= 2 + answers.len() / 10;
    let english = family.position("en").filter(|_| may_be_loans);

    let mut scores = by_letters(family, &answers, english);
    let context = by_letters(family, &rows(context), None);
    let total = family.in_any(&context);
    for (at, language) in family.languages.iter().enumerate() {
        let ways = [CONTEXT_AGREES.ln() + context[at] - total, (1.0 - CONTEXT_AGREES).ln()];
        let bonus = if english == Some(at) { PLAIN_BONUS } else { 0.0 };
        scores[at] += language.prior + either(ways) + bonus;
    }
    let candidates = family.languages.iter().zip(scores);
    let mut candidates: Vec<_> =
        candidates.map(|(one, score)| Candidate { alphabet: one.alphabet, score }).collect();
    candidates.sort_by(|one, other| other.score.total_cmp(&one.score));
    candidates.truncate(SHORT_LIST);

    let telling = answers.iter().filter(|row| english.is_none() || is_plain(row));
    weigh(&mut candidates, &telling.map(|row| row.join(" ")).collect::<Vec<_>>().join(" "));
    candidates.sort_by(|one, other| other.score.total_cmp(&one.score));
    candidates
}

fn is_plain(row: &Row) -> bool {
    row.iter().all(|word| word.is_ascii())
}

/// The language at `borrower`, if any, may have taken its accented words from the [`LENDERS`].
fn by_letters(family: &Family, rows: &[Row], borrower: Option<usize>) -> Vec<f64> {
    let mut totals = vec![0.0; family.languages.len()];
    for row in rows {
        let mut chances = family.chances(row);
        if let Some(borrower) = borrower.filter(|_| !is_plain(row)) {
            let lent = LENDERS.iter().filter_map(|tag| Some(chances[family.position(tag)?]));
            chances[borrower] = lent.map(|lent| lent - LOAN_COST).fold(chances[borrower], f64::max);
        }
        let chances = family.with_loans(chances);
        totals.iter_mut().zip(chances).for_each(|(total, chance)| *total += chance);
    }
    let letters: usize = rows.iter().flatten().map(|word| word.chars().count()).sum();
    let weight = LETTER_WEIGHT * (TELLING_LETTERS / letters.max(1) as f64).min(1.0).sqrt();
    totals.iter().map(|total| total * weight).collect()
}

/// Sets each candidate that whatlang knows against the first of them.
fn weigh(candidates: &mut [Candidate], text: &str) {
    let mut known = candidates.iter_mut().filter_map(|one| Some((model(one.alphabet)?, one)));
    let Some((leader, _)) = known.next() else { return };
    for (model, candidate) in known.filter(|(model, _)| *model != leader) {
        match Detector::with_allowlist(vec![leader, model]).detect(text) {
            Some(duel) if duel.lang() == model => {
                candidate.score += LIBRARY_WEIGHT * duel.confidence();
            }
            Some(duel) => candidate.score -= LIBRARY_WEIGHT * duel.confidence(),
            None => {}
        }
    }
}

/// whatlang's model of the language, or of one so near that only letters can tell them apart.
fn model(alphabet: &Alphabet) -> Option<Lang> {
    Some(match alphabet.tag {
        "af" => Lang::Afr,
        "ak" => Lang::Aka,
        "ar" => Lang::Ara,
        "az" => Lang::Aze,
        "be" => Lang::Bel,
        "bg" => Lang::Bul,
        "bs" | "hr" | "sr-Latn" => Lang::Hrv,
        "ca" => Lang::Cat,
        "cs" => Lang::Ces,
        "cy" => Lang::Cym,
        "da" => Lang::Dan,
        "de" => Lang::Deu,
        "el" => Lang::Ell,
        "en" => Lang::Eng,
        "eo" => Lang::Epo,
        "es" => Lang::Spa,
        "et" => Lang::Est,
        "fa" => Lang::Pes,
        "fi" => Lang::Fin,
        "fil" => Lang::Tgl,
        "fr" => Lang::Fra,
        "he" => Lang::Heb,
        "hu" => Lang::Hun,
        "hy" => Lang::Hye,
        "id" | "ms" => Lang::Ind,
        "it" => Lang::Ita,
        "jv" => Lang::Jav,
        "ka" => Lang::Kat,
        "la" => Lang::Lat,
        "lt" => Lang::Lit,
        "lv" => Lang::Lav,
        "mk" => Lang::Mkd,
        "nb" | "nn" => Lang::Nob,
        "nl" => Lang::Nld,
        "pl" => Lang::Pol,
        "pt" => Lang::Por,
        "ro" => Lang::Ron,
        "ru" => Lang::Rus,
        "sk" => Lang::Slk,
        "sl" => Lang::Slv,
        "sn" => Lang::Sna,
        "sr" => Lang::Srp,
        "sv" => Lang::Swe,
        "tk" => Lang::Tuk,
        "tr" => Lang::Tur,
        "uk" => Lang::Ukr,
        "ur" => Lang::Urd,
        "uz" => Lang::Uzb,
        "vi" => Lang::Vie,
        "yi" => Lang::Yid,
        "zu" => Lang::Zul,
        _ => return None,
    })
}

#[test]
fn every_language_that_whatlang_knows_in_these_scripts_has_an_alphabet() {
    use whatlang::Script::*;
    let models: Vec<_> = Alphabet::all().iter().filter_map(model).collect();
    for script in [Latin, Cyrillic, Greek, Armenian, Georgian, Hebrew, Arabic] {
        assert!(script.langs().iter().all(|language| models.contains(language)), "{script}");
    }
}
