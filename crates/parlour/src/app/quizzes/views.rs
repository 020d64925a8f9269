//! A quiz as each viewer may see it. Only its host learns how anyone else is doing.

use bytes::Bytes;
use parlour_rules::{Cue, PublicJson, solo};
use serde::Serialize;
use utoipa::ToSchema;

use super::Quizzes;
use crate::app::Result;
use crate::model::{MatchId, Moment, Name, Pace, Participant, ParticipantStatus, Phase, Player};
use crate::model::{Quiz, QuizId, RoomCode, Stage};
use crate::quiz::{self, Leader};

#[derive(Serialize, ToSchema)]
#[schema(as = Quiz)]
pub struct QuizView {
    #[serde(flatten)]
    #[schema(inline)]
    public: PublicQuiz,
    #[serde(flatten)]
    #[schema(inline)]
    own: OwnQuiz,
}

#[derive(Serialize, ToSchema)]
#[schema(as = HostQuiz)]
pub struct HostQuizView {
    #[serde(flatten)]
    quiz: QuizView,
    /// In the order in which they were listed, or joined.
    people: Vec<Person>,
    /// The best five, between puzzles and at the end. Never whoever is last.
    leaders: Vec<Leader>,
    /// How many have solved the puzzle on the board.
    solved: usize,
    /// That board with its answer, once it is over for all.
    #[schema(value_type = Option<solo::View>, required)]
    shown: Option<PublicJson>,
}

// The same for every viewer.
#[derive(Serialize, ToSchema)]
struct PublicQuiz {
    id: QuizId,
    #[schema(value_type = RoomCode)]
    code: Option<RoomCode>,
    /// The page on which to join.
    url: String,
    name: String,
    pace: Pace,
    /// Rises with each step of the quiz itself.
    version: i64,
    /// Rises with joins and marks, within one `version`.
    activity: i64,
    status: Stage,
    phase: Phase,
    /// From 1 at the host's pace. 0 in the lobby, and at their own pace.
    round: usize,
    rounds: usize,
    language: &'static str,
    strict: bool,
    own_order: bool,
    #[schema(required)]
    seconds: Option<u32>,
    /// When the open puzzle ends.
    #[schema(required)]
    deadline: Option<Moment>,
    #[schema(required)]
    closes_at: Option<Moment>,
    /// When it is deleted, with all that it holds.
    expires_at: Moment,
    created_at: Moment,
    locked: bool,
    /// How many have joined.
    participants: usize,
    /// How many have finished the puzzle on the board, or at their own pace the whole quiz.
    done: usize,
    /// The open puzzle, blank, at the host's pace.
    #[schema(value_type = Option<solo::View>, required)]
    board: Option<PublicJson>,
}

#[derive(Serialize, ToSchema)]
struct OwnQuiz {
    /// The host's list, for the host and for whoever has yet to pick from it.
    #[schema(required)]
    names: Option<Vec<ListedName>>,
    is_host: bool,
    #[schema(required)]
    you: Option<OwnPart>,
}

#[derive(Serialize, ToSchema)]
struct ListedName {
    name: Name,
    taken: bool,
}

#[derive(Serialize, ToSchema)]
struct OwnPart {
    name: Name,
    #[serde(rename = "match")]
    #[schema(required)]
    attempt: Option<MatchId>,
    points: u32,
    /// Only among the `leaders`.
    #[schema(required)]
    place: Option<usize>,
    /// Whether the next `join` begins a new attempt.
    may_retry: bool,
    #[schema(required)]
    practice: Option<MatchId>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = QuizPerson)]
struct Person {
    id: i64,
    name: Name,
    status: ParticipantStatus,
    /// As `done` counts.
    done: bool,
    points: u32,
    listed: bool,
    may_retry: bool,
    #[serde(rename = "match")]
    #[schema(required)]
    attempt: Option<MatchId>,
    #[schema(required)]
    move_code: Option<String>,
    #[schema(required)]
    move_url: Option<String>,
}

impl Quizzes<'_> {
    pub fn view(&self, quiz: &Quiz, reader: Option<&Player>) -> QuizView {
        QuizView { public: self.public_view(quiz), own: own_view(quiz, reader) }
    }

    pub fn host_view(&self, quiz: &Quiz, host: &Player) -> Result<HostQuizView> {
        quiz::require_host(quiz, host.id)?;
        let is_shown = quiz.run.phase == Phase::Answer;
        Ok(HostQuizView {
            quiz: self.view(quiz, Some(host)),
            people: quiz.participants.iter().map(|one| self.person(quiz, one)).collect(),
            leaders: quiz::leaders(quiz),
            solved: quiz.joined().filter(|one| quiz.gain(one) > 0).count(),
            shown: is_shown.then(|| self.board(quiz, Cue::Reveal(quiz.run.round))).flatten(),
        })
    }

    /// The fullest view that the reader may have, as JSON. The public part is written once.
    pub fn view_as_text(&self, quiz: &Quiz, reader: Option<&Player>) -> String {
        fn text(view: &impl Serialize) -> String {
            serde_json::to_string(view).expect("plain data")
        }
        if let Some(host) = reader.filter(|reader| quiz.host == Some(reader.id)) {
            return text(&self.host_view(quiz, host).ok());
        }
        let public = quiz.message.get_or((), || Bytes::from(text(&self.public_view(quiz))));
        let open_object = String::from_utf8_lossy(&public[..public.len() - 1]);
        format!("{open_object},{}", &text(&own_view(quiz, reader))[1..])
    }

    fn public_view(&self, quiz: &Quiz) -> PublicQuiz {
        let Quiz { terms, run, .. } = quiz;
        PublicQuiz {
            id: quiz.id,
            code: quiz.code.clone(),
            url: self.app.site.quiz_url(quiz.id),
            name: terms.name.clone(),
            pace: terms.pace(),
            version: quiz.version,
            activity: quiz.activity(),
            status: run.stage(),
            phase: run.phase,
            round: run.round,
            rounds: terms.puzzles.len(),
            language: terms.alphabet.tag,
            strict: terms.strict,
            own_order: terms.own_order,
            seconds: terms.seconds,
            deadline: run.deadline.map(|at| self.app.on_wall_clock(at)),
            closes_at: run.closes_at,
            expires_at: quiz.expires_at,
            created_at: quiz.created_at,
            locked: run.locked,
            participants: quiz.joined().count(),
            done: quiz.joined().filter(|one| quiz.is_done(one)).count(),
            board: run.deadline.and_then(|_| self.board(quiz, Cue::Open(run.round))),
        }
    }

    fn board(&self, quiz: &Quiz, cue: Cue) -> Option<PublicJson> {
        self.app.draw(|chance| quiz::board(quiz, cue, chance))
    }

    fn person(&self, quiz: &Quiz, one: &Participant) -> Person {
        let code = one.live_move_code(self.app.now());
        Person {
            id: one.number,
            name: one.name.clone(),
            status: quiz.status_of(one),
            done: quiz.is_done(one),
            points: one.points,
            listed: one.listed,
            may_retry: one.may_retry,
            attempt: one.attempt,
            move_code: code.map(str::to_owned),
            move_url: code.map(|code| format!("{}#move={code}", self.app.site.quiz_url(quiz.id))),
        }
    }
}

fn own_view(quiz: &Quiz, reader: Option<&Player>) -> OwnQuiz {
    let is_host = reader.is_some_and(|reader| quiz.host == Some(reader.id));
    let own = reader.and_then(|reader| quiz.participant_of(reader.id));
    let may_pick = own.is_none() && quiz.run.phase != Phase::Over && !quiz.run.locked;
    let listed = |one: &Participant| ListedName { name: one.name.clone(), taken: one.attempts > 0 };
    OwnQuiz {
        names: (quiz.terms.has_list && (is_host || may_pick))
            .then(|| quiz.participants.iter().map(listed).collect()),
        is_host,
        you: own.map(|own| OwnPart {
            name: own.name.clone(),
            attempt: own.attempt,
            points: own.points,
            place: quiz::leaders(quiz).iter().find(|it| it.id == own.number).map(|it| it.place),
            may_retry: own.may_retry && quiz.run.phase != Phase::Over,
            practice: own.practice,
        }),
    }
}
