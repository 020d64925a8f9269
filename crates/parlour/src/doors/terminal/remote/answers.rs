//! The parts of the API's answers that the terminal reads. A newer server may send more.

use parlour_rules::{Seat, Seats};
use serde::Deserialize;
use serde_json::Value;

use crate::doors::client::Offer;
use crate::doors::terminal::narration::Ending;
use crate::doors::terminal::players::{Players, USUAL_SYMBOLS};

#[derive(Deserialize)]
pub struct Match {
    pub id: String,
    pub game: String,
    pub version: i64,
    pub status: String,
    seats: Vec<Place>,
    pub your_seats: Seats,
    pub to_act: Seats,
    pub legal_actions: Vec<Value>,
    pub view: Value,
    pub notices: Vec<Value>,
    pub result: Option<Ending>,
    pub turn_seconds: Option<u32>,
    pub clock: Option<Clock>,
    #[serde(default)]
    hosted: bool,
    #[serde(default)]
    pub puzzles_repeat: bool,
    #[serde(default)]
    offers: Vec<Offer>,
}

#[derive(Deserialize)]
pub struct Clock {
    pub seconds: u32,
    pub increment: u32,
}

#[derive(Deserialize)]
struct Place {
    name: Option<String>,
    player: Option<Player>,
}

impl Place {
    fn label(&self) -> String {
        match (&self.name, &self.player) {
            (None, _) => "Open seat".to_owned(),
            (Some(name), Some(Player { bot: true })) => format!("{name} (bot)"),
            (Some(name), _) => name.clone(),
        }
    }
}

#[derive(Deserialize)]
struct Player {
    #[serde(default)]
    bot: bool,
}

#[derive(Deserialize)]
pub struct Hint {
    pub action: Value,
}

/// Where a player stands towards a take-back that waits for consent.
#[derive(Clone, Copy, PartialEq)]
pub enum TakeBack {
    Asking,
    Asked,
}

#[derive(Deserialize)]
pub struct History {
    pub items: Vec<Step>,
}

#[derive(Deserialize)]
pub struct Step {
    pub version: i64,
    pub notices: Vec<Value>,
    pub view: Value,
}

impl Match {
    pub fn path(&self) -> String {
        format!("/matches/{}", self.id)
    }

    pub fn is_open(&self) -> bool {
        self.status == "open"
    }

    pub fn is_over(&self) -> bool {
        ["finished", "cancelled"].contains(&self.status.as_str())
    }

    /// The seat whose `legal_actions` these are.
    pub fn my_turn(&self) -> Option<Seat> {
        self.to_act.among(self.your_seats).first()
    }

    pub fn take_back(&self) -> Option<TakeBack> {
        let offer = self.offers.iter().find(|offer| offer.kind == "take_back")?;
        let is_mine = offer.seats.contains(self.your_seats.first()?);
        Some(if is_mine { TakeBack::Asking } else { TakeBack::Asked })
    }

    pub fn players(&self, has_symbols: bool) -> Players {
        let symbols = if has_symbols { USUAL_SYMBOLS.map(String::from).into() } else { Vec::new() };
        let names = Vec::from_iter(self.seats.iter().map(Place::label));
        Players { is_party: self.hosted, ..Players::new(&names, symbols) }
    }
}
