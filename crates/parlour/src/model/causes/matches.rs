//! Making, finding and looking back on a match.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum MatchCause {
    #[error("There is no match with this id.")]
    UnknownMatch,
    #[error("No match has this room code.")]
    UnknownCode,

    #[error("`game` must be one of: {known}.")]
    UnknownGame { known: String },
    #[error("`seats` can hold only one `me`. Use `local` for others at your device.")]
    SeatedTwice,
    #[error("{name} is at this table already. Invite someone else.")]
    AlreadySeated { name: String },
    #[serde(rename = "invalid_option.foreign_pack")]
    #[error("`options.pack` is none of your packs.")]
    NotYourPack,

    #[serde(rename = "invalid_clock.both")]
    #[error("Give `clock` or `turn_seconds`, not both.")]
    TwoClocks,
    #[serde(rename = "invalid_clock.game")]
    #[error("`clock` is for board games. Give `turn_seconds` for {game}.")]
    ClockNeedsBoard { game: &'static str },
    #[serde(rename = "invalid_clock.range")]
    #[error("`{field}` must be {min} to {max}.")]
    ClockRange { field: &'static str, min: u32, max: u32 },

    #[serde(rename = "invalid_opening.game")]
    #[error("`opening` is for board games, and {game} is none.")]
    OpeningNeedsBoard { game: &'static str },
    #[serde(rename = "invalid_opening.illegal")]
    #[error("`{field}` cannot be played. {cause}")]
    IllegalOpening { field: String, cause: String },
    #[serde(rename = "invalid_opening.finished")]
    #[error("`{field}` ends the game, so nothing is left to play.")]
    FinishedOpening { field: String },

    #[error("`forfeit` is for board games, and {game} is none.")]
    ForfeitNeedsBoard { game: &'static str },

    #[error("A player may have {max} matches open or in progress. End one first.")]
    TooManyMatches { max: i64 },
    #[error(
        "A player may have {max} matches between computers at once. \
         Wait for one to end, or cancel one."
    )]
    TooManyComputerMatches { max: usize },
    #[error("That player has {max} invitations from you to answer. Wait for them, or cancel one.")]
    TooManyInvitations { max: i64 },
    #[error("That player has too many invitations to answer. Send a link instead.")]
    InvitationsFull,

    #[error("A player of this match has left for good.")]
    PlayerGone,
    #[error("Its puzzles are from a private pack, whose owner would not be asked.")]
    PrivatePack,
    #[error("Its puzzles were from a pack that has been deleted. Start a new match with others.")]
    PackDeleted,
    #[error("The rematch was withdrawn.")]
    Withdrawn,

    #[error("Hints are given only in your own match against the computer.")]
    NoHints,
    #[error("The computer would wait here.")]
    NothingToHint,
    #[serde(rename = "not_over.review")]
    #[error("A match can be reviewed once it is over.")]
    EarlyReview,
    #[error("The review is waiting for its turn. Ask again.")]
    ReviewPending,
    #[error("The analysis has no position with this `version`.")]
    UnknownPosition,
    #[error(
        "This position is from a rated or tournament match that is still being played. \
         The computer gives no help with it until that match has moved on or ended."
    )]
    PositionInPlay,
    #[serde(rename = "not_over.export")]
    #[error("A rated or tournament match can be downloaded once it is over.")]
    EarlyExport,
    #[error("Only a match of {game} can be downloaded in this form.")]
    NoSuchExport { game: &'static str },
}
