//! The things that every layer speaks of. No I/O.

mod address;
mod audit;
pub mod causes;
mod decision;
mod duty;
mod error;
mod forfeit;
mod holder;
mod host_action;
mod id;
mod matches;
mod memo;
mod name;
mod offer;
mod packed_fault;
mod participant;
mod party;
mod player;
mod quiz;
mod room_code;
mod rotation;
mod rudeness;
mod series;
mod signal;
mod standing;
mod step;
mod supply;
mod switches;
mod table;
mod time;
mod time_control;
pub mod tournament;

pub use address::{Address, AddressFault, with_ascii_domain};
pub use audit::{Act, Agent, AuditEntry, Named, OperatorAction};
pub use decision::Decision;
pub use duty::{Duty, MOST_STEPS};
pub use error::{Code, Error};
pub use forfeit::{Forfeit, ForfeitCause};
pub use holder::Holder;
pub use host_action::read_host_action;
pub use id::{AuditId, MatchId, PackId, PlayerId, QuizId, TokenId, TournamentId};
pub use matches::{Match, Stage};
pub use memo::{LastingMemo, Memo};
pub use name::{Name, NameFault, tidy_title};
pub use offer::{OfferKind, Offers};
pub use packed_fault::unpack_fault;
pub use participant::{Participant, ParticipantStatus, QuizPart};
pub use party::{Party, WrongSolve};
pub use player::{Kind, Player};
pub use quiz::{Pace, Phase, Quiz, Run, Terms};
pub use room_code::{RoomCode, draw_move_code};
pub use rotation::Rotation;
pub use rudeness::is_rude;
pub use series::Series;
pub use signal::{Signal, Subject};
pub use standing::{Finish, Order, PROVING_GAMES, Standing};
pub use step::{Change, Step};
pub use supply::Supply;
pub use switches::{Switch, Switches};
pub use table::Table;
pub use time::{Clock, DAY, Moment, Now};
pub use time_control::{TimeControl, TimeLeft};

/// For serde, to leave out of stored JSON what it would fill in again.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
