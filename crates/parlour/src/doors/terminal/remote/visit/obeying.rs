//! What a typed line does in a match on a server.

use serde_json::{Value, json};

use super::Visit;
use crate::doors::client::{Answer, Problem, Request};
use crate::doors::terminal::console::Line;
use crate::doors::terminal::questions::{self, NOT_BEGUN};
use crate::doors::terminal::remote::answers::{Hint, Match, TakeBack};
use crate::doors::terminal::screen::Command;
use crate::doors::terminal::words::{Word, yes_or_no};
use crate::doors::terminal::{Result, Stop};

const TAKE_BACK: &str = "offers/take_back";

impl Visit<'_, '_> {
    pub(super) fn obey(&mut self, line: Line) -> Result {
        let consent = line.as_deref().ok().and_then(yes_or_no);
        let answer = match consent.filter(|_| self.take_back() == Some(TakeBack::Asked)) {
            Some(true) => self.post(TAKE_BACK, json!({}))?,
            Some(false) => self.call(&Request::delete(self.route(TAKE_BACK)))?,
            None => match line.and_then(|line| self.read(&line)) {
                Ok(Command::Act(action)) => self.act(&action)?,
                Ok(Command::Word(word)) => return self.heed(word),
                Err(cause) => return self.screen.console.object(&cause),
            },
        };
        self.follow(answer)
    }

    fn read(&self, line: &str) -> Result<Command, String> {
        if self.current.my_turn().is_some() {
            return self.screen.read(line, &self.current.view, &self.current.legal_actions);
        }
        self.screen.word(line).map(Command::Word).ok_or_else(|| "It is not your turn.".to_owned())
    }

    fn heed(&mut self, word: Word) -> Result {
        let route = match word {
            _ if self.current.your_seats.is_empty() => {
                return questions::heed(self.screen, word, "You are only watching");
            }
            _ if self.current.is_open() => return questions::heed(self.screen, word, NOT_BEGUN),
            Word::Help => return self.screen.help(),
            Word::Hint => return self.hint(),
            Word::Quit => return Err(Stop::Left),
            Word::Undo => TAKE_BACK,
            Word::Resign => "resign",
        };
        let answer = self.post(route, json!({}))?;
        self.follow(answer)
    }

    fn hint(&mut self) -> Result {
        match self.call(&Request::get(self.route("hint")))? {
            Ok(Hint { action }) => {
                self.screen.suggest(&action, &self.current.view, &self.current.legal_actions)
            }
            Err(problem) => self.refuse(problem),
        }
    }

    fn follow(&mut self, answer: Answer<Match>) -> Result {
        match answer {
            Ok(latest) => self.catch_up(latest),
            Err(problem) => self.refuse(problem),
        }
    }

    fn refuse(&mut self, problem: Problem) -> Result {
        self.screen.refuse(&problem.reason.unwrap_or_default(), &problem.detail)
    }

    fn act(&mut self, action: &Value) -> Result<Answer<Match>> {
        match self.post("actions", json!({"action": action, "version": self.current.version}))? {
            Err(problem) if problem.code == "stale_version" => {
                self.screen.console.object("The match moved on before that arrived.")?;
                self.call(&Request::get(self.current.path()))
            }
            answer => Ok(answer),
        }
    }
}
