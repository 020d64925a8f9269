//! What everyone may see of a match of the wheel.

use serde::{Deserialize, Serialize};

use super::{Phase, Points, Segment, State, Wedge, layout};
use crate::alphabet::{Direction, Tile};
use crate::{Seat, Seats};

#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    pub phase: Phase,
    /// What the puzzle on the board is played for.
    pub segment: Segment,
    /// Once that puzzle is over, what `continue` opens. Null before then, and if the match ends.
    pub next: Option<Segment>,
    /// Who may not buzz in this toss-up.
    pub locked_out: Seats,
    /// What every consonant is worth after the final spin.
    pub final_value: Option<Points>,
    /// The letters chosen in the bonus round.
    pub picks: Vec<char>,
    /// From 1.
    pub round: usize,
    pub rounds: usize,
    /// Whose turn it is. Between rounds, who starts the next.
    pub turn: Seat,
    pub category: String,
    pub clue: Option<String>,
    /// The answer in capitals, with `_` for each hidden tile.
    pub pattern: String,
    /// The same as rows of cells in reading order. A cell with no tile is empty.
    pub tiles: Vec<Vec<String>>,
    pub wedges: Vec<Wedge>,
    /// The last one spun in this round, and its place in `wedges`.
    pub wedge: Option<Wedge>,
    pub wedge_index: Option<usize>,
    pub round_scores: Vec<Points>,
    pub banked: Vec<Points>,
    /// The seats that have resigned.
    pub out: Vec<Seat>,
    pub vowel_price: Points,
    pub vowels_left: bool,
    pub consonants_left: bool,
    /// The letters called in this round. Null where players keep track themselves.
    pub used: Option<Vec<char>>,
    pub language: String,
    pub direction: Direction,
    pub letters: String,
    pub vowels: String,
}

impl View {
    pub(super) fn sketch(&self) -> String {
        let rows = self.tiles.iter().map(|row| {
            let cells: Vec<_> =
                row.iter().map(|face| if face.is_empty() { " " } else { face }).collect();
            cells.join(" ").trim_end().to_owned()
        });
        let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
        format!("Round {} of {}: {}\n\n{}", self.round, self.rounds, self.category, rows.join("\n"))
    }

    pub(super) fn of(state: &State) -> View {
        let State { terms, play, .. } = state;
        let face = |(at, tile): (usize, Tile)| {
            if !state.is_answer_shown() && state.is_hidden(at, &tile) {
                "_".into()
            } else {
                tile.face
            }
        };
        let faces: Vec<String> = state.tiles().into_iter().enumerate().map(face).collect();
        let next = state.next_segment().filter(|_| play.phase == Phase::RoundOver);
        let left = state.left();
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
            tiles: layout::arrange(&faces, terms.alphabet.direction),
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
        }
    }
}
