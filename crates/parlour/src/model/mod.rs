//! The things that every layer speaks of. No I/O.

mod address;
mod duty;
mod id;
mod matches;
mod memo;
mod name;
mod player;
mod room_code;
mod standing;
mod step;
mod table;
mod time;

pub use address::Address;
pub use duty::Duty;
pub use id::{MatchId, PackId, PlayerId, TokenId};
pub use matches::{Match, Stage};
pub use memo::Memo;
pub use name::Name;
pub use player::{Kind, Player};
pub use room_code::RoomCode;
pub use standing::{Finish, Order, Standing};
pub use step::{Change, Step};
pub use table::{Holder, Party, Table};
pub use time::{Clock, DAY, Moment, Now};
