//! What happens in a match of the wheel, secrets included.

use serde::{Deserialize, Serialize};

use super::notice::REMARK;
use super::state::Play;
use super::{Notice, Phase, Puzzle, State};
use crate::{Seat, Viewer};

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// It comes again whenever a puzzle is exchanged on its way to the board.
    Dealt { puzzles: Vec<Puzzle>, spares: Vec<Puzzle> },
    /// The host changed the number of seats before the start.
    Reseated { seats: usize },
    /// A host's undo.
    Restored { play: Box<Play> },
    /// The puzzle at this place in the deck goes on the board.
    Unveiled { puzzle: usize },
    /// Only its own seat hears the text: a near miss would give the answer away.
    Attempted { seat: Seat, text: String },
    #[serde(untagged)]
    Public(Notice),
}

impl Event {
    pub(super) fn notice(&self, viewer: Viewer) -> Option<Notice> {
        match self {
            Event::Dealt { .. }
            | Event::Reseated { .. }
            | Event::Unveiled { .. }
            | Event::Restored { .. } => None,
            Event::Attempted { seat, text } => {
                let text = viewer.seats.contains(*seat).then(|| text.clone());
                Some(Notice::WrongSolve { seat: *seat, text })
            }
            Event::Public(notice) => Some(notice.clone()),
        }
    }

    pub(super) fn apply(&self, state: &mut State) {
        let (needed, play) = (state.terms.puzzles_needed(), &mut state.play);
        match self {
            Event::Dealt { puzzles, spares } => state.deck = [&puzzles[..], spares].concat(),
            Event::Reseated { seats } => {
                (play.round_scores, play.banked) = (vec![0; *seats], vec![0; *seats])
            }
            Event::Restored { play: earlier } => {
                state.undone = Some(state.reached());
                state.play = Play { lead_in: 0, clock_runs_on: false, ..*earlier.clone() }
            }
            Event::Unveiled { puzzle } => {
                play.puzzle = Some(*puzzle);
                play.spares_used = play.spares_used.max((puzzle + 1).saturating_sub(needed));
                play.round_scores.fill(0);
                (play.called, play.turned, play.picks) = Default::default();
                (play.wedge, play.final_value, play.locked_out) = Default::default();
            }
            // As many tries as fit.
            Event::Attempted { .. } if play.phase == Phase::BonusSolving => {
                play.clock_runs_on = true
            }
            Event::Attempted { .. } => (play.lead_in, play.time_outs) = (REMARK, 0),
            Event::Public(notice) => notice.apply(play),
        }
    }
}
