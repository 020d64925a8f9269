//! One match on a server, from taking a seat to the result.

mod obeying;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::answers::{Clock, History, Match, TakeBack};
use super::watch::{self, News};
use crate::doors::client::{Answer, Client, Request};
use crate::doors::terminal::Result;
use crate::doors::terminal::console::Heard;
use crate::doors::terminal::questions::{self, Next};
use crate::doors::terminal::screen::Screen;
use crate::doors::text::{harmless, listed};

pub struct Visit<'a, 'console> {
    client: &'a Client,
    screen: &'a mut Screen<'console>,
    /// The latest version that has been shown.
    current: Match,
    is_lost: bool,
    /// Whom the player was last told to wait for.
    awaited: String,
}

impl<'a, 'console> Visit<'a, 'console> {
    pub fn new(client: &'a Client, screen: &'a mut Screen<'console>, current: Match) -> Self {
        Visit { client, screen, current, is_lost: false, awaited: String::new() }
    }

    pub fn play(&mut self) -> Result {
        self.sit_down()?;
        let news = watch::start(self.client.clone(), &self.current);
        let mut is_cued = false;
        while !self.current.is_over() {
            if !is_cued {
                self.cue()?;
            }
            let before = (self.current.version, self.is_lost);
            // A script's lines wait for their turn. A person is answered at once.
            let wants_line = self.current.my_turn().is_some() || self.screen.console.is_terminal;
            let heard = self.screen.console.hear(wants_line, &news)?;
            let is_news = matches!(heard, Heard::News(_));
            match heard {
                Heard::Line(line) => self.obey(line)?,
                Heard::News(News::Lost(cause)) => self.lose_touch(&cause)?,
                Heard::News(News::Heard(answer)) => {
                    self.regain_touch()?;
                    self.catch_up((*answer)?)?;
                }
            }
            is_cued = is_news && before == (self.current.version, self.is_lost);
        }
        match &self.current.result {
            Some(ending) => self.screen.conclude(ending),
            None => self.screen.console.say("The match was cancelled."),
        }
    }

    /// The match that follows, if the player wants one.
    pub fn rematch(&mut self) -> Result<Option<Match>> {
        let has_played = !self.current.your_seats.is_empty() && self.current.result.is_some();
        if !has_played || !matches!(questions::what_next::<()>(self.screen, None)?, Next::Rematch) {
            return Ok(None);
        }
        Ok(Some(self.post("rematch", json!({}))??))
    }

    fn sit_down(&mut self) -> Result {
        self.show_board()?;
        if self.current.is_open() && self.current.your_seats.is_empty() {
            match self.post("join", json!({}))? {
                Err(problem) if ["match_full", "match_over"].contains(&problem.code.as_str()) => {}
                joined => self.catch_up(joined?)?,
            }
        }
        let mine = self.current.your_seats.iter().map(|seat| self.screen.players.title(seat));
        let role = match listed(&mine.collect::<Vec<_>>(), "and").as_str() {
            "" => "No seat is free, so you are watching.".to_owned(),
            names => format!("You play as {names}."),
        };
        let clock = self.current.turn_seconds.map(|limit| format!(" A move may take {limit} s."));
        let total = self.current.clock.as_ref().map(|Clock { seconds, increment }| {
            format!(" Each side has {seconds} s, and gains {increment} s with each move.")
        });
        self.screen.console.say(&(role + &clock.or(total).unwrap_or_default()))
    }

    /// Asks for a move, or says whose it is.
    fn cue(&mut self) -> Result {
        match self.take_back() {
            Some(TakeBack::Asked) => self
                .screen
                .console
                .say("Allow the take-back? Type yes or no. Playing on declines.")?,
            Some(TakeBack::Asking) => {
                self.screen.console.say("Your take-back waits for an answer.")?
            }
            None => {}
        }
        let Match { view, legal_actions, to_act, .. } = &self.current;
        if let Some(seat) = self.current.my_turn() {
            self.awaited.clear();
            return self.screen.console.prompt(&self.screen.question(seat, view, legal_actions));
        }
        let names: Vec<_> = to_act.iter().map(|seat| self.screen.players.title(seat)).collect();
        let awaited =
            if names.is_empty() { "the others".to_owned() } else { listed(&names, "and") };
        if awaited != self.awaited {
            self.screen.console.say(&format!("Waiting for {awaited}..."))?;
            self.awaited = awaited;
        }
        Ok(())
    }

    /// A script is never asked, since its lines are moves.
    fn take_back(&self) -> Option<TakeBack> {
        self.current.take_back().filter(|_| self.screen.console.is_terminal)
    }

    /// Tells every step up to `latest` once and in order, then draws it.
    fn catch_up(&mut self, latest: Match) -> Result {
        if latest.version <= self.current.version {
            return Ok(());
        }
        self.screen.players = latest.players(self.screen.presenter.has_symbols());
        let mut told = self.current.version;
        while told + 1 < latest.version {
            let request = Request::get(format!("{}/history?after={told}", latest.path()));
            let History { items } = self.call(&request)??;
            for step in items.iter().filter(|step| step.version < latest.version) {
                self.screen.tell(&step.notices, &step.view)?;
            }
            told = items.last().map_or(latest.version, |step| step.version.max(told + 1));
        }
        self.screen.tell(&latest.notices, &latest.view)?;
        self.current = latest;
        self.show_board()
    }

    fn show_board(&mut self) -> Result {
        self.screen.players = self.current.players(self.screen.presenter.has_symbols());
        if self.current.is_open() { Ok(()) } else { self.screen.draw(&self.current.view) }
    }

    fn post(&mut self, route: &str, body: Value) -> Result<Answer<Match>> {
        self.call(&Request::post(self.route(route), body))
    }

    fn route(&self, route: &str) -> String {
        format!("{}/{route}", self.current.path())
    }

    /// Tries until the server answers.
    fn call<T: DeserializeOwned>(&mut self, request: &Request) -> Result<Answer<T>> {
        let client = self.client;
        let answer = client.insist(request, |cause| self.lose_touch(cause))?;
        self.regain_touch().map(|()| answer)
    }

    fn lose_touch(&mut self, cause: &str) -> Result {
        if std::mem::replace(&mut self.is_lost, true) {
            return Ok(());
        }
        self.screen.console.object(&format!("Reconnecting... ({})", harmless(cause)))
    }

    fn regain_touch(&mut self) -> Result {
        if std::mem::take(&mut self.is_lost) {
            self.screen.console.say("Connected again.")
        } else {
            Ok(())
        }
    }
}
