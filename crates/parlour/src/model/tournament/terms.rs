//! What is settled when a tournament is made.

use parlour_rules::{Rules, catalog};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::model::TimeControl;

#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub name: String,
    #[serde(rename = "game", with = "game_by_id")]
    pub rules: &'static Rules,
    pub options: Value,
    pub format: Format,
    pub matches_per_pairing: u32,
    pub turn_seconds: Option<u32>,
    pub clock: Option<TimeControl>,
    /// Only where openings are random: a level one, for whenever the engine finds no other.
    pub spare_opening: Option<Vec<Value>>,
    pub seeding: Seeding,
    pub break_seconds: u32,
    pub listed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentFormat)]
pub enum Format {
    RoundRobin,
    Swiss,
    Knockout,
}

/// With `random`, each two matches share an opening that the engine rates about level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Openings {
    None,
    Random,
}

/// Whether a round follows the last by itself, or at the host's `next_round`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Advance {
    Auto,
    Host,
}

/// By `rating`, whoever has none counts as a newcomer, and equals are ordered by lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seeding {
    Rating,
    Lot,
}

impl From<Format> for parlour_pairing::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::RoundRobin => Self::RoundRobin,
            Format::Swiss => Self::Swiss,
            Format::Knockout => Self::Knockout,
        }
    }
}

mod game_by_id {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use super::*;

    pub fn serialize<S: Serializer>(rules: &Rules, json: S) -> Result<S::Ok, S::Error> {
        json.serialize_str(rules.id)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(json: D) -> Result<&'static Rules, D::Error> {
        catalog::find(&String::deserialize(json)?).ok_or_else(|| D::Error::custom("unknown game"))
    }
}
