//! Which of the alphabets a list is written in.

mod letters;
mod ranking;
mod script;
#[cfg(test)]
mod tests;
mod trigrams;

use std::collections::BTreeSet;

use parlour_rules::alphabet::Alphabet;

pub use letters::{Family, Language, either, words};
use ranking::{Candidate, rank};
use script::Writing;
pub use script::{Script, is_playable};

const SAMPLED_ANSWERS: usize = 400;
const SAMPLED_CONTEXT: usize = 100;
/// Of any one text.
const SAMPLED_CHARACTERS: usize = 120;
/// A language is a rival while the logarithm of the odds against it is less than this.
const RIVAL_MARGIN: f64 = 4.0;
/// And the guess is sure once those against every other are more than this.
const SURE_MARGIN: f64 = 3.0;
const MOST_RIVALS: usize = 2;
const FEW_ANSWERS: usize = 10;

pub struct Guess {
    pub alphabet: &'static Alphabet,
    pub is_sure: bool,
    /// Close candidates that would play this list with other tiles, best first.
    pub rivals: Vec<&'static Alphabet>,
}

/// The `context` is the clues, categories and headers, which count only where the answers leave doubt.
/// If most answers are in a script that has no alphabet here, the error is its English name.
pub fn guess(answers: &[&str], context: &[&str]) -> Result<Guess, &'static str> {
    let (answers, context) = (sample(answers, SAMPLED_ANSWERS), sample(context, SAMPLED_CONTEXT));
    let lettered = answers.iter().filter(|answer| Writing::of(answer).is_some()).count();
    if answers.iter().filter(|answer| is_playable(answer)).count() * 2 < lettered {
        return Err(script::name_of_other(&answers));
    }
    let mut by_script = Script::ALL.map(|script| (script, written_in(script, &answers)));
    by_script.sort_by_key(|(_, answers)| std::cmp::Reverse(answers.len()));
    let ranked = |(script, answers): &(Script, Vec<&str>)| {
        rank(*script, answers, &written_in(*script, &context))
    };
    let [main, others @ ..] = &by_script;
    let candidates = ranked(main);
    let (best, runners_up) = (&candidates[0], &candidates[1..]);

    let large = others.iter().filter(|(_, rows)| rows.len() * 4 >= lettered);
    let large = large.filter(|(_, rows)| rows.len() > 1 || lettered == 2);
    let mut rivals: Vec<_> = large.map(|other| ranked(other)[0].alphabet).collect();
    let mut boards = vec![&best.tiles];
    // Else any few English words with an `i` would be offered in Turkish, with an İ.
    let is_plain = best.alphabet.tag == "en"
        && answers.len() < FEW_ANSWERS
        && answers.iter().all(|answer| answer.is_ascii());
    let is_close = |one: &&Candidate| !is_plain && best.score - one.score < RIVAL_MARGIN;
    for close in runners_up.iter().take_while(is_close) {
        if !boards.contains(&&close.tiles) {
            boards.push(&close.tiles);
            rivals.push(close.alphabet);
        }
    }
    rivals.truncate(MOST_RIVALS);
    let is_clear = runners_up.iter().all(|one| best.score - one.score > SURE_MARGIN);
    Ok(Guess { alphabet: best.alphabet, is_sure: is_clear && rivals.is_empty(), rivals })
}

/// Up to `most` of the texts, from all over and at uneven steps, since a list can repeat a pattern.
fn sample<'a>(texts: &[&'a str], most: usize) -> Vec<&'a str> {
    let (count, mut seen) = (texts.len().min(most), BTreeSet::new());
    let chosen = (0..count).map(|part| {
        let (start, end) = (part * texts.len() / count, (part + 1) * texts.len() / count);
        let text = texts[start + part % (end - start)];
        text.char_indices().nth(SAMPLED_CHARACTERS).map_or(text, |(end, _)| &text[..end])
    });
    // A category that stands in every row is one piece of evidence.
    chosen.filter(|text| seen.insert(*text)).collect()
}

fn written_in<'a>(script: Script, texts: &[&'a str]) -> Vec<&'a str> {
    let is_written = |text: &&str| Writing::of(text) == Some(Writing::Playable(script));
    texts.iter().copied().filter(is_written).collect()
}
