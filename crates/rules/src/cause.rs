//! Every reason for which the rules turn options or an input down.

use serde::Serialize;
use utoipa::ToSchema;

use crate::wheel::Phase;

/// It reaches the caller, so it holds no secret. [`Statement`](crate::Statement) says how a variant
/// becomes a `reason` with `args`; a released reason never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    // Any game.
    #[error("The match is over.")]
    MatchOver,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("No timer is running.")]
    NoTimer,
    #[error("`action` is not an action of {game}: {cause}.")]
    MalformedAction { game: &'static str, cause: String },
    #[serde(rename = "malformed_action.host")]
    #[error("`action` is not a host's action: {cause}.")]
    MalformedHostAction { cause: String },
    #[serde(rename = "seat_count.exact")]
    #[error("`seats` must list {needed} seats for {game}, not {count}.")]
    ExactSeatCount { game: &'static str, needed: usize, count: usize },
    #[serde(rename = "seat_count.range")]
    #[error("`seats` must list {min} to {max} seats for {game}, not {count}.")]
    SeatCountRange { game: &'static str, min: usize, max: usize, count: usize },

    // Options.
    #[serde(rename = "invalid_option.unreadable")]
    #[error("`{field}` cannot be used: {cause}.")]
    UnreadableOption { field: String, cause: String },
    #[serde(rename = "invalid_option.range")]
    #[error("`{field}` must be {min} to {max}.")]
    OptionRange { field: String, min: u64, max: u64 },
    /// Longer than the board.
    #[serde(rename = "invalid_option.long_line")]
    #[error("`{field}` must be {min} to {max}.")]
    LongLine { field: String, min: u64, max: u64 },
    #[serde(rename = "invalid_option.wedge_count")]
    #[error("`{field}` must hold {min} to {max} wedges.")]
    WedgeCount { field: String, min: usize, max: usize },
    #[serde(rename = "invalid_option.wedge")]
    #[error("`{field}` must be 0 to {max} points, \"bankrupt\" or \"lose_turn\".")]
    NotAWedge { field: String, max: u64 },
    #[serde(rename = "invalid_option.language")]
    #[error("`{field}`: unknown language {language:?}; choose one of {known}.")]
    UnknownLanguage { field: String, language: String, known: String },
    #[serde(rename = "invalid_option.small_pack")]
    #[error("`{field}` has {count} puzzles, and this match needs {needed}.")]
    SmallPack { field: String, count: usize, needed: usize },
    #[serde(rename = "invalid_option.few_puzzles")]
    #[error(
        "`{field}` has {count}, and these `rounds`, with any toss-up and bonus, need {needed}."
    )]
    FewPuzzles { field: String, count: usize, needed: usize },
    #[serde(rename = "invalid_option.puzzle")]
    #[error("`{field}` cannot be played: {cause}.")]
    FlawedPuzzle { field: String, cause: String },
    #[serde(rename = "invalid_option.shuffled")]
    #[error("`{field}` is only for a stored pack.")]
    NothingToShuffle { field: String },
    #[serde(rename = "invalid_option.pack_and_puzzles")]
    #[error("`{field}` cannot be given with `puzzles`.")]
    PackAndPuzzles { field: String },
    #[serde(rename = "invalid_option.no_built_in_pack")]
    #[error("`{field}` is {language}, which has no built-in pack: give `puzzles`.")]
    NoBuiltInPack { field: String, language: &'static str },
    #[serde(rename = "invalid_option.unknown_pack")]
    #[error("`{field}` is unknown; the built-in packs are {known}.")]
    UnknownPack { field: String, known: String },
    #[serde(rename = "invalid_option.pack_language")]
    #[error("`{field}` must be {language} for this pack.")]
    PackLanguage { field: String, language: &'static str },

    // Games on a grid.
    #[error(
        "Row {row}, column {col} is off the board: \
         rows run from 0 to {last_row}, columns from 0 to {last_col}."
    )]
    OffBoard { row: i64, col: i64, last_row: usize, last_col: usize },
    #[serde(rename = "off_board.column")]
    #[error("Columns run from 0 to {last_col}, not {col}.")]
    NoSuchColumn { col: i64, last_col: usize },
    #[error("Row {row}, column {col} is taken.")]
    CellTaken { row: usize, col: usize },
    #[error("Column {col} is full.")]
    ColumnFull { col: usize },
    #[error("The last move sent you to another small board.")]
    WrongBoard,
    #[error("That small board is closed.")]
    BoardClosed,

    // The wheel.
    #[error("{}", .case.advice())]
    WrongPhase { case: Phase },
    #[serde(rename = "not_your_turn.buzzed")]
    #[error("Your seat has buzzed already.")]
    BuzzedAlready,
    #[error("This seat has already resigned.")]
    AlreadyOut,
    #[error("Giving up has already been turned down in this turn.")]
    AlreadyOffered,
    #[error("No consonants are left to spin for.")]
    NoConsonantsLeft,
    #[error("No vowels are left to buy.")]
    NoVowelsLeft,
    #[error("No vowels are sold in this language.")]
    NoVowelsSold,
    #[error("A vowel costs {price} from this round's score.")]
    CannotPay { price: u64 },
    #[error("That is not a letter: give one of {letters}.")]
    NotALetter { letters: &'static str },
    #[error("{letter} is a vowel. After a spin, call a consonant.")]
    NotAConsonant { letter: char },
    #[serde(rename = "not_a_consonant.bonus")]
    #[error("You have your vowel. Pick a consonant.")]
    VowelPicked,
    #[error("{letter} is a consonant. Only vowels are bought; spin to call it.")]
    NotAVowel { letter: char },
    #[serde(rename = "not_a_vowel.bonus")]
    #[error("You have your consonants. Pick a vowel.")]
    ConsonantsPicked,
    #[error("You have {letter} already. Pick another.")]
    AlreadyGiven { letter: char },
    #[error("That is longer than any answer.")]
    SolveTooLong,
    #[error("The solve is empty: give the answer as `text`.")]
    EmptySolve,

    // Solo Puzzle.
    #[error("{letter} has been called already.")]
    AlreadyCalled { letter: char },
    #[serde(rename = "wrong_phase.puzzle_open")]
    #[error("Solve this puzzle, or pass, before you continue.")]
    PuzzleOpen,
    #[serde(rename = "wrong_phase.puzzle_over")]
    #[error("This puzzle is over. Continue to the next.")]
    PuzzleOver,

    // The wheel's host.
    #[error("No spare puzzle is left.")]
    NoSpare,
    #[error("This wheel has no points.")]
    NoPoints,
    #[error("Seat {seat} is not in play.")]
    NoSuchSeat { seat: usize },
    #[serde(rename = "malformed_action.score")]
    #[error("Give `banked` or `round_score`, from 0 to {max}.")]
    ScoreRange { field: &'static str, max: u64 },
    #[error("No round is in play, so `{field}` would be lost. Set `banked`.")]
    NoRoundInPlay { field: &'static str },
}

/// The option's value, if it is within its limits.
pub(crate) fn within(option: &str, value: i64, min: u64, max: u64) -> Result<u64, Cause> {
    let value = u64::try_from(value).ok().filter(|value| (min..=max).contains(value));
    value.ok_or_else(|| Cause::OptionRange { field: option_field(option), min, max })
}

pub(crate) fn option_field(option: &str) -> String {
    format!("options.{option}")
}
