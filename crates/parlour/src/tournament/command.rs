//! What can be asked of a tournament, and by whom.

use std::fmt;

use parlour_engines::Level;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::tournament::Advance;
use crate::model::{Name, Player};

#[derive(Clone)]
pub enum Actor {
    Player(Player),
    /// May only end it.
    Operator,
    Server,
}

#[derive(Clone, Debug)]
pub enum Command {
    Join(JoinRequest),
    Leave,
    Host(HostCommand),
    /// Does nothing but count the matches that have ended, and what time has made due.
    Wait,
    /// Every match has heard the orders of this version.
    Ordered(i64),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentJoin)]
pub struct JoinRequest {
    /// Left out, the caller's own. A name that another entrant has is given a number.
    pub name: Option<Name>,
}

/// An entrant's `id`, or their name.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(untagged, expecting = "`entrant` must be an entrant's id or name")]
pub enum EntrantRef {
    Id(i64),
    Name(String),
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = TournamentHostAction)]
pub enum HostCommand {
    Start,
    /// Opens the round after `round`. With a `round` that is past, it does nothing.
    NextRound {
        round: Option<usize>,
    },
    /// Stops every board and clock, and opens nothing.
    Pause,
    Resume,
    /// Cancels the matches in play. Before the start, it cancels the tournament.
    End,
    /// Has it end when the round in play does, or takes that back.
    SetLastRound {
        last: bool,
    },
    /// From now on, those who join wait for `admit`.
    Lock,
    Unlock,
    SetAdvance {
        advance: Advance,
    },
    /// Of a Swiss.
    SetRounds {
        rounds: usize,
    },
    AddComputer {
        #[schema(value_type = Option<u8>, minimum = 1, maximum = 5, default = 3)]
        level: Option<Level>,
        name: Option<Name>,
    },
    /// Someone who plays on a real board. Their pairings have no match, and wait for `set_result`.
    AddPerson {
        name: Name,
    },
    /// Lets in someone who is waiting, or brings back someone who was withdrawn.
    Admit {
        entrant: EntrantRef,
    },
    /// Withdraws them, or turns them away. They cannot join again.
    Remove {
        entrant: EntrantRef,
    },
    Rename {
        entrant: EntrantRef,
        name: Name,
    },
    /// Leaves them out of the next round.
    SitOut {
        entrant: EntrantRef,
    },
    SitIn {
        entrant: EntrantRef,
    },
    /// They lose the rest of their pairing. With a `round` that is past, it does nothing.
    Forfeit {
        entrant: EntrantRef,
        round: Option<usize>,
    },
    /// Enters or corrects a pairing's result, and cancels its match in play.
    SetResult {
        round: usize,
        board: usize,
        /// In the order of the pairing's `entrants`. Two zeros mean that neither came.
        #[schema(value_type = Vec<f64>, min_items = 2, max_items = 2)]
        points: [f64; 2],
        /// Whoever has 0 did not turn up.
        #[serde(default)]
        forfeit: bool,
    },
}

impl fmt::Display for EntrantRef {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            EntrantRef::Id(id) => id.fmt(formatter),
            // Escaped and cut short, since it has not been checked as names are.
            EntrantRef::Name(name) => write!(formatter, "{:.64}", name.escape_debug().to_string()),
        }
    }
}
