//! A match at this keyboard, with no server and no database.

mod seating;
mod sitting;
mod symbol;
mod table;

use parlour_rules::{Deck, Rules};
use serde_json::Value;

use super::console::Console;
use super::screen::Screen;
use super::{Result, Stop, settle};
use crate::doors::flags;
use crate::model::Error;
pub use seating::Lineup;
use sitting::Sitting;
pub use symbol::read_symbol;
use table::LocalTable;

pub struct Plan {
    pub rules: &'static Rules,
    /// As in the API.
    pub options: Value,
    /// Puzzles from a file.
    pub deck: Option<Deck>,
    pub lineup: Lineup,
}

pub fn play(plan: Plan) -> Result<(), String> {
    settle(play_matches(plan))
}

fn play_matches(plan: Plan) -> Result {
    let (rules, lineup) = (plan.rules, plan.lineup.clone());
    let mut table = LocalTable::new(plan).map_err(unplayable)?;
    let mut console = Console::open()?;
    let mut screen = Screen::new(&mut console, rules.id)?;
    let has_symbols = screen.presenter.has_symbols();
    if lineup.symbol.is_some() && !has_symbols {
        return Err(Stop::Failed(format!("--symbol is not an option of {}.", rules.id)));
    }
    screen.introduce(&table.view())?;
    if has_symbols {
        screen.draw(&table.view())?;
    }
    let mut entrants = seating::ask(&mut screen, &lineup)?;
    loop {
        screen.players = seating::players(&entrants);
        if !Sitting::new(&mut table, &entrants, &mut screen).play()? {
            return Ok(());
        }
        table = table.rematch().map_err(unplayable)?;
        if table.puzzles_repeat() {
            screen.warn_of_repeats()?;
        }
        entrants.rotate_left(1);
    }
}

fn unplayable(refusal: Error) -> Stop {
    Stop::Failed(flags::explain(refusal))
}
