//! A match as it unfolds on the console. It is the same whether the match is here or on a server.

use parlour_rules::Seat;
use serde_json::Value;

use super::console::Console;
use super::games::{Presenter, Scene};
use super::narration::{self, Ending};
use super::players::Players;
use super::words::{HELP, Word};
use super::{Result, Stop, games};

/// What a line typed during a match asks for.
pub enum Command {
    Act(Value),
    Word(Word),
}

pub struct Screen<'a> {
    pub console: &'a mut Console,
    pub presenter: &'static dyn Presenter,
    pub players: Players,
    introduction: String,
    drawn: String,
}

impl<'a> Screen<'a> {
    pub fn new(console: &'a mut Console, game: &str) -> Result<Screen<'a>> {
        let presenter = games::find(game).ok_or_else(|| {
            Stop::Failed(format!("this version cannot show {game} in a terminal. Use a browser."))
        })?;
        let (introduction, drawn) = Default::default();
        Ok(Screen { console, presenter, players: Players::default(), introduction, drawn })
    }

    pub fn introduce(&mut self, view: &Value) -> Result {
        self.introduction = self.presenter.introduction(view);
        self.console.say(&self.introduction)?;
        self.console.say(match self.console.is_terminal {
            true => "At any prompt you can also type help, hint, undo, resign or quit.",
            false => "During the match you can also type resign or quit.",
        })
    }

    pub fn help(&mut self) -> Result {
        self.console.say(&format!("{}\n{HELP}", self.introduction))
    }

    pub fn word(&self, line: &str) -> Option<Word> {
        Word::read(line, self.console.is_terminal)
    }

    /// One step's notices, on one line.
    pub fn tell(&mut self, notices: &[Value], view: &Value) -> Result {
        let scene = Scene { view, actions: &[], players: &self.players };
        let is_terminal = self.console.is_terminal;
        let tell = |notice| {
            let general = || narration::tell(notice, scene.players, is_terminal);
            self.presenter.tell(notice, &scene).or_else(general)
        };
        let told = notices.iter().filter(|notice| !narration::is_implied(notice, notices));
        let sentences: Vec<_> = told.filter_map(tell).collect();
        if sentences.is_empty() { Ok(()) } else { self.console.say(&sentences.join(" ")) }
    }

    /// Draws the board, unless it looks as it did.
    pub fn draw(&mut self, view: &Value) -> Result {
        let scene = Scene { view, actions: &[], players: &self.players };
        let drawing = self.presenter.draw(&scene).ok_or_else(|| {
            Stop::Failed("this version cannot draw that match's board. Use a browser.".to_owned())
        })?;
        if drawing != self.drawn {
            self.console.say(&format!("\n{drawing}\n"))?;
            self.drawn = drawing;
        }
        Ok(())
    }

    pub fn question(&self, seat: Seat, view: &Value, actions: &[Value]) -> String {
        let scene = Scene { view, actions, players: &self.players };
        format!("{}, {}", self.players.title(seat), self.presenter.prompt(&scene))
    }

    /// The command in a line, or what is wrong with the line.
    pub fn read(&self, line: &str, view: &Value, actions: &[Value]) -> Result<Command, String> {
        let scene = Scene { view, actions, players: &self.players };
        match self.word(line) {
            Some(word) => Ok(Command::Word(word)),
            None => self.presenter.read(line, &scene).map(Command::Act),
        }
    }

    /// Gives a hint as the line to type.
    pub fn suggest(&mut self, action: &Value, view: &Value, actions: &[Value]) -> Result {
        let scene = Scene { view, actions, players: &self.players };
        match self.presenter.spell(action, &scene) {
            Some(line) => self.console.say(&format!("Hint: {line}")),
            None => self.console.object("This version cannot show that hint."),
        }
    }

    pub fn refuse(&mut self, code: &str, detail: &str) -> Result {
        self.console.object(self.presenter.reword(code).unwrap_or(detail))
    }

    pub fn warn_of_repeats(&mut self) -> Result {
        self.console.say("There are too few new puzzles left, so some will come again.")
    }

    pub fn conclude(&mut self, ending: &Ending) -> Result {
        self.console.say(&narration::last_line(ending, &self.players))
    }
}
