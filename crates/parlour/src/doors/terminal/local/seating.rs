//! Who plays, in which order, and under which names and symbols.

use parlour_engines::Level;

use super::symbol::{look_alike, read_symbol};
use crate::doors::terminal::memory::Memory;
use crate::doors::terminal::players::{NAME_FORMAT, Players, USUAL_SYMBOLS, read_name};
use crate::doors::terminal::screen::Screen;
use crate::doors::terminal::{Result, questions};
use crate::doors::text::harmless;
use crate::model::Name;

#[derive(Clone)]
pub struct Lineup {
    pub people: usize,
    /// They sit after the people.
    pub computers: Vec<Level>,
    /// Puts the first of the computers before the people.
    pub computer_starts: bool,
    /// The first person's, who is then not asked.
    pub name: Option<Name>,
    pub symbol: Option<String>,
}

impl Lineup {
    /// Puts a list of the people and then the computers into playing order.
    pub(super) fn in_order<T>(&self, mut seats: Vec<T>) -> Vec<T> {
        if self.computer_starts && !self.computers.is_empty() {
            seats[..=self.people].rotate_right(1);
        }
        seats
    }
}

pub struct Entrant {
    name: String,
    symbol: Option<String>,
    /// Nothing for a person.
    pub level: Option<Level>,
}

pub fn ask(screen: &mut Screen, lineup: &Lineup) -> Result<Vec<Entrant>> {
    let mut entrants: Vec<Entrant> = Vec::new();
    let mut given = (lineup.name.clone(), lineup.symbol.clone());
    if lineup.people == 1 && screen.console.is_terminal {
        entrants.push(recall_or_ask(screen, std::mem::take(&mut given))?);
    }
    while entrants.len() < lineup.people {
        entrants.push(ask_person(screen, std::mem::take(&mut given), &entrants)?);
    }
    for &level in &lineup.computers {
        let free = USUAL_SYMBOLS.iter().find_map(|usual| read_free_symbol(usual, &entrants).ok());
        let symbol = free.filter(|_| screen.presenter.has_symbols());
        entrants.push(Entrant { name: "Computer".to_owned(), symbol, level: Some(level) });
    }
    Ok(lineup.in_order(entrants))
}

pub fn players(entrants: &[Entrant]) -> Players {
    let names: Vec<_> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
    Players::new(&names, entrants.iter().filter_map(|entrant| entrant.symbol.clone()).collect())
}

/// A name and a symbol that need not be asked for.
type Known = (Option<Name>, Option<String>);

/// Someone who plays alone is asked only the first time.
fn recall_or_ask(screen: &mut Screen, (name, symbol): Known) -> Result<Entrant> {
    let memory = Memory::load();
    let name = name.or_else(|| read_name(memory.name.as_ref()?).ok());
    let symbol = symbol.or_else(|| read_symbol(memory.symbol.as_ref()?).ok());
    let person = ask_person(screen, (name, symbol), &[])?;
    let name = Some(person.name.clone());
    let symbol = person.symbol.clone().or_else(|| memory.symbol.clone());
    if (&name, &symbol) == (&memory.name, &memory.symbol) {
        return Ok(person);
    }
    // The questions took a while, and another terminal may have joined a server since.
    match (Memory { name, symbol, ..Memory::load() }.save(), &person.symbol) {
        (Ok(()), Some(_)) => screen.console.say(
            "Your name and symbol are remembered for next time. --name and --symbol change them.",
        )?,
        (Ok(()), None) => {
            screen.console.say("Your name is remembered for next time. --name changes it.")?
        }
        (Err(cause), _) => {
            let cause = harmless(&cause.to_string());
            screen.console.object(&format!("That cannot be remembered for next time: {cause}."))?
        }
    }
    Ok(person)
}

fn ask_person(screen: &mut Screen, (name, symbol): Known, others: &[Entrant]) -> Result<Entrant> {
    let question = format!("Player {}, your name ({NAME_FORMAT})", others.len() + 1);
    let name = name.map_or_else(|| questions::ask(screen, &question, read_name), Ok)?;
    let question = format!("{name}, your symbol (one letter, such as X or O)");
    let symbol = match symbol {
        _ if !screen.presenter.has_symbols() => None,
        Some(symbol) => Some(symbol),
        None => Some(questions::ask(screen, &question, |line| read_free_symbol(line, others))?),
    };
    Ok(Entrant { name: name.to_string(), symbol, level: None })
}

fn read_free_symbol(line: &str, others: &[Entrant]) -> Result<String, String> {
    let symbol = read_symbol(line)?;
    let clashes =
        |other: &&Entrant| other.symbol.as_ref().is_some_and(|it| look_alike(it, &symbol));
    match others.iter().find(clashes) {
        Some(other) => Err(format!("That letter is already taken by {}.", other.name)),
        None => Ok(symbol),
    }
}
