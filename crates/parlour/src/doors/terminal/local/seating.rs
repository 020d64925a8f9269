//! Who plays: each person's name and symbol, then the computers.

use parlour_engines::Level;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::doors::terminal::Result;
use crate::doors::terminal::console::Console;
use crate::doors::terminal::players::{NAME_FORMAT, Players, USUAL_SYMBOLS, read_name};
use crate::model::Name;

pub struct Entrant {
    name: String,
    symbol: Option<String>,
    /// Nothing for a person.
    pub level: Option<Level>,
}

pub fn ask(
    console: &mut Console,
    people: usize,
    computers: &[Level],
    has_symbols: bool,
) -> Result<Vec<Entrant>> {
    let mut entrants: Vec<Entrant> = Vec::new();
    for number in 1..=people {
        let name =
            console.ask(&format!("Player {number}, your name ({NAME_FORMAT})"), read_name)?;
        let question = format!("{name}, your symbol (one letter, such as X or O)");
        let symbol =
            has_symbols.then(|| console.ask(&question, |line| read_symbol(line, &entrants)));
        entrants.push(Entrant { name: name.to_string(), symbol: symbol.transpose()?, level: None });
    }
    for &level in computers {
        let free = USUAL_SYMBOLS.iter().find_map(|usual| read_symbol(usual, &entrants).ok());
        let symbol = free.filter(|_| has_symbols);
        entrants.push(Entrant { name: "Computer".to_owned(), symbol, level: Some(level) });
    }
    Ok(entrants)
}

pub fn players(entrants: &[Entrant]) -> Players {
    let names: Vec<_> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
    Players::new(&names, entrants.iter().filter_map(|entrant| entrant.symbol.clone()).collect())
}

fn read_symbol(line: &str, others: &[Entrant]) -> Result<String, String> {
    // As a name, it is visible, composed, and comparable whatever its case.
    let symbol = Name::try_from(line.to_owned()).ok().filter(|name| is_a_letter(name.as_str()));
    let symbol = symbol.ok_or("That is not a symbol: it must be exactly one letter.")?.to_string();
    // Folding alone would keep the Turkish dotless i apart from its capital.
    let key = |symbol: &str| Name::stored(symbol.to_uppercase()).key();
    let clashes = |other: &&Entrant| other.symbol.as_deref().map(key) == Some(key(&symbol));
    match others.iter().find(clashes) {
        Some(other) => Err(format!("That letter is already taken by {}.", other.name)),
        None => Ok(symbol),
    }
}

/// With any accents that it carries.
fn is_a_letter(text: &str) -> bool {
    let is_base =
        |first: char| first.is_alphabetic() && !first.is_numeric() && !is_combining_mark(first);
    text.graphemes(true).count() == 1 && text.starts_with(is_base)
}
