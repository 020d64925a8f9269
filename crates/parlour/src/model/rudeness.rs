//! Whether a name is rude. It goes by whole words, since refusing a child's real name is worse than
//! missing a joke, which the operator can still rename.
//!
//! Not `rustrict`, which refuses about one real name in fifty, Kumar and София among them.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::Name;

/// Fewer letters in a row, each by itself, are initials.
const SHORTEST_SPELT_OUT: usize = 4;
const LONGEST_PHRASE: usize = 3;

#[derive(Default)]
struct RudeWords {
    /// Each with a space between its words, and also with none.
    whole: HashSet<String>,
    anywhere: Vec<String>,
}

static RUDE: LazyLock<RudeWords> = LazyLock::new(|| {
    let lines = include_str!("rude_words.txt").lines().filter(|line| !line.starts_with('#'));
    let mut rude = RudeWords::default();
    for entry in lines.flat_map(|line| line.split(',')).map(folded).filter(|it| !it.is_empty()) {
        match entry.strip_prefix('*') {
            Some(stem) => rude.anywhere.push(stem.to_owned()),
            None => rude.whole.extend([entry.replace(' ', ""), entry]),
        }
    }
    rude
});

pub fn is_rude(text: &str) -> bool {
    // `BigDick` is two words, and `fUcK` is one.
    let spellings = [folded(text), folded(&parted_at_capitals(text))];
    let readings = spellings.into_iter().flat_map(|plain| [with_digits_as_letters(&plain), plain]);
    let mut readings = readings.flat_map(|text| [1, 2].map(|most| unstretched(&text, most)));
    readings.any(|text| has_rude_words(&words(&text)))
}

fn has_rude_words(words: &[String]) -> bool {
    let mut phrases = (1..=LONGEST_PHRASE).flat_map(|length| words.windows(length));
    phrases.any(|phrase| RUDE.whole.contains(&phrase.join(" ")))
        || words.iter().any(|word| RUDE.anywhere.iter().any(|stem| word.contains(stem)))
}

/// Blind to case, accents and characters that draw nothing.
fn folded(text: &str) -> String {
    Name::stored(text.to_owned()).sort_key().0
}

fn parted_at_capitals(text: &str) -> String {
    let before = " ".chars().chain(text.chars());
    let part = |(before, symbol): (char, char)| {
        (before.is_lowercase() && symbol.is_uppercase()).then_some(' ').into_iter().chain([symbol])
    };
    before.zip(text.chars()).flat_map(part).collect()
}

/// `sh1t` and `a$$`. A number by itself stays one.
fn with_digits_as_letters(text: &str) -> String {
    let letter = |symbol| "013457@$!".find(symbol).map_or(symbol, |at| b"oieastasi"[at].into());
    let word = |word: &str| match word.contains(char::is_alphabetic) {
        true => word.chars().map(letter).collect(),
        false => word.to_owned(),
    };
    Vec::from_iter(text.split(' ').map(word)).join(" ")
}

/// Cuts a letter that comes three times or more in a row, as in `fuuuck`, to `most`.
fn unstretched(text: &str, most: usize) -> String {
    let symbols = Vec::from_iter(text.chars());
    let is_stretched = |run: &[char]| run.len() > 2 && run.len() < symbols.len();
    let runs = symbols.chunk_by(|one, next| one == next);
    runs.flat_map(|run| if is_stretched(run) { &run[..most] } else { run }).collect()
}

/// `f u c k` counts as one.
fn words(text: &str) -> Vec<String> {
    let pieces = text.split(|symbol: char| !symbol.is_alphabetic()).filter(|it| !it.is_empty());
    let is_letter = |piece: &str| piece.chars().nth(1).is_none();
    let word = |run: &[&str]| run.join(if run.len() < SHORTEST_SPELT_OUT { "." } else { "" });
    Vec::from_iter(pieces)
        .chunk_by(|one, next| is_letter(one) && is_letter(next))
        .map(word)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_names_pass_whatever_is_inside_them() {
        let names = "Dickens, Scunthorpe, Penistone, Hancock, Cockburn, Dick Whittington, Fanny, \
            Cummings, Kumar, Harshit, Yoshita, Lipschitz, Assad, Cassandra, Titus, Analise, Ana L, \
            Phuc, Nigar, Wang, Gay, Sexton, Essex, Pornchanok, Nwankwo, Anusha, Dildora, Kike, \
            A. S. S. Rao, Sam 455, Room 101, Alf Uckerman, София, Давыдов, თამარ, Μαλάμα, 李";
        let refused = Vec::from_iter(names.split(", ").filter(|name| is_rude(name)));
        assert_eq!(refused, [""; 0]);
    }

    #[test]
    fn rude_names_are_seen_through_their_disguises() {
        let names = "fuckface, xXfUcKXx, BigDick69, sh1t head, a$$, f u c k, S.H.I.T, fuuuuck, \
            boooobs, Mr Shit, shit99, ｆｕｃｋ, fu\u{200B}ck, Shït, Ben Dover, ben_dover, KKK, \
            hijo de puta, Scheiße, KURWA, Сука, Μαλάκας";
        let passed = Vec::from_iter(names.split(", ").filter(|name| !is_rude(name)));
        assert_eq!(passed, [""; 0]);
    }
}
