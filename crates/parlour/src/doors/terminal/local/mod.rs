//! A match at this keyboard, with no server and no database.

mod seating;
mod table;

use std::time::Duration;

use parlour_engines::Level;
use parlour_rules::{Deck, Rules, Seat, Status};
use serde_json::{Value, json};

use super::console::Console;
use super::screen::{Command, Screen};
use super::{Result, Stop, settle};
use crate::doors::flags;
use crate::model::Error;
use crate::table::Command::{Play, Resign};
use seating::Entrant;
use table::LocalTable;

/// Long enough to read what happened before the computer goes on.
const LONGEST_PAUSE: Duration = Duration::from_millis(1200);

pub struct Plan {
    pub rules: &'static Rules,
    /// As in the API.
    pub options: Value,
    /// Puzzles from a file.
    pub deck: Option<Deck>,
    pub people: usize,
    /// They sit after the people.
    pub computers: Vec<Level>,
}

pub fn play(plan: Plan) -> Result<(), String> {
    settle(play_matches(plan))
}

fn play_matches(plan: Plan) -> Result {
    let (rules, people, computers) = (plan.rules, plan.people, plan.computers.clone());
    let mut table = LocalTable::new(plan).map_err(unplayable)?;
    let mut console = Console::open()?;
    let mut screen = Screen::new(&mut console, rules.id)?;
    screen.introduce(&table.view())?;
    let has_symbols = screen.presenter.has_symbols();
    if has_symbols {
        screen.draw(&table.view())?;
    }
    let mut entrants = seating::ask(screen.console, people, &computers, has_symbols)?;
    loop {
        screen.players = seating::players(&entrants);
        play_match(&mut table, &entrants, &mut screen)?;
        if !screen.console.wants_rematch()? {
            return Ok(());
        }
        table = table.rematch().map_err(unplayable)?;
        if table.puzzles_repeat() {
            screen.warn_of_repeats()?;
        }
        entrants.rotate_left(1);
    }
}

fn play_match(table: &mut LocalTable, entrants: &[Entrant], screen: &mut Screen) -> Result {
    loop {
        let view = table.view();
        screen.tell(&table.notices(), &view)?;
        screen.draw(&view)?;
        let turn = match table.status() {
            Status::Playing(turn) => turn,
            Status::Over(outcome) => {
                let ending = serde_json::from_value(json!(outcome)).expect("places and a reason");
                return screen.conclude(&ending);
            }
        };
        // People first, so that the computer does not open a round while they still read the last.
        let level = |seat: Seat| entrants[seat.index()].level;
        let seat = turn.to_act.iter().min_by_key(|&seat| level(seat)).expect("a seat to act");
        let Some(level) = level(seat) else {
            take_turn(table, seat, screen)?;
            continue;
        };
        if screen.console.is_terminal {
            std::thread::sleep(turn.lead_in.min(LONGEST_PAUSE));
        }
        let stuck = || Stop::Failed("the computer found no move.".to_owned());
        table.play_computer(seat, level).ok_or_else(stuck)?;
    }
}

/// Asks until the rules accept an answer.
fn take_turn(table: &mut LocalTable, seat: Seat, screen: &mut Screen) -> Result {
    let (view, actions) = (table.view(), table.actions(seat));
    let question = screen.question(seat, &view, &actions);
    loop {
        let line = screen.console.answer(&question)?;
        let judged = match line.and_then(|line| screen.read(&line, &view, &actions)) {
            Ok(Command::Act(action)) => table.obey(&Play { action, seat: Some(seat) }),
            Ok(Command::Resign) => table.obey(&Resign { seat: Some(seat) }),
            Ok(Command::Quit) => return Err(Stop::Left),
            Err(cause) => {
                screen.refuse("", &cause)?;
                continue;
            }
        };
        match judged {
            Ok(()) => return Ok(()),
            Err(refusal) => screen.refuse(refusal.reason(), &refusal.detail)?,
        }
    }
}

fn unplayable(refusal: Error) -> Stop {
    Stop::Failed(flags::explain(refusal))
}
