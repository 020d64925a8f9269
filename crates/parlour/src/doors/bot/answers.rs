//! The parts of the API's answers that a bot reads. A newer server may send more.

use jiff::Timestamp;
use parlour_rules::{Seat, Seats};
use serde::Deserialize;
use serde_json::Value;

use crate::doors::client::Offer;

#[derive(Deserialize)]
pub struct Match {
    pub id: String,
    pub url: String,
    pub game: String,
    pub version: i64,
    pub status: Status,
    pub seats: Vec<Named>,
    pub your_seats: Seats,
    pub to_act: Seats,
    #[serde(default)]
    pub invited: bool,
    pub legal_actions: Vec<Value>,
    pub view: Value,
    pub offers: Vec<Offer>,
    pub result: Option<Outcome>,
    pub turn_seconds: Option<u32>,
    pub clock: Option<Clock>,
    pub deadline: Option<Timestamp>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Open,
    Playing,
    Finished,
    Cancelled,
}

#[derive(Deserialize)]
pub struct Named {
    pub name: Option<String>,
}

#[derive(Deserialize)]
pub struct Outcome {
    pub places: Vec<u32>,
    pub reason: String,
    pub forfeit: Option<Value>,
}

#[derive(Deserialize)]
pub struct Clock {
    pub seconds: u32,
    pub increment: u32,
    pub remaining_ms: [u64; 2],
}

#[derive(Deserialize)]
pub struct List<T> {
    pub items: Vec<T>,
}

#[derive(Deserialize)]
pub struct Tournament {
    pub name: String,
    pub url: String,
    pub game: String,
    pub version: i64,
    pub status: Status,
    pub standings: Vec<Standing>,
    pub you: Option<Entry>,
}

#[derive(Deserialize)]
pub struct Standing {
    pub id: i64,
    pub place: usize,
    pub points: f64,
}

#[derive(Deserialize)]
pub struct Entry {
    pub id: i64,
    pub name: String,
    pub status: String,
    #[serde(rename = "match")]
    pub playing: Option<String>,
}

#[derive(Deserialize)]
pub struct Profile {
    pub name: String,
    #[serde(default)]
    pub bot: bool,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Status::Finished | Status::Cancelled)
    }
}

impl Match {
    pub fn path(&self, route: &str) -> String {
        format!("/matches/{}{route}", self.id)
    }

    /// A pause leaves a seat to act with no legal actions.
    pub fn my_turn(&self) -> Option<Seat> {
        self.to_act.among(self.your_seats).first().filter(|_| !self.legal_actions.is_empty())
    }

    pub fn opponent(&self) -> &str {
        let seat = self.your_seats.first().and_then(|seat| self.seats.get(seat.opponent().index()));
        seat.and_then(|seat| seat.name.as_deref()).unwrap_or("an open seat")
    }
}
