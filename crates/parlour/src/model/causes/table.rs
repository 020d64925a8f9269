//! Who may do what in a match, and when.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::NameFault;

#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum TableCause {
    // The caller's role.
    #[error("You have no seat in this match.")]
    NoSeat,
    #[error("Seat {seat} is not yours.")]
    NotYourSeat { seat: usize },
    #[error("You have no invitation to this match.")]
    NotInvited,
    #[error("Only those who are playing can do this.")]
    PlayersOnly,
    #[error("You joined during play, so your team-mates decide this.")]
    JoinedLate,
    #[error("Only the host of a hosted match can do this.")]
    HostOnly,
    #[error("Only the first host can remove a host.")]
    FirstHostOnly,
    #[error("The host has removed you.")]
    Removed,

    // The stage.
    #[error("The match is at version {version}, not {seen}.")]
    StaleVersion { version: i64, seen: i64 },
    #[error("The match has not started.")]
    NotStarted,
    #[error("The match has started already.")]
    Started,
    #[error("It is a team-mate's turn.")]
    TeamMatesTurn,
    #[error("The host has paused play. Wait for them.")]
    Held,
    #[error("The match is not over yet.")]
    NotOver,
    #[serde(rename = "match_over.cancelled")]
    #[error("The match was cancelled.")]
    Cancelled,
    #[error("This match has had too many steps for anything but play.")]
    TooManySteps,

    // Seats.
    #[error("`seat` must be {min} to {max}.")]
    InvalidSeat { min: usize, max: usize },
    #[error("No seat is open. You can watch.")]
    MatchFull,
    #[error("Seat {seat} is not open.")]
    SeatTaken { seat: usize },
    #[error("The host has locked the room.")]
    Locked,
    #[error("Nobody would be left in your seat. Resign instead.")]
    LastInSeat,

    // Offers.
    #[error("There is nobody to draw with.")]
    NoOpponent,
    #[error("A rated match has no take-backs.")]
    Rated,
    #[error("Only a board game has take-backs: what a move has shown here cannot be hidden again.")]
    NotABoardGame,
    #[error("You have no move to take back.")]
    NothingToTakeBack,
    #[error("That offer was declined. You can make it again once you have moved.")]
    OfferDeclined,

    // Hosting.
    #[serde(rename = "malformed_action")]
    #[error("`action` is not a host's action: {fault}.")]
    InvalidNameInAction {
        #[serde(flatten)]
        fault: NameFault,
    },
    #[error("Give `player` or `seat`.")]
    NeedsPlayerOrSeat,
    #[error("This seat cannot be renamed.")]
    CannotRename,
    #[error("That player has no seat in this match.")]
    NotSeated,
    #[error("`kind` must be `open`, `team`, `local` or `computer`.")]
    InvalidSeatKind,
    #[serde(rename = "seat_count.fixed")]
    #[error("{title} is played with {needed} seats.")]
    FixedSeats { title: &'static str, needed: usize },
    #[serde(rename = "seat_count.limit")]
    #[error("{title} is played with {min} to {max} seats.")]
    SeatLimit { title: &'static str, min: usize, max: usize },
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("The first host stays a host.")]
    FirstHost,
}
