//! The parts of the API's answers that the terminal reads. A newer server may send more.

use parlour_rules::{Seat, Seats};
use serde::Deserialize;
use serde_json::Value;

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
}

#[derive(Deserialize)]
pub struct Clock {
    pub seconds: u32,
    pub increment: u32,
}

#[derive(Deserialize)]
struct Place {
    name: Option<String>,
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

#[derive(Deserialize)]
pub struct Guest {
    pub token: String,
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

    pub fn players(&self, has_symbols: bool) -> Players {
        let name = |place: &Place| place.name.as_deref().unwrap_or("Open seat").to_owned();
        let symbols = if has_symbols { USUAL_SYMBOLS.map(String::from).into() } else { Vec::new() };
        let names = Vec::from_iter(self.seats.iter().map(name));
        Players { is_party: self.hosted, ..Players::new(&names, symbols) }
    }
}
