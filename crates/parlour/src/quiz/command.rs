//! What can be asked of a quiz, and by whom.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::model::{Moment, Name, PlayerId};

#[derive(Clone, Copy)]
pub enum Actor {
    Player(PlayerId),
    /// May only close it.
    Operator,
    Server,
}

#[derive(Clone, Debug)]
pub enum Command {
    Host(HostCommand),
    /// Does nothing but what time has made due.
    Wait,
    /// Every match has heard the cue of this version.
    Cued(i64),
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = QuizHostAction)]
pub enum HostCommand {
    Start,
    /// Ends the open puzzle and shows its answer. With a `round` that is past, it does nothing.
    Reveal {
        round: Option<usize>,
    },
    /// From an answer, opens the next puzzle or ends the quiz. While a puzzle is open, the same as
    /// `reveal`. With a `round` that is past, it does nothing.
    Continue {
        round: Option<usize>,
    },
    Close,
    Lock,
    Unlock,
    /// At their own pace. It also opens a closed quiz again, for those who have not started.
    SetClosing {
        closes_at: Option<Moment>,
    },
    /// Adds a name to the quiz's list.
    Enlist {
        name: Name,
    },
    /// Takes someone who has not started off the list.
    Unlist {
        participant: i64,
    },
    Rename {
        participant: i64,
        name: Name,
    },
    /// Deletes their attempt. A listed name can be picked again.
    Remove {
        participant: i64,
    },
    /// Their next `join` replaces their attempt with a new one.
    AllowRetry {
        participant: i64,
    },
    /// Makes a `move_code`, with which another device can take their attempt over.
    Move {
        participant: i64,
    },
}
