//! A game as a value, for code that must not know which game it is.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::position::read_action;
use crate::{
    Cause, Chance, DeckRequest, Events, NamedSchema, Position, PublicJson, Refusal, Schemas, Setup,
    Unreadable, unreadable_option,
};

/// One entry of the [`catalog`](crate::catalog).
pub struct Rules {
    pub id: &'static str,
    pub title: &'static str,
    pub seats: RangeInclusive<usize>,
    /// Whether play begins with [`Position::deal`].
    pub deals: bool,
    /// See [`Game::IS_BOARD_GAME`](crate::Game::IS_BOARD_GAME).
    pub is_board_game: bool,
    options: fn() -> Value,
    view_schema: fn() -> NamedSchema,
    notice_schema: fn() -> NamedSchema,
    action_schema: fn() -> NamedSchema,
    host_action_schema: Option<fn() -> NamedSchema>,
    deck_request: fn(&Value) -> Option<DeckRequest>,
    start: fn(&Value, &Setup, &mut dyn Chance) -> Result<Position, Cause>,
    check_action: fn(&Value) -> Result<(), Cause>,
    plain_action: fn(&Value) -> Result<PublicJson, Cause>,
    unseal_position: fn(&str) -> Result<Position, Unreadable>,
    unseal_events: fn(&str) -> Result<Events, Unreadable>,
    #[cfg(test)]
    pub(crate) conformance: fn(),
}

impl Rules {
    /// The schemas are asked for here, since a game outside the catalog needs none.
    pub(crate) const fn of<G>() -> Rules
    where
        G: Catalogued<View: ToSchema, Notice: ToSchema, Action: ToSchema>,
    {
        Rules {
            id: G::ID,
            title: G::TITLE,
            seats: G::SEATS,
            deals: G::DEALS,
            is_board_game: G::IS_BOARD_GAME,
            options: G::options,
            view_schema: NamedSchema::of::<G::View>,
            notice_schema: NamedSchema::of::<G::Notice>,
            action_schema: NamedSchema::of::<G::Action>,
            host_action_schema: None,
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

    /// For a game with `Game::HOSTING`: the form of a host's action.
    pub(crate) const fn with_host_action<Action: ToSchema>(self) -> Rules {
        Rules { host_action_schema: Some(NamedSchema::of::<Action>), ..self }
    }

    /// A JSON Schema for each option, by name.
    pub fn options(&self) -> Value {
        (self.options)()
    }

    #[doc(hidden)]
    pub fn schemas(&self) -> Schemas {
        Schemas {
            view: (self.view_schema)(),
            notice: (self.notice_schema)(),
            action: (self.action_schema)(),
            host_action: self.host_action_schema.map(|schema| schema()),
        }
    }

    /// The stored pack that these options name, if any. Its puzzles go in [`Setup::deck`].
    pub fn deck_request(&self, options: &Value) -> Option<DeckRequest> {
        (self.deck_request)(options)
    }

    /// The first position for an object of options.
    #[doc(hidden)]
    pub fn begin(
        &self,
        options: &Value,
        setup: &Setup,
        chance: &mut dyn Chance,
    ) -> Result<Position, Cause> {
        self.judge_seats(setup.seats)?;
        (self.start)(options, setup, chance)
    }

    #[doc(hidden)]
    pub fn judge_seats(&self, count: usize) -> Result<(), Cause> {
        if self.seats.contains(&count) {
            return Ok(());
        }
        let (game, min, max) = (self.id, *self.seats.start(), *self.seats.end());
        Err(match min == max {
            true => Cause::ExactSeatCount { game, needed: max, count },
            false => Cause::SeatCountRange { game, min, max, count },
        })
    }

    /// Whether `action` has the form of one of this game's actions, legal or not.
    #[doc(hidden)]
    pub fn judge_form(&self, action: &Value) -> Result<(), Cause> {
        (self.check_action)(action)
    }

    /// The action without any fields that the game ignores.
    pub fn plain_action(&self, action: &Value) -> Result<PublicJson, Refusal> {
        Ok((self.plain_action)(action)?)
    }

    pub fn unseal_position(&self, sealed: &str) -> Result<Position, Unreadable> {
        (self.unseal_position)(sealed)
    }

    pub fn unseal_events(&self, sealed: &str) -> Result<Events, Unreadable> {
        (self.unseal_events)(sealed)
    }
}

// Under test, a game can enter the catalog only together with its probe for the conformance suite.
#[cfg(test)]
use crate::conformance::Probe as Catalogued;
#[cfg(not(test))]
use crate::rulings::Rulings as Catalogued;

fn start<G: Catalogued>(
    options: &Value,
    setup: &Setup,
    chance: &mut dyn Chance,
) -> Result<Position, Cause> {
    let options = serde_path_to_error::deserialize(options)
        .map_err(|error| unreadable_option::cause(options, &error))?;
    G::begin(options, setup, chance).map(Position::new::<G>)
}
