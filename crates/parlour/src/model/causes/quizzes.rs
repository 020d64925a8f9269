//! Making, joining and running a quiz.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum QuizCause {
    #[error("There is no quiz with this id. It may have expired, or been deleted.")]
    UnknownQuiz,
    #[serde(rename = "host_only.quiz")]
    #[error("Only the host of this quiz can do this.")]
    HostOnly,
    #[error("This match belongs to a quiz, so it can only be played.")]
    PartOfQuiz,
    #[error("A quiz's socket takes no messages. Send moves to your match.")]
    SocketOnlySends,

    // Making one.
    #[serde(rename = "invalid_quiz.name")]
    #[error("A quiz's `name` has {min} to {max} characters, and no control characters.")]
    QuizName { min: usize, max: usize },
    #[serde(rename = "invalid_quiz.source")]
    #[error("Give `pack` or `puzzles`, and not both.")]
    PackOrPuzzles,
    #[error("There are no puzzles to set. A quiz needs at least one.")]
    EmptyPack,
    #[serde(rename = "invalid_quiz.size")]
    #[error("A quiz has at most {max} puzzles. Give fewer, or a `count`.")]
    TooManyPuzzles { max: usize },
    #[serde(rename = "invalid_quiz.range")]
    #[error("`{field}` must be {min} to {max}.")]
    Range { field: &'static str, min: usize, max: usize },
    #[serde(rename = "invalid_quiz.language")]
    #[error("`language` must be {language} for this pack.")]
    PackLanguage { language: &'static str },
    #[serde(rename = "invalid_quiz.own_pace")]
    #[error("`{field}` is only for a quiz at the participants' own pace.")]
    NeedsOwnPace { field: &'static str },
    #[serde(rename = "invalid_quiz.host_pace")]
    #[error("`{field}` is only for a quiz at the host's pace.")]
    NeedsHostPace { field: &'static str },
    #[error("`closes_at` is in the past.")]
    PastClosingTime,
    #[serde(rename = "invalid_quiz.far_closing_time")]
    #[error("`closes_at` must be within {days} days.")]
    FarClosingTime { days: u32 },
    #[serde(rename = "invalid_quiz.long_list")]
    #[error("`names` can hold at most {max} names.")]
    LongList { max: usize },
    #[serde(rename = "invalid_quiz.listed_twice")]
    #[error("{name} is in `names` twice. Tell them apart, with an initial for example.")]
    ListedTwice { name: String },
    #[error("A player may keep {max} quizzes. Delete one first.")]
    TooManyQuizzes { max: usize },

    // Joining.
    #[error("This quiz has closed.")]
    QuizClosed,
    #[error("This quiz has its {max} participants.")]
    QuizFull { max: usize },
    #[serde(rename = "name_taken.quiz")]
    #[error("Someone in this quiz has the name {name} already.")]
    NameTaken { name: String },
    #[error("{name} is not one of this quiz's `names`.")]
    NameNotListed { name: String },
    #[error("No attempt has this `move_code`. It may have expired, or been used.")]
    WrongMoveCode,
    #[error("You are in this quiz already, as {name}. The host can remove that attempt.")]
    AlreadyInQuiz { name: String },
    #[error("There is no daily puzzle in this language. Choose one of {known}.")]
    NoDaily { known: String },

    // Running it.
    #[error("This quiz has no participant {participant}.")]
    UnknownParticipant { participant: i64 },
    #[error("{name} has not started.")]
    NoAttempt { name: String },
    #[error("{name} has started. Remove their attempt first.")]
    HasAttempt { name: String },
    #[error("This quiz has no `names`, so people join it under a name of their own.")]
    NoList,
    #[serde(rename = "not_started.quiz")]
    #[error("The quiz has not started.")]
    NotStarted,
    #[error("You can practise once your attempt is over.")]
    EarlyPractice,
    #[error("You missed no puzzle, so there is nothing to practise.")]
    NothingToPractise,
}
