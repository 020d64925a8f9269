//! A game as a value, for code that must not know which game it is.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::Value;

use crate::alphabet::UnknownLanguage;
use crate::bad_value::{BadValue, unpack_fault};
use crate::position::read_action;
use crate::refusal::option_field;
use crate::{
    Chance, DeckRequest, Events, Game, Position, PublicJson, Refusal, Schemas, Setup, Unreadable,
};

/// One entry of the [`catalog`](crate::catalog).
pub struct Rules {
    pub id: &'static str,
    pub title: &'static str,
    pub seats: RangeInclusive<usize>,
    /// Whether play begins with [`Position::deal`].
    pub deals: bool,
    /// See [`Game::IS_BOARD_GAME`].
    pub is_board_game: bool,
    options: fn() -> Value,
    schemas: fn() -> Schemas,
    deck_request: fn(&Value) -> Option<DeckRequest>,
    start: fn(&Value, &Setup, &mut dyn Chance) -> Result<Position, Refusal>,
    check_action: fn(&Value) -> Result<(), Refusal>,
    plain_action: fn(&Value) -> Result<PublicJson, Refusal>,
    unseal_position: fn(&str) -> Result<Position, Unreadable>,
    unseal_events: fn(&str) -> Result<Events, Unreadable>,
    #[cfg(test)]
    pub(crate) conformance: fn(),
}

impl Rules {
    pub(crate) const fn of<G: Catalogued>() -> Rules {
        Rules {
            id: G::ID,
            title: G::TITLE,
            seats: G::SEATS,
            deals: G::DEALS,
            is_board_game: G::IS_BOARD_GAME,
            options: G::options,
            schemas: Schemas::of::<G>,
            // Options that cannot be read are left for `start` to refuse by name.
            deck_request: |options| G::deck_request(&G::Options::deserialize(options).ok()?),
            start: start::<G>,
            check_action: |action| read_action::<G>(action).map(drop),
            plain_action: |action| read_action::<G>(action).map(|read| PublicJson::new(&read)),
            unseal_position: Position::unseal::<G>,
            unseal_events: Events::unseal::<G>,
            #[cfg(test)]
            conformance: crate::conformance::check::<G>,
        }
    }

    /// A JSON Schema for each option, by name.
    pub fn options(&self) -> Value {
        (self.options)()
    }

    pub fn schemas(&self) -> Schemas {
        (self.schemas)()
    }

    /// The stored pack that these options name, if any. Its puzzles go in [`Setup::deck`].
    pub fn deck_request(&self, options: &Value) -> Option<DeckRequest> {
        (self.deck_request)(options)
    }

    /// The first position for an object of options.
    pub fn start(
        &self,
        options: &Value,
        setup: &Setup,
        chance: &mut dyn Chance,
    ) -> Result<Position, Refusal> {
        self.check_seats(setup.seats)?;
        (self.start)(options, setup, chance)
    }

    pub fn check_seats(&self, count: usize) -> Result<(), Refusal> {
        if self.seats.contains(&count) {
            return Ok(());
        }
        let (game, min, max) = (self.id, *self.seats.start(), *self.seats.end());
        Err(match min == max {
            true => Refusal::ExactSeatCount { game, needed: max, count },
            false => Refusal::SeatCountRange { game, min, max, count },
        })
    }

    /// Whether `action` has the form of one of this game's actions, legal or not.
    pub fn check_action(&self, action: &Value) -> Result<(), Refusal> {
        (self.check_action)(action)
    }

    /// The action without any fields that the game ignores.
    pub fn plain_action(&self, action: &Value) -> Result<PublicJson, Refusal> {
        (self.plain_action)(action)
    }

    pub fn unseal_position(&self, sealed: &str) -> Result<Position, Unreadable> {
        (self.unseal_position)(sealed)
    }

    pub fn unseal_events(&self, sealed: &str) -> Result<Events, Unreadable> {
        (self.unseal_events)(sealed)
    }
}

// Under test, a game can enter the catalog only together with its probe for the conformance suite.
#[cfg(not(test))]
use crate::Game as Catalogued;
#[cfg(test)]
use crate::conformance::Probe as Catalogued;

fn start<G: Game>(
    options: &Value,
    setup: &Setup,
    chance: &mut dyn Chance,
) -> Result<Position, Refusal> {
    let options = serde_path_to_error::deserialize(options).map_err(unreadable_option)?;
    G::start(options, setup, chance).map(Position::new::<G>)
}

fn unreadable_option(error: serde_path_to_error::Error<serde_json::Error>) -> Refusal {
    let field = match error.path().iter().len() {
        0 => "options".to_owned(),
        _ => option_field(&error.path().to_string()),
    };
    match unpack_fault(error.inner()) {
        Some(BadValue::Wedge { max }) => Refusal::NotAWedge { field, max },
        Some(BadValue::Language(UnknownLanguage { language, known })) => {
            Refusal::UnknownLanguage { field, language, known }
        }
        None => Refusal::UnreadableOption { field, cause: error.inner().to_string() },
    }
}
