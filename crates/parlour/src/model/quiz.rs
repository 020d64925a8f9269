//! A fixed set of puzzles that every participant plays in a match of their own. Only `quiz` makes
//! the next version. The JSON forms of `Terms` and `Run` are stored.

use std::sync::Arc;

use jiff::civil::Date;
use parlour_rules::alphabet::Alphabet;
use parlour_rules::wheel::Puzzle;
use parlour_rules::{Cue, Deck};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Memo, Moment, Now, Participant, ParticipantStatus, PlayerId, QuizId, RoomCode, Stage};

/// It holds the answers, so it has neither `Serialize` nor `Debug`. Cheap to clone.
#[derive(Clone)]
pub struct Quiz {
    pub id: QuizId,
    /// Rises with each step of the quiz itself, and not with joins or moves.
    pub version: i64,
    /// The daily puzzle has neither.
    pub host: Option<PlayerId>,
    pub code: Option<RoomCode>,
    pub terms: Arc<Terms>,
    pub run: Run,
    /// By number. Left empty for the daily puzzle, which can have any number of them.
    pub participants: Arc<Vec<Participant>>,
    /// The last number that a participant was given. With no list, joins raise it within a version.
    pub issued: i64,
    pub created_at: Moment,
    pub expires_at: Moment,
    /// The part of its view that is the same for everyone, as it is sent.
    pub message: Memo<(), bytes::Bytes>,
}

/// What never changes.
#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub name: String,
    pub alphabet: &'static Alphabet,
    pub puzzles: Vec<Puzzle>,
    pub strict: bool,
    /// The time for each puzzle at the host's pace. `None` means each participant's own pace.
    pub seconds: Option<u32>,
    pub own_order: bool,
    /// Whether names must be picked from the host's list.
    pub has_list: bool,
    /// Only the daily puzzle has one.
    pub day: Option<Date>,
}

/// How far the quiz has come. A move reads this much of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub phase: Phase,
    /// From 1 at the host's pace. 0 in the lobby, and at their own pace.
    pub round: usize,
    /// When the open puzzle ends, on the play clock.
    pub deadline: Option<Moment>,
    /// On the wall clock: homework is due at eight whether or not the server ran all night.
    pub closes_at: Option<Moment>,
    pub locked: bool,
    /// Whether some matches may not have heard of this phase yet.
    pub owes_cue: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = QuizPhase)]
pub enum Phase {
    Lobby,
    Solving,
    Answer,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Own,
    Host,
}

impl Terms {
    pub fn pace(&self) -> Pace {
        if self.seconds.is_some() { Pace::Host } else { Pace::Own }
    }

    pub fn deck(&self, places: impl IntoIterator<Item = usize>) -> Deck {
        let puzzles = places.into_iter().map(|place| self.puzzles[place].clone()).collect();
        Deck { alphabet: self.alphabet, puzzles }
    }
}

impl Run {
    pub fn stage(&self) -> Stage {
        match self.phase {
            Phase::Lobby => Stage::Open,
            Phase::Solving | Phase::Answer => Stage::Playing,
            Phase::Over => Stage::Finished,
        }
    }

    /// The closing time, until it has taken effect.
    pub fn pending_close(&self) -> Option<Moment> {
        self.closes_at.filter(|_| self.phase != Phase::Over)
    }

    /// Where every match should stand. A time that has passed counts before the quiz has stored its
    /// effect, so that no late move is played.
    pub fn cue(&self, now: Now) -> Option<Cue> {
        match self.phase {
            _ if self.pending_close().is_some_and(|at| at <= now.wall) => Some(Cue::Close),
            Phase::Over => Some(Cue::Close),
            _ if self.round == 0 => None,
            Phase::Solving if self.deadline.is_some_and(|at| at > now.play) => {
                Some(Cue::Open(self.round))
            }
            _ => Some(Cue::Reveal(self.round)),
        }
    }

    /// When it next needs the server, on the play clock.
    pub fn due_at(&self, now: Now) -> Option<Moment> {
        let closing = self.pending_close().map(|at| at.shifted(now.wall, now.play));
        [self.owes_cue.then_some(now.play), self.deadline, closing].into_iter().flatten().min()
    }
}

impl Quiz {
    /// Rises with every join and mark, and so orders two readings of one version.
    pub fn activity(&self) -> i64 {
        self.participants.iter().map(|participant| participant.revision).sum()
    }

    pub fn participant_of(&self, player: PlayerId) -> Option<&Participant> {
        self.participants.iter().find(|participant| participant.player == Some(player))
    }

    /// Those who have joined, and are not merely on the list.
    pub fn joined(&self) -> impl Iterator<Item = &Participant> {
        self.participants.iter().filter(|participant| participant.attempts > 0)
    }

    pub fn status_of(&self, participant: &Participant) -> ParticipantStatus {
        // A latecomer to a live quiz has done all that they could.
        let due = if self.terms.pace() == Pace::Own { self.terms.puzzles.len() } else { 1 };
        match participant {
            Participant { attempts: 0, .. } => ParticipantStatus::NotStarted,
            Participant { finished: false, .. } => ParticipantStatus::Playing,
            _ if participant.played < due => ParticipantStatus::Unfinished,
            _ => ParticipantStatus::Finished,
        }
    }

    /// With the puzzle on the board at the host's pace, and with the whole quiz at their own.
    pub fn is_done(&self, participant: &Participant) -> bool {
        match self.run.round {
            0 => self.status_of(participant) == ParticipantStatus::Finished,
            round => participant.finished || participant.marked >= round,
        }
    }

    /// What the participant banked for the puzzle on the board.
    pub fn gain(&self, participant: &Participant) -> u32 {
        if participant.marked == self.run.round { participant.last_points } else { 0 }
    }

    pub fn is_everyone_done(&self) -> bool {
        let is_open = self.run.phase == Phase::Solving && self.run.round > 0;
        is_open && self.joined().next().is_some() && self.joined().all(|one| self.is_done(one))
    }
}
