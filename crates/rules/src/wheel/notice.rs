//! What everyone hears of in a match of the wheel, and what each does to the state of play.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::state::Play;
use super::{Phase, Points, Segment, Wedge};
use crate::{Outcome, Seat, Seats};

// How long each kind of step takes to watch, in milliseconds. The pages' animations fit in these.
const SPIN: u64 = 3600;
pub(super) const REMARK: u64 = 900;
const EACH_TILE: u64 = 300;
const APPLAUSE: u64 = 7000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[schema(as = WheelNotice)]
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
        #[schema(value_type = u64)]
        points: Points,
    },
    Bought {
        seat: Seat,
        letter: char,
        count: usize,
        repeat: bool,
        #[schema(value_type = u64)]
        price: Points,
    },
    WentBankrupt {
        seat: Seat,
        #[schema(value_type = u64)]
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
        #[schema(nullable = false)]
        text: Option<String>,
    },
    Solved {
        seat: Seat,
        answer: String,
        #[schema(value_type = u64)]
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
    /// `seats` may buzz.
    TossUpBegan {
        seats: Seats,
        tie_break: bool,
    },
    /// `tile` is its place in the answer.
    TileTurned {
        tile: usize,
    },
    Buzzed {
        seat: Seat,
    },
    LockedOut {
        seat: Seat,
    },
    FinalSpin {
        index: usize,
        #[schema(value_type = u64)]
        points: Points,
    },
    /// `letters` are given.
    BonusBegan {
        seat: Seat,
        letters: Vec<char>,
    },
    Picked {
        seat: Seat,
        letter: char,
    },
    /// The picks turn `count` tiles, and the time to solve begins.
    PicksShown {
        count: usize,
    },
    TurnSkipped {
        seat: Seat,
    },
    PuzzleReplaced,
    ScoreSet {
        seat: Seat,
        #[schema(value_type = u64)]
        banked: Points,
        #[schema(value_type = u64)]
        round_score: Points,
    },
    Ended {
        #[serde(flatten)]
        #[schema(inline)]
        outcome: Outcome,
    },
    /// By a new puzzle. `lost` is their sum.
    RoundScoresCleared {
        #[schema(value_type = u64)]
        lost: Points,
    },
}

impl Notice {
    pub(super) fn apply(&self, play: &mut Play) {
        play.clock_runs_on = matches!(self, Notice::Resigned { .. } | Notice::ScoreSet { .. });
        play.lead_in = self.time_to_watch().unwrap_or(play.lead_in);
        if self.shows_presence() {
            play.time_outs = 0;
        }
        match *self {
            Notice::RoundBegan { round, seat } => {
                (play.round, play.segment) = (round, Segment::Round);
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
            Notice::TossUpBegan { seats, tie_break } => {
                play.segment = if tie_break { Segment::TieBreak } else { Segment::TossUp };
                play.locked_out =
                    Seat::up_to(play.banked.len()).filter(|&seat| !seats.contains(seat)).collect();
                play.phase = Phase::TossUp;
            }
            Notice::TileTurned { tile } => play.turned.push(tile),
            Notice::Buzzed { seat } => (play.turn, play.phase) = (seat, Phase::Buzzed),
            Notice::LockedOut { seat } => {
                (play.locked_out, play.phase) = (play.locked_out.with(seat), Phase::TossUp)
            }
            Notice::FinalSpin { index, points } => {
                (play.wedge, play.final_value) = (Some(index), Some(points));
                give_turn(play, play.turn);
            }
            Notice::BonusBegan { seat, ref letters } => {
                (play.turn, play.segment, play.phase) =
                    (seat, Segment::Bonus, Phase::BonusChoosing);
                play.called.clone_from(letters);
            }
            Notice::Picked { letter, .. } => play.picks.push(letter),
            Notice::PicksShown { .. } => {
                play.called.extend(&play.picks);
                play.phase = Phase::BonusSolving;
            }
            Notice::ScoreSet { seat, banked, round_score } => {
                (play.banked[seat.index()], play.round_scores[seat.index()]) =
                    (banked, round_score);
            }
            Notice::NoVowelsLeft
            | Notice::NoConsonantsLeft
            | Notice::WrongSolve { .. }
            | Notice::TurnSkipped { .. }
            | Notice::PuzzleReplaced
            | Notice::RoundScoresCleared { .. } => {}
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
            Notice::Spun { wedge: Wedge::Points(_), .. } | Notice::FinalSpin { .. } => Some(SPIN),
            Notice::TileTurned { .. } | Notice::Buzzed { .. } | Notice::Picked { .. } => Some(0),
            Notice::TossUpBegan { .. } => Some(2 * REMARK),
            Notice::Spun { .. } => Some(SPIN + REMARK),
            Notice::PicksShown { count }
            | Notice::Called { count, .. }
            | Notice::Bought { count, .. } => Some(REMARK + EACH_TILE * count.min(8) as u64),
            Notice::Solved { .. } | Notice::GivenUp { .. } => Some(APPLAUSE),
            Notice::WentBankrupt { .. }
            | Notice::TurnPassed { .. }
            | Notice::Resigned { .. }
            | Notice::ScoreSet { .. }
            | Notice::RoundScoresCleared { .. }
            | Notice::NoVowelsLeft
            | Notice::NoConsonantsLeft => None,
            _ => Some(REMARK),
        }
    }
}

fn give_turn(play: &mut Play, seat: Seat) {
    play.turn = seat;
    play.phase = if play.final_value.is_some() { Phase::FinalLetter } else { Phase::Choosing };
    play.giving_up = Seats::NONE;
}

fn use_letter(play: &mut Play, letter: char) {
    if !play.called.contains(&letter) {
        play.called.push(letter);
    }
    play.phase = if play.final_value.is_some() { Phase::FinalSolve } else { Phase::Choosing };
}

fn close_round(play: &mut Play) {
    play.round_scores.fill(0);
    play.phase = Phase::RoundOver;
}
