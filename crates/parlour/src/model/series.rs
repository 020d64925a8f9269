//! The running score across rematches. The JSON form is stored.

use parlour_rules::Outcome;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Finish;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Series {
    /// How many matches the holder of each seat has won outright.
    pub wins: Vec<u32>,
    /// How many ended with a shared first place.
    pub draws: u32,
}

impl Series {
    pub fn new(seats: usize) -> Series {
        Series { wins: vec![0; seats], draws: 0 }
    }

    pub fn with(mut self, Outcome { places, .. }: &Outcome) -> Series {
        match places.iter().position(|&place| Finish::of(place, places) == Finish::Win) {
            Some(winner) => self.wins[winner] += 1,
            None => self.draws += 1,
        }
        self
    }
}
