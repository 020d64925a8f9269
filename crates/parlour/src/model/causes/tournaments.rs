//! Making, entering and running a tournament.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum TournamentCause {
    #[error("There is no tournament with this id.")]
    UnknownTournament,
    #[serde(rename = "host_only.tournament")]
    #[error("Only the host of this tournament can do this.")]
    HostOnly,
    #[error(
        "This match belongs to a tournament. Its players can move, resign and agree a draw, \
         and it has no take-back, hint, cancel or rematch."
    )]
    PartOfTournament,
    #[serde(rename = "socket_only_sends.tournament")]
    #[error("A tournament's socket takes no messages. Send moves to your match.")]
    SocketOnlySends,

    // Making one.
    #[serde(rename = "invalid_tournament.name")]
    #[error("A tournament's `name` has {min} to {max} characters, and no control characters.")]
    TournamentName { min: usize, max: usize },
    #[serde(rename = "invalid_tournament.game")]
    #[error("A tournament's `game` must be a board game for two, and {game} is not.")]
    NeedsBoardGame { game: &'static str },
    #[serde(rename = "invalid_tournament.range")]
    #[error("`{field}` must be {min} to {max}.")]
    Range { field: &'static str, min: usize, max: usize },
    #[serde(rename = "invalid_tournament.rounds")]
    #[error("`rounds` is only for a Swiss. In other formats it follows from the entrants.")]
    RoundsNeedSwiss,
    #[serde(rename = "invalid_tournament.openings")]
    #[error("The engine finds no level opening with these options, so `openings` must be `none`.")]
    NoLevelOpening,
    #[error("A player may host {max} tournaments at once. End one first.")]
    TooManyTournaments { max: usize },

    // Entering.
    #[error("This tournament is over.")]
    TournamentOver,
    #[error("This tournament has its {max} entrants, the most that its format allows.")]
    TournamentFull { max: usize },
    #[error("Too many people are waiting to be admitted to this tournament.")]
    TooManyWaiting,
    #[error("A latecomer can only take a bye in a knockout's first round, and none is left.")]
    BracketClosed,
    #[serde(rename = "removed.tournament")]
    #[error("The host has removed you from this tournament.")]
    Removed,
    #[error("You have not entered this tournament.")]
    NotEntered,

    // Running it.
    #[error("This tournament has no entrant {entrant}.")]
    UnknownEntrant { entrant: String },
    #[serde(rename = "name_taken.tournament")]
    #[error("Someone in this tournament has the name {name} already.")]
    NameTaken { name: String },
    #[error("{name} is not playing in this tournament now.")]
    EntrantOut { name: String },
    #[error("A tournament needs at least {min} entrants.")]
    TooFewEntrants { min: usize },
    #[serde(rename = "not_started.tournament")]
    #[error("The tournament has not started.")]
    NotStarted,
    #[serde(rename = "started.tournament")]
    #[error("The tournament has started already.")]
    Started,
    #[error("The tournament is paused.")]
    TournamentPaused,
    #[error("Round {round} is still being played.")]
    RoundUnfinished { round: usize },
    #[error("No round can be paired while these entrants sit out.")]
    TooManySitOut,
    #[error("Nobody can sit out a round of a knockout.")]
    NoSittingOut,

    // Results.
    #[error("Round {round} has no board {board} with two entrants.")]
    UnknownBoard { round: usize, board: usize },
    #[error("{name} has no pairing in play.")]
    NothingToForfeit { name: String },
    #[error("`points` must be two whole or half numbers that add up to {total}, or both be 0.")]
    InvalidPoints { total: u32 },
    #[error("With `forfeit`, whoever did not turn up must have 0 `points`.")]
    ForfeitWithPoints,
    #[error("This pairing of a knockout needs a winner, since play has moved on.")]
    NeedsWinner,
    #[error("{name} has a result in a later round, so the winner of this pairing must stand.")]
    BracketMovedOn { name: String },
    #[error("This result has been corrected {max} times, which is the most.")]
    TooManyCorrections { max: usize },
}
