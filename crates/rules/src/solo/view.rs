//! What may be seen of a solo match.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::play::{COSTS, Costs, MOST_MISSES};
use super::{Phase, State};
use crate::alphabet::{Direction, Tile};
use crate::puzzle::Puzzle;
use crate::wheel::layout::Layout;
use crate::{Mark, Seat, Viewer, board};

#[derive(Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
#[schema(as = SoloView)]
pub struct View {
    pub phase: Phase,
    /// From 1.
    pub round: usize,
    pub rounds: usize,
    pub category: String,
    #[schema(required)]
    pub clue: Option<String>,
    /// The answer in capitals, with `_` for each hidden tile.
    pub pattern: String,
    /// The same as rows of cells in reading order. A cell with no tile is empty.
    pub tiles: Vec<Vec<String>>,
    /// The rows of `tiles`, from 0, whose last word continues on the next row.
    pub runs_on: Vec<usize>,
    /// As it is written, once it is shown.
    #[schema(required)]
    pub answer: Option<String>,
    /// The letters called in this round.
    pub used: Vec<char>,
    /// Those of them that the answer lacks.
    pub absent: Vec<char>,
    /// This round's, as typed. Only the seat itself sees them.
    pub wrong_solves: Vec<String>,
    pub misses: usize,
    /// This many end the puzzle.
    pub most_misses: usize,
    /// What a solve would bank now.
    pub worth: u32,
    pub costs: Costs,
    /// The total banked.
    pub points: u32,
    /// One for each puzzle that is over.
    pub marks: Vec<Mark>,
    /// Once the match is over, the puzzles of `marks`.
    pub review: Vec<Puzzle>,
    /// Whether accents must be typed as they are written.
    pub strict: bool,
    /// The accented capitals to offer for that.
    pub accents: Vec<String>,
    /// Whether a quiz's host opens each puzzle, in place of `continue`.
    pub paced: bool,
    pub language: String,
    pub direction: Direction,
    pub letters: String,
    pub vowels: String,
}

impl View {
    pub(super) fn sketch(&self) -> String {
        let rows = board::sketch(&self.tiles, &self.runs_on);
        format!("Puzzle {} of {}: {}\n\n{rows}", self.round, self.rounds, self.category)
    }

    pub(super) fn of(state: &State, viewer: Viewer) -> View {
        let (terms, puzzle, is_shown) = (&state.terms, state.puzzle(), state.is_answer_shown());
        let is_hidden = |_, tile: &Tile| {
            !is_shown && tile.letter.is_some_and(|letter| !state.called.contains(&letter))
        };
        let faces = board::faces(terms.alphabet.tiles(state.answer()), is_hidden);
        let Layout { tiles, runs_on } = Layout::of(&faces, terms.alphabet.direction);
        let is_seated = viewer.seats.contains(Seat::FIRST);
        let reviewed = if state.phase == Phase::Over { state.round } else { 0 };
        View {
            phase: state.phase,
            round: state.round.max(1),
            rounds: terms.rounds,
            category: puzzle.map(|puzzle| puzzle.category.clone()).unwrap_or_default(),
            clue: puzzle.and_then(|puzzle| puzzle.clue.clone()),
            pattern: faces.concat(),
            tiles,
            runs_on,
            answer: puzzle.filter(|_| is_shown).map(|puzzle| puzzle.answer.clone()),
            used: state.called.clone(),
            absent: state.absent.clone(),
            wrong_solves: if is_seated { state.wrong_solves.clone() } else { Vec::new() },
            misses: state.misses(),
            most_misses: MOST_MISSES,
            worth: state.worth(),
            costs: COSTS,
            points: state.marks.iter().map(|mark| mark.points).sum(),
            marks: state.marks.clone(),
            review: state.deck[..reviewed].to_vec(),
            strict: terms.strict,
            accents: state.accents.clone(),
            paced: terms.paced,
            language: terms.alphabet.tag.to_owned(),
            direction: terms.alphabet.direction,
            letters: terms.alphabet.letters.to_owned(),
            vowels: terms.alphabet.vowels.to_owned(),
        }
    }
}
