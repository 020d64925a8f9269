//! What a host can do in a match of the wheel.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::referee::{Referee, out_of_place};
use super::{Action, Event, Notice, Phase, Points, State, Wedge, Wheel};
use crate::chance::AnyChance;
use crate::{Cause, Chance, Hosting, Reason, Seat};

const HIGHEST_SCORE: Points = 1_000_000_000_000;

pub(super) const HOSTING: Hosting<Wheel> = Hosting {
    decide: |state, action, chance| Ok(judge(state, action, chance)?),
    actions,
    is_reserved: |action| matches!(action, Action::Continue | Action::GiveUp | Action::PlayOn),
    answer: State::answer,
    restore: |earlier| Event::Restored { play: Box::new(earlier.play.clone()) },
    is_passing: |event| matches!(event, Event::Public(Notice::TileTurned { .. })),
};

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = WheelHostAction)]
pub(crate) enum HostAction {
    Continue,
    SkipTurn,
    /// For an answer that was spoken. Left out, the seat is the one whose turn it is.
    AcceptSolve {
        #[serde(skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
    },
    RejectSolve,
    SetScore {
        seat: Seat,
        #[schema(minimum = 0)]
        banked: Option<i64>,
        /// It can change only while the view has `round_in_play`.
        #[schema(minimum = 0)]
        round_score: Option<i64>,
    },
    ReplacePuzzle,
    FinalSpin,
    /// Shows the answer, and nobody banks.
    GiveUp,
    End,
}

pub(super) fn judge(
    state: &State,
    action: &Value,
    chance: &mut dyn Chance,
) -> Result<Vec<Event>, Cause> {
    let action = HostAction::deserialize(action)
        .map_err(|error| Cause::MalformedHostAction { cause: error.to_string() })?;
    let mut referee = Referee::new(state);
    referee.direct(action, chance)?;
    Ok(referee.events())
}

/// Those that need no arguments, and that would be accepted.
fn actions(state: &State) -> Vec<Value> {
    use HostAction::*;
    let plain = [
        Continue,
        AcceptSolve { seat: None },
        RejectSolve,
        SkipTurn,
        FinalSpin,
        ReplacePuzzle,
        GiveUp,
        End,
    ];
    let is_open = |&action: &HostAction| Referee::new(state).direct(action, &mut AnyChance).is_ok();
    plain.into_iter().filter(is_open).map(|action| json!(action)).collect()
}

impl Referee {
    fn direct(&mut self, action: HostAction, chance: &mut dyn Chance) -> Result<(), Cause> {
        let (phase, turn) = (self.state.play.phase, self.state.play.turn);
        match (phase, action) {
            (Phase::Waiting | Phase::Over, _) => return Err(out_of_place(phase)),
            (_, HostAction::SetScore { seat, banked, round_score }) => {
                self.set_score(seat, banked, round_score)?
            }
            (_, HostAction::End) => self.end(Reason::Score),
            (Phase::RoundOver, HostAction::Continue) => self.open_next(),
            (Phase::RoundOver, _) | (_, HostAction::Continue) => return Err(out_of_place(phase)),
            (_, HostAction::GiveUp) => self.give_up(),
            (_, HostAction::ReplacePuzzle) => {
                let spare = self.state.spare().ok_or(Cause::NoSpare)?;
                let lost = self.state.play.round_scores.iter().sum();
                self.announce(Notice::PuzzleReplaced);
                if lost > 0 {
                    self.announce(Notice::RoundScoresCleared { lost });
                }
                self.open(self.state.play.segment, spare, self.state.play.round);
            }
            (_, HostAction::AcceptSolve { seat: Some(seat) }) => {
                self.award(self.seat_in_play(seat)?)
            }
            (Phase::TossUp, _) => return Err(out_of_place(phase)),
            (_, HostAction::AcceptSolve { seat: None }) => self.award(turn),
            // No solve has been tried and no other seat is waiting, so both would only cost the picks.
            (Phase::BonusChoosing, HostAction::RejectSolve | HostAction::SkipTurn) => {
                return Err(out_of_place(phase));
            }
            (_, HostAction::RejectSolve) => self.reject(turn, String::new()),
            (_, HostAction::SkipTurn) => {
                self.announce(Notice::TurnSkipped { seat: turn });
                self.move_on();
            }
            (Phase::Choosing | Phase::Calling, HostAction::FinalSpin) => self.final_spin(chance)?,
            (_, HostAction::FinalSpin) => return Err(out_of_place(phase)),
        }
        Ok(())
    }

    fn seat_in_play(&self, seat: Seat) -> Result<Seat, Cause> {
        let unknown = Cause::NoSuchSeat { seat: seat.index() };
        self.state.still_in().contains(seat).then_some(seat).ok_or(unknown)
    }

    fn set_score(
        &mut self,
        seat: Seat,
        banked: Option<i64>,
        round_score: Option<i64>,
    ) -> Result<(), Cause> {
        let refuse = |field| Cause::ScoreRange { field, max: HIGHEST_SCORE };
        let checked = |field, score: i64| {
            Points::try_from(score)
                .ok()
                .filter(|&score| score <= HIGHEST_SCORE)
                .ok_or_else(|| refuse(field))
        };
        let banked = banked.map(|score| checked("action.banked", score)).transpose()?;
        let round_score =
            round_score.map(|score| checked("action.round_score", score)).transpose()?;
        banked.or(round_score).ok_or_else(|| refuse("action"))?;
        let (play, at) = (&self.state.play, self.seat_in_play(seat)?.index());
        let (banked, round_score) =
            (banked.unwrap_or(play.banked[at]), round_score.unwrap_or(play.round_scores[at]));
        if round_score != play.round_scores[at] && !self.state.is_round_in_play() {
            return Err(Cause::NoRoundInPlay { field: "action.round_score" });
        }
        self.announce(Notice::ScoreSet { seat, banked, round_score });
        Ok(())
    }

    /// It can only stop on points.
    fn final_spin(&mut self, chance: &mut dyn Chance) -> Result<(), Cause> {
        let wedges = self.state.terms.wedges.iter().enumerate();
        let scoring = wedges.filter_map(|(index, wedge)| {
            if let Wedge::Points(points) = *wedge { Some((index, points)) } else { None }
        });
        let drawn = chance.pick(&scoring.collect::<Vec<_>>()).copied();
        let (index, points) = drawn.ok_or(Cause::NoPoints)?;
        self.announce(Notice::FinalSpin { index, points });
        Ok(())
    }
}
