//! One match at this keyboard, from its first move to the question of a rematch.

use std::time::Duration;

use parlour_rules::{Seat, Status};
use serde_json::json;

use super::seating::Entrant;
use super::table::LocalTable;
use crate::doors::terminal::questions::{self, Next};
use crate::doors::terminal::screen::{Command, Screen};
use crate::doors::terminal::words::Word;
use crate::doors::terminal::{Result, Stop};
use crate::model::OfferKind;
use crate::table::Command::{Offer, Play, Resign};

/// Long enough to read what happened before the computer goes on.
const LONGEST_PAUSE: Duration = Duration::from_millis(1200);

pub struct Sitting<'a, 'console> {
    table: &'a mut LocalTable,
    entrants: &'a [Entrant],
    screen: &'a mut Screen<'console>,
    /// A board game as it was at a person's latest turn. A table takes nothing back once a match
    /// is over, but here no result is kept, so play can simply go on from this.
    last_turn: Option<LocalTable>,
}

impl<'a, 'console> Sitting<'a, 'console> {
    pub fn new(
        table: &'a mut LocalTable,
        entrants: &'a [Entrant],
        screen: &'a mut Screen<'console>,
    ) -> Self {
        Sitting { table, entrants, screen, last_turn: None }
    }

    /// Returns whether a rematch is wanted.
    pub fn play(&mut self) -> Result<bool> {
        self.screen.tell(&self.table.notices(), &self.table.view())?;
        loop {
            self.play_to_the_end()?;
            match questions::what_next(self.screen, self.last_turn.take())? {
                Next::Rematch => return Ok(true),
                Next::Leave => return Ok(false),
                Next::Resume(earlier) => *self.table = earlier,
            }
            self.screen.console.say("The end was taken back, and the match goes on.")?;
        }
    }

    fn play_to_the_end(&mut self) -> Result {
        loop {
            self.screen.draw(&self.table.view())?;
            let turn = match self.table.status() {
                Status::Playing(turn) => turn,
                Status::Over(outcome) => {
                    let ending = serde_json::from_value(json!(outcome));
                    return self.screen.conclude(&ending.expect("places and a reason"));
                }
            };
            // People first, so that the computer does not open a round while they still read the last.
            let level = |seat: Seat| self.entrants[seat.index()].level;
            let seat = turn.to_act.iter().min_by_key(|&seat| level(seat)).expect("a seat to act");
            if let Some(level) = level(seat) {
                if self.screen.console.is_terminal {
                    std::thread::sleep(turn.lead_in.min(LONGEST_PAUSE));
                }
                let stuck = || Stop::Failed("the computer found no move.".to_owned());
                self.table.play_computer(seat, level).ok_or_else(stuck)?;
            } else {
                self.last_turn = self.table.is_board_game().then(|| self.table.clone());
                self.take_turn(seat)?;
            }
            self.screen.tell(&self.table.notices(), &self.table.view())?;
        }
    }

    /// Asks until the table takes a step.
    fn take_turn(&mut self, seat: Seat) -> Result {
        let Sitting { table, screen, .. } = self;
        let (view, actions) = (table.view(), table.actions(seat));
        let question = screen.question(seat, &view, &actions);
        loop {
            let line = screen.console.answer(&question)?;
            let command = match line.and_then(|line| screen.read(&line, &view, &actions)) {
                Ok(Command::Act(action)) => Play { action, seat: Some(seat) },
                Ok(Command::Word(Word::Resign)) => Resign { seat: Some(seat) },
                // The computer agrees, and people at one keyboard have done so aloud.
                Ok(Command::Word(Word::Undo)) => Offer(OfferKind::TakeBack),
                Ok(Command::Word(Word::Quit)) => return Err(Stop::Left),
                Ok(Command::Word(Word::Help)) => {
                    screen.help()?;
                    continue;
                }
                Ok(Command::Word(Word::Hint)) => {
                    match table.hint() {
                        Ok(action) => screen.suggest(&action, &view, &actions)?,
                        Err(refusal) => screen.refuse(refusal.reason(), &refusal.detail)?,
                    }
                    continue;
                }
                Err(cause) => {
                    screen.refuse("", &cause)?;
                    continue;
                }
            };
            match table.obey(&command) {
                Ok(()) => return Ok(()),
                Err(refusal) => screen.refuse(refusal.reason(), &refusal.detail)?,
            }
        }
    }
}
