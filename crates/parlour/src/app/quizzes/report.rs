//! Who got what, for the host alone.

use std::collections::HashMap;

use parlour_rules::{Mark, PuzzleOutcome};
use serde::Serialize;
use utoipa::ToSchema;

use super::Quizzes;
use crate::app::{Requester, Result, Work};
use crate::model::{
    Moment, Name, Pace, Participant, ParticipantStatus, Player, Quiz, QuizId, Stage,
};
use crate::quiz;
use crate::store::quiz_marks::{self, Line};

const MOST_TO_REVISE: usize = 10;
/// What a cell of the grid takes in memory, in bytes, before anything is typed into it.
const CELL: usize = 200;

#[derive(Serialize, ToSchema)]
pub struct Report {
    pub name: String,
    pub pace: Pace,
    pub status: Stage,
    pub language: &'static str,
    pub strict: bool,
    pub created_at: Moment,
    /// In the quiz's order.
    pub puzzles: Vec<ReportedPuzzle>,
    /// Every index of `puzzles`: the smallest share solved first, then the fewest points. Those that
    /// nobody has played come last.
    pub hardest: Vec<usize>,
    /// The first ten of those that anyone failed, passed or solved wrongly.
    pub to_revise: Vec<usize>,
    /// By name, with those on the list who have not started.
    pub participants: Vec<ReportedParticipant>,
}

#[derive(Serialize, ToSchema)]
pub struct ReportedPuzzle {
    /// From 1.
    pub number: usize,
    pub category: String,
    #[schema(required)]
    pub clue: Option<String>,
    pub answer: String,
    /// How many solved, failed or passed it.
    pub played: usize,
    pub solved: usize,
    /// Their mean, rounded.
    pub points: u32,
}

#[derive(Serialize, ToSchema)]
pub struct ReportedParticipant {
    pub id: i64,
    pub name: Name,
    pub status: ParticipantStatus,
    /// Which of their attempts this is, from 1. 0 if they have not started.
    pub attempt: i64,
    pub points: u32,
    pub solved: usize,
    /// One for each of `puzzles`. A puzzle that is still open is `unplayed`.
    pub results: Vec<PuzzleResult>,
}

#[derive(Clone, Default, Serialize, ToSchema)]
pub struct PuzzleResult {
    #[serde(flatten)]
    #[schema(inline)]
    pub mark: Mark,
    pub wrong_solves: Vec<String>,
}

impl Quizzes<'_> {
    /// The report as `write` sets it out, which happens away from the threads that answer requests.
    pub async fn report<T: Send + 'static>(
        &self,
        id: QuizId,
        host: &Player,
        write: impl FnOnce(Report) -> T + Send + 'static,
    ) -> Result<T> {
        let quiz = self.get(id).await?;
        quiz::require_host(&quiz, host.id)?;
        let (quiz, store) = (self.cue_matches(quiz).await?, &self.app.store);
        let _queued = self.app.permit(Work::Listing, Requester::of(host.id), 0)?;
        self.app
            .in_turn(id, async {
                let typed = store.read(move |tx| quiz_marks::size(tx, id)).await?;
                let bytes = typed + CELL * quiz.participants.len() * quiz.terms.puzzles.len();
                let permit =
                    self.app.permit(Work::of_file(bytes), Requester::of(host.id), bytes)?;
                let lines = store.read(move |tx| quiz_marks::of(tx, id)).await?;
                permit.run(move || write(Report::of(&quiz, lines))).await
            })
            .await
    }
}

impl Report {
    fn of(quiz: &Quiz, lines: Vec<Line>) -> Report {
        let terms = &quiz.terms;
        let blank = vec![PuzzleResult::default(); terms.puzzles.len()];
        let mut rows: HashMap<_, _> =
            quiz.participants.iter().map(|one| (one.number, blank.clone())).collect();
        for Line { participant, place, mark, wrong_solves } in lines {
            // Someone may have joined and answered since the participants were read.
            if let Some(row) = rows.get_mut(&participant) {
                row[place] = PuzzleResult { mark, wrong_solves };
            }
        }
        let row = |one| ReportedParticipant::of(quiz, one, &mut rows);
        let mut participants = Vec::from_iter(quiz.participants.iter().map(row));
        participants.sort_by_cached_key(|one| one.name.sort_key());

        let column = |place: usize| participants.iter().map(move |one| &one.results[place]);
        let summary = |place| ReportedPuzzle::of(quiz, place, column(place));
        let puzzles = Vec::from_iter((0..terms.puzzles.len()).map(summary));
        let mut hardest = Vec::from_iter(0..puzzles.len());
        hardest.sort_by(|&one, &other| puzzles[one].compare_ease(&puzzles[other]));
        let gave_trouble = |&place: &usize| {
            puzzles[place].solved < puzzles[place].played
                || column(place).any(|result| !result.wrong_solves.is_empty())
        };
        let to_revise = hardest.iter().copied().filter(gave_trouble).take(MOST_TO_REVISE).collect();
        Report {
            name: terms.name.clone(),
            pace: terms.pace(),
            status: quiz.run.stage(),
            language: terms.alphabet.tag,
            strict: terms.strict,
            created_at: quiz.created_at,
            puzzles,
            hardest,
            to_revise,
            participants,
        }
    }
}

impl ReportedParticipant {
    /// Its totals come from its own row of results, so that the two always agree.
    fn of(quiz: &Quiz, one: &Participant, rows: &mut HashMap<i64, Vec<PuzzleResult>>) -> Self {
        let results = rows.remove(&one.number).unwrap_or_default();
        ReportedParticipant {
            id: one.number,
            name: one.name.clone(),
            status: quiz.status_of(one),
            attempt: one.attempts,
            points: results.iter().map(|result| result.mark.points).sum(),
            solved: results.iter().filter(|it| it.mark.outcome == PuzzleOutcome::Solved).count(),
            results,
        }
    }
}

impl ReportedPuzzle {
    fn of<'a>(quiz: &Quiz, place: usize, results: impl Iterator<Item = &'a PuzzleResult>) -> Self {
        let (mut played, mut solved, mut points) = (0, 0, 0);
        for Mark { outcome, points: banked, .. } in results.map(|result| result.mark) {
            played += usize::from(outcome != PuzzleOutcome::Unplayed);
            solved += usize::from(outcome == PuzzleOutcome::Solved);
            points += banked;
        }
        let puzzle = quiz.terms.puzzles[place].clone();
        ReportedPuzzle {
            number: place + 1,
            category: puzzle.category,
            clue: puzzle.clue,
            answer: puzzle.answer,
            played,
            solved,
            points: (f64::from(points) / played.max(1) as f64).round() as u32,
        }
    }

    fn compare_ease(&self, other: &ReportedPuzzle) -> std::cmp::Ordering {
        let ease =
            |of: &Self, beside: &Self| (of.played == 0, of.solved * beside.played, of.points);
        ease(self, other).cmp(&ease(other, self))
    }
}
