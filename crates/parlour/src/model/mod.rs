//! The things that every layer speaks of. No I/O.

mod id;
mod matches;
mod name;
mod room_code;
mod table;
mod time;

use serde::Serialize;
use utoipa::ToSchema;

pub use id::{MatchId, PlayerId};
pub use matches::{Change, Duty, Match, Stage, Step};
pub use name::Name;
pub use room_code::RoomCode;
pub use table::{Holder, Table};
pub use time::{Clock, Moment};

/// A person or a program that can hold a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// A guest has no password, and a name that others may have too.
    pub guest: bool,
}
