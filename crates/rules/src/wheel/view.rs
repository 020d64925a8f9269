//! What everyone may see of a match of the wheel.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::layout::Layout;
use super::{Phase, Points, Segment, State, Wedge};
use crate::alphabet::{Direction, Tile};
use crate::{Seat, Seats, board};

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
#[schema(as = WheelView)]
pub struct View {
    pub phase: Phase,
    /// What the puzzle on the board is played for.
    pub segment: Segment,
    /// Once that puzzle is over, what `continue` opens. Null before then, and if the match ends.
    #[schema(required)]
    pub next: Option<Segment>,
    /// Who may not buzz in this toss-up.
    pub locked_out: Seats,
    /// What every consonant is worth after the final spin.
    #[schema(value_type = Option<u64>, required)]
    pub final_value: Option<Points>,
    /// The letters chosen in the bonus round.
    pub picks: Vec<char>,
    /// From 1.
    pub round: usize,
    pub rounds: usize,
    /// Whose turn it is. Between rounds, who starts the next.
    pub turn: Seat,
    pub category: String,
    #[schema(required)]
    pub clue: Option<String>,
    /// The answer in capitals, with `_` for each hidden tile.
    pub pattern: String,
    /// The same as rows of cells in reading order. A cell with no tile is empty.
    pub tiles: Vec<Vec<String>>,
    /// The rows of `tiles`, from 0, whose last word continues on the next row.
    #[serde(default)]
    #[schema(required)]
    pub runs_on: Vec<usize>,
    pub wedges: Vec<Wedge>,
    /// The last one spun in this round, and its place in `wedges`.
    #[schema(required)]
    pub wedge: Option<Wedge>,
    #[schema(required)]
    pub wedge_index: Option<usize>,
    #[schema(value_type = Vec<u64>)]
    pub round_scores: Vec<Points>,
    #[schema(value_type = Vec<u64>)]
    pub banked: Vec<Points>,
    /// The seats that have resigned.
    pub out: Vec<Seat>,
    #[schema(value_type = u64)]
    pub vowel_price: Points,
    pub vowels_left: bool,
    pub consonants_left: bool,
    /// The letters called in this round. Null where players keep track themselves.
    #[schema(required)]
    pub used: Option<Vec<char>>,
    pub language: String,
    pub direction: Direction,
    pub letters: String,
    pub vowels: String,
    /// The seconds on the game's own clock, which ends at the match's `deadline`. 0 where that is
    /// only the next tile's, and null where the game has no clock running.
    #[schema(required)]
    pub clock_seconds: Option<u64>,
    /// What a vowel costs the seat whose turn it is now. 0 if it is free, null if it can have none.
    #[schema(value_type = Option<u64>, required)]
    pub vowel_cost: Option<Points>,
    /// While letters are picked in the bonus round, and otherwise 0.
    #[serde(default)]
    #[schema(required)]
    pub consonants_to_pick: usize,
    #[serde(default)]
    #[schema(required)]
    pub vowels_to_pick: usize,
    /// Whether a move counts whatever came just before it, and so is best sent with no `version`.
    #[serde(default)]
    #[schema(required)]
    pub at_once: bool,
    /// Whether `round_scores` can still be banked.
    #[serde(default)]
    #[schema(required)]
    pub round_in_play: bool,
}

impl View {
    pub(super) fn sketch(&self) -> String {
        let rows = board::sketch(&self.tiles, &self.runs_on);
        format!("Round {} of {}: {}\n\n{rows}", self.round, self.rounds, self.category)
    }

    pub(super) fn of(state: &State) -> View {
        let State { terms, play, .. } = state;
        let is_hidden = |at, tile: &Tile| !state.is_answer_shown() && state.is_hidden(at, tile);
        let faces = board::faces(state.tiles(), is_hidden);
        let next = state.next_segment().filter(|_| play.phase == Phase::RoundOver);
        let left = state.left();
        let Layout { tiles, runs_on } = Layout::of(&faces, terms.alphabet.direction);
        let (consonants_to_pick, vowels_to_pick) =
            if play.phase == Phase::BonusChoosing { state.picks_left() } else { (0, 0) };
        let has_vowels = !terms.alphabet.vowels.is_empty();
        View {
            phase: play.phase,
            segment: play.segment,
            next: next.map(|(segment, _)| segment),
            locked_out: play.locked_out,
            final_value: play.final_value,
            picks: play.picks.clone(),
            round: play.round.max(1),
            rounds: terms.rounds,
            turn: state.turn(),
            category: state.puzzle().map(|puzzle| puzzle.category.clone()).unwrap_or_default(),
            clue: state.puzzle().and_then(|puzzle| puzzle.clue.clone()),
            pattern: faces.concat(),
            tiles,
            runs_on,
            wedges: terms.wedges.clone(),
            wedge: play.wedge.map(|index| terms.wedges[index]),
            wedge_index: play.wedge,
            round_scores: play.round_scores.clone(),
            banked: play.banked.clone(),
            out: play.out.clone(),
            vowel_price: terms.vowel_price,
            vowels_left: left.vowels,
            consonants_left: left.consonants,
            used: (terms.show_used || play.segment == Segment::Bonus).then(|| play.called.clone()),
            language: terms.alphabet.tag.to_owned(),
            direction: terms.alphabet.direction,
            letters: terms.alphabet.letters.to_owned(),
            vowels: terms.alphabet.vowels.to_owned(),
            clock_seconds: match play.phase {
                Phase::TossUp if left.vowels || left.consonants => Some(0),
                _ => state.timer().map(|timer| timer.as_secs()),
            },
            vowel_cost: match play.phase {
                Phase::Choosing if left.vowels => state.vowel_cost(left),
                Phase::FinalLetter if has_vowels => Some(0),
                _ => (vowels_to_pick > 0).then_some(0),
            },
            consonants_to_pick,
            vowels_to_pick,
            at_once: matches!(play.phase, Phase::TossUp | Phase::BonusSolving),
            round_in_play: state.is_round_in_play(),
        }
    }
}
