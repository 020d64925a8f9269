//! What happens in a match of the wheel, and what each happening does to the state.

use serde::{Deserialize, Serialize};

use super::state::Play;
use super::{Phase, Points, Puzzle, State, Wedge};
use crate::{Outcome, Seat, Seats, Viewer};

// How long each kind of step takes to watch, in milliseconds. The pages' animations fit in these.
const SPIN: u64 = 3600;
const REMARK: u64 = 900;
const EACH_TILE: u64 = 300;
const APPLAUSE: u64 = 7000;

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    Dealt {
        puzzles: Vec<Puzzle>,
    },
    /// The puzzle at this place in the deck goes on the board.
    Unveiled {
        puzzle: usize,
    },
    /// Only its own seat hears the text: a near miss would give the answer away.
    Attempted {
        seat: Seat,
        text: String,
    },
    #[serde(untagged)]
    Public(Notice),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Notice {
    RoundBegan {
        round: usize,
        seat: Seat,
    },
    /// `index` is the wedge's place on the wheel.
    Spun {
        seat: Seat,
        index: usize,
        wedge: Wedge,
    },
    /// `count` tiles were found, for `points` in all.
    Called {
        seat: Seat,
        letter: char,
        count: usize,
        repeat: bool,
        points: Points,
    },
    Bought {
        seat: Seat,
        letter: char,
        count: usize,
        repeat: bool,
        price: Points,
    },
    WentBankrupt {
        seat: Seat,
        lost: Points,
    },
    /// `seat` has the turn now.
    TurnPassed {
        seat: Seat,
    },
    NoVowelsLeft,
    NoConsonantsLeft,
    WrongSolve {
        seat: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    },
    Solved {
        seat: Seat,
        answer: String,
        points: Points,
    },
    GiveUpOffered {
        seat: Seat,
    },
    GiveUpAgreed {
        seat: Seat,
    },
    GiveUpDeclined {
        seat: Seat,
    },
    GivenUp {
        answer: String,
    },
    Resigned {
        seat: Seat,
    },
    TimedOut {
        seat: Seat,
    },
    Ended {
        #[serde(flatten)]
        outcome: Outcome,
    },
}

impl Event {
    pub(super) fn notice(&self, viewer: Viewer) -> Option<Notice> {
        match self {
            Event::Dealt { .. } | Event::Unveiled { .. } => None,
            Event::Attempted { seat, text } => {
                let text = viewer.seats.contains(*seat).then(|| text.clone());
                Some(Notice::WrongSolve { seat: *seat, text })
            }
            Event::Public(notice) => Some(notice.clone()),
        }
    }

    pub(super) fn apply(&self, state: &mut State) {
        let play = &mut state.play;
        match self {
            Event::Dealt { puzzles } => state.deck.clone_from(puzzles),
            Event::Unveiled { puzzle } => {
                play.puzzle = Some(*puzzle);
                play.called.clear();
            }
            Event::Attempted { .. } => (play.lead_in, play.time_outs) = (REMARK, 0),
            Event::Public(notice) => notice.apply(play),
        }
    }
}

impl Notice {
    fn apply(&self, play: &mut Play) {
        play.lead_in = self.time_to_watch().unwrap_or(play.lead_in);
        if self.shows_presence() {
            play.time_outs = 0;
        }
        match *self {
            Notice::RoundBegan { round, seat } => {
                play.round = round;
                play.wedge = None;
                give_turn(play, seat);
            }
            Notice::Spun { index, wedge, .. } => {
                play.wedge = Some(index);
                if let Wedge::Points(_) = wedge {
                    play.phase = Phase::Calling;
                }
            }
            Notice::Called { seat, letter, points, .. } => {
                let score = &mut play.round_scores[seat.index()];
                *score = score.saturating_add(points);
                use_letter(play, letter);
            }
            Notice::Bought { seat, letter, price, .. } => {
                let score = &mut play.round_scores[seat.index()];
                *score = score.saturating_sub(price);
                use_letter(play, letter);
            }
            Notice::WentBankrupt { seat, .. } => play.round_scores[seat.index()] = 0,
            Notice::TurnPassed { seat } => give_turn(play, seat),
            Notice::Solved { seat, points, .. } => {
                let bank = &mut play.banked[seat.index()];
                *bank = bank.saturating_add(points);
                play.turn = seat;
                close_round(play);
            }
            Notice::GiveUpOffered { seat } | Notice::GiveUpAgreed { seat } => {
                play.giving_up = play.giving_up.with(seat);
                play.phase = Phase::GivingUp;
            }
            Notice::GiveUpDeclined { .. } => play.phase = Phase::Choosing,
            Notice::GivenUp { .. } => close_round(play),
            Notice::Resigned { seat } => {
                play.out.push(seat);
                play.round_scores[seat.index()] = 0;
            }
            Notice::TimedOut { .. } => play.time_outs += 1,
            Notice::Ended { ref outcome } => {
                play.outcome = Some(outcome.clone());
                play.phase = Phase::Over;
            }
            Notice::NoVowelsLeft | Notice::NoConsonantsLeft | Notice::WrongSolve { .. } => {}
        }
    }

    fn shows_presence(&self) -> bool {
        matches!(
            self,
            Notice::Spun { .. }
                | Notice::Called { .. }
                | Notice::Bought { .. }
                | Notice::Solved { .. }
        )
    }

    /// Nothing for a notice that only follows another in its step.
    fn time_to_watch(&self) -> Option<u64> {
        match *self {
            Notice::Spun { wedge: Wedge::Points(_), .. } => Some(SPIN),
            Notice::Spun { .. } => Some(SPIN + REMARK),
            Notice::Called { count, .. } | Notice::Bought { count, .. } => {
                Some(REMARK + EACH_TILE * count.min(8) as u64)
            }
            Notice::Solved { .. } | Notice::GivenUp { .. } => Some(APPLAUSE),
            Notice::WentBankrupt { .. }
            | Notice::TurnPassed { .. }
            | Notice::NoVowelsLeft
            | Notice::NoConsonantsLeft => None,
            _ => Some(REMARK),
        }
    }
}

fn give_turn(play: &mut Play, seat: Seat) {
    play.turn = seat;
    play.phase = Phase::Choosing;
    play.giving_up = Seats::NONE;
}

fn use_letter(play: &mut Play, letter: char) {
    if !play.called.contains(&letter) {
        play.called.push(letter);
    }
    play.phase = Phase::Choosing;
}

fn close_round(play: &mut Play) {
    play.round_scores.fill(0);
    play.phase = Phase::RoundOver;
}
