//! The questions before and after a match, at which there is no move to make.

use super::screen::Screen;
use super::words::{Word, yes_or_no};
use super::{Result, Stop};

pub const NOT_BEGUN: &str = "The match has not begun";
const OVER: &str = "The match is over";

/// What is wanted once a match is over.
pub enum Next<Earlier> {
    Rematch,
    /// To take its end back.
    Resume(Earlier),
    Leave,
}

/// Asks before a match, until `read` accepts a line.
pub fn ask<T>(
    screen: &mut Screen,
    question: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<T> {
    loop {
        let line = screen.console.answer(question)?;
        // In a script, any word may be a name.
        let typed = line.as_ref().ok().filter(|_| screen.console.is_terminal);
        if let Some(word) = typed.and_then(|line| screen.word(line)) {
            heed(screen, word, NOT_BEGUN)?;
            continue;
        }
        match line.and_then(|line| read(&line)) {
            Ok(answer) => return Ok(answer),
            Err(cause) => screen.console.object(&cause)?,
        }
    }
}

/// Never asks on a pipe, where the result must stay the last line. `earlier` is where `undo` leads.
pub fn what_next<Earlier>(screen: &mut Screen, earlier: Option<Earlier>) -> Result<Next<Earlier>> {
    while screen.console.is_terminal {
        let line = match screen.console.answer("Play again? (y/N)")? {
            Ok(line) if line.is_empty() => break,
            Ok(line) => line,
            Err(cause) => {
                screen.console.object(&cause)?;
                continue;
            }
        };
        match (screen.word(&line), yes_or_no(&line)) {
            (Some(Word::Undo), _) if let Some(earlier) = earlier => {
                return Ok(Next::Resume(earlier));
            }
            (Some(word), _) => heed(screen, word, OVER)?,
            (None, Some(true)) => return Ok(Next::Rematch),
            (None, Some(false)) => break,
            (None, None) => screen.console.object("That is neither y nor n.")?,
        }
    }
    Ok(Next::Leave)
}

/// Answers a word while no match is being played. `state` says why none is.
pub fn heed(screen: &mut Screen, word: Word, state: &str) -> Result {
    let consequence = match word {
        Word::Help => return screen.help(),
        Word::Quit => return Err(Stop::Left),
        Word::Hint => "there is no move to suggest",
        Word::Undo => "no move can be taken back",
        Word::Resign => "there is nothing to resign. Type quit to leave",
    };
    screen.console.object(&format!("{state}, so {consequence}."))
}
