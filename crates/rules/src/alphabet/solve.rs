//! Whether two texts are the same answer, when either may hold stand-ins such as UE for Ü.

use super::{Alphabet, Direction};

const AMPERSAND: char = '&';

/// One letter, digit or ampersand.
struct Symbol {
    /// With the accents that the alphabet folds taken off.
    plain: char,
    /// As its tile shows it.
    shown: char,
    starts_word: bool,
}

pub(super) fn is_same(alphabet: &Alphabet, attempt: &str, answer: &str) -> bool {
    let (attempt, mut answer) = (symbols(alphabet, attempt), symbols(alphabet, answer));
    let and: Vec<_> = alphabet.ampersand.iter().map(|word| alphabet.essence(word)).collect();
    can_align(alphabet, &and, &attempt, &answer) || {
        answer.retain(|&Symbol { plain, .. }| {
            plain == AMPERSAND || plain.is_numeric() || alphabet.letters.contains(plain)
        });
        can_align(alphabet, &and, &attempt, &answer)
    }
}

fn symbols(alphabet: &Alphabet, text: &str) -> Vec<Symbol> {
    let (mut symbols, mut starts_word) = (Vec::<Symbol>::new(), true);
    for tile in alphabet.tiles(text) {
        let mut spelt = String::new();
        alphabet.spell(&tile, &mut spelt);
        let is_sign = spelt.is_empty();
        if tile.face == "&" && symbols.last().is_none_or(|last| last.plain != AMPERSAND) {
            symbols.push(Symbol { plain: AMPERSAND, shown: AMPERSAND, starts_word: true });
        }
        for plain in spelt.chars().map(with_western_digit) {
            let shown = tile.face.chars().next().unwrap_or(plain);
            symbols.push(Symbol { plain, shown, starts_word });
            starts_word = false;
        }
        starts_word |= is_sign;
    }
    symbols
}

/// Arabic and Persian keyboards each have digits of their own.
pub(super) fn with_western_digit(symbol: char) -> char {
    match symbol {
        '\u{660}'..='\u{669}' | '\u{6F0}'..='\u{6F9}' => {
            char::from_digit(u32::from(symbol) % 16, 10).unwrap_or(symbol)
        }
        _ => symbol,
    }
}

/// Visits each pair of places at most once, however many stand-ins there are to choose among.
fn can_align(alphabet: &Alphabet, and: &[String], attempt: &[Symbol], answer: &[Symbol]) -> bool {
    let width = answer.len() + 1;
    let mut is_seen = vec![false; (attempt.len() + 1) * width];
    let mut places = vec![(0, 0)];
    while let Some((in_attempt, in_answer)) = places.pop() {
        if std::mem::replace(&mut is_seen[in_attempt * width + in_answer], true) {
            continue;
        }
        let (typed, wanted) = (&attempt[in_attempt..], &answer[in_answer..]);
        if typed.is_empty() && wanted.is_empty() {
            return true;
        }
        let steps = steps(alphabet, and, typed, wanted);
        places.extend(steps.iter().map(|(one, other)| (in_attempt + one, in_answer + other)));
    }
    false
}

/// Each way in which the two texts begin alike, as how many symbols of each it takes.
fn steps(
    alphabet: &Alphabet,
    and: &[String],
    typed: &[Symbol],
    wanted: &[Symbol],
) -> Vec<(usize, usize)> {
    let mut steps = Vec::new();
    let (plain, shown) = (|symbol: &Symbol| symbol.plain, |symbol: &Symbol| symbol.shown);
    let (first_typed, first_wanted) = (typed.first().map(plain), wanted.first().map(plain));
    if first_typed == first_wanted {
        steps.push((1, 1));
    }
    for (letters, stand_in) in alphabet.stand_ins {
        let own = |text| opening(text, letters, shown).or_else(|| opening(text, letters, plain));
        steps.extend(own(typed).zip(opening(wanted, stand_in, shown)));
        steps.extend(opening(typed, stand_in, shown).zip(own(wanted)));
    }
    // Like any other sign, an ampersand can also be left out.
    if first_wanted == Some(AMPERSAND) {
        steps.push((0, 1));
        steps.extend(and.iter().filter_map(|word| Some((opening(typed, word, plain)?, 1))));
    }
    if first_typed == Some(AMPERSAND) {
        steps.push((1, 0));
        let lengths = and.iter().filter_map(|word| opening(wanted, word, plain));
        let whole = lengths.filter(|&length| is_word(alphabet, wanted, length));
        steps.extend(whole.map(|length| (1, length)));
    }
    steps
}

/// The length of `text`, if `symbols` begin with it when each is taken in that `form`.
fn opening(symbols: &[Symbol], text: &str, form: fn(&Symbol) -> char) -> Option<usize> {
    let length = text.chars().count();
    symbols.get(..length)?.iter().map(form).eq(text.chars()).then_some(length)
}

/// So that `H&` is not HAND. Hebrew and Arabic join their one-letter "and" to the next word.
fn is_word(alphabet: &Alphabet, symbols: &[Symbol], length: usize) -> bool {
    let is_prefix = alphabet.direction == Direction::Rtl && length == 1;
    symbols[0].starts_word && (is_prefix || symbols.get(length).is_none_or(|next| next.starts_word))
}
