//! What whatlang makes of a text, from its commonest runs of three letters.

use parlour_rules::alphabet::Alphabet;
use whatlang::{Detector, Lang};

use super::ranking::Candidate;

/// What whatlang's full confidence is worth, as the logarithm of odds.
const LIBRARY_WEIGHT: f64 = 6.0;
/// The confidence with which whatlang, choosing among all its languages, confirms a guess.
const CONFIRMING: f64 = 0.3;

/// Sets each candidate that whatlang knows against the first of them.
pub fn weigh(candidates: &mut [Candidate], text: &str) {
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

pub fn confirms(alphabet: &Alphabet, text: &str) -> bool {
    whatlang::detect(text).is_some_and(|found| {
        found.confidence() > CONFIRMING && Some(found.lang()) == model(alphabet)
    })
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
