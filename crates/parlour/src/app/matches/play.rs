//! Acting and resigning.

use std::sync::Arc;

use parlour_rules::{Input, Seat, Seats};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::advance::{Decision, Draft};
use super::{Matches, require_live};
use crate::app::{Caller, Code, Result};
use crate::model::{Match, Stage};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ActionRequest {
    /// One of the match's `legal_actions`.
    #[schema(value_type = Object, example = json!({"type": "place", "row": 1, "col": 1}))]
    pub action: Value,
    /// Refuses the action unless the match is still at this version.
    pub version: Option<i64>,
    /// Left out, the caller's first seat in `to_act`.
    #[schema(value_type = Option<u8>)]
    pub seat: Option<Seat>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatChoice {
    /// Counted from 0.
    #[schema(value_type = Option<u8>)]
    pub seat: Option<Seat>,
}

impl Matches<'_> {
    pub async fn act(
        &self,
        seen: Arc<Match>,
        caller: &Caller,
        request: ActionRequest,
    ) -> Result<Arc<Match>> {
        let ActionRequest { action, version, seat } = request;
        seen.rules
            .check_action(&action)
            .map_err(|refusal| Code::InvalidRequest.refusal(refusal))?;
        let receipt = caller.receipt(&("act", seen.id, &action, seat))?;
        let decide = |current: &Match| {
            let mine = seats_to_play(current, caller, seat)?;
            require_live(current)?;
            if let Some(stale) = version.filter(|&version| version != current.version) {
                let detail = format!("The match is at version {}, not {stale}.", current.version);
                return Err(Code::StaleVersion.because(detail));
            }
            require_started(current)?;
            let seat = mine.among(current.to_act()).first();
            let seat = seat.ok_or_else(|| Code::NotYourTurn.because("It is not your turn."))?;
            let draft = self.input(current, Input::Act(seat, &action))?;
            Ok(draft.map(|draft| Draft { mover: Some(caller.player.id), ..draft }))
        };
        self.advance(seen, receipt, decide).await
    }

    pub async fn resign(
        &self,
        seen: Arc<Match>,
        caller: &Caller,
        SeatChoice { seat }: SeatChoice,
    ) -> Result<Arc<Match>> {
        let receipt = caller.receipt(&("resign", seen.id, seat))?;
        let decide = |current: &Match| {
            let mine = seats_to_play(current, caller, seat)?;
            require_live(current)?;
            require_started(current)?;
            // At a shared device, it is the player to move who gives up.
            let seat = mine.among(current.to_act()).first().or(mine.first());
            self.input(current, Input::Resign(seat.expect("the caller has a seat")))
        };
        self.advance(seen, receipt, decide).await
    }

    /// Puts an input to the rules.
    pub(super) fn input(&self, current: &Match, input: Input<&Value>) -> Decision {
        let events = self.app.draw(|chance| current.position.decide(input, chance));
        let now = self.app.both_clocks();
        let mut next = current.successor(now);
        if let Input::Act(seat, _) = input {
            next.moves += 1;
            // Playing on declines an offer to cancel.
            if !next.table.cancelling.is_empty() && !next.table.cancelling.contains(seat) {
                next.table_mut().cancelling = Seats::NONE;
            }
        }
        next.record(events.map_err(|refusal| Code::IllegalAction.refusal(refusal))?, now);
        Draft::of(next)
    }
}

/// The caller's seats, or the one of them that was named. Never empty.
fn seats_to_play(current: &Match, caller: &Caller, named: Option<Seat>) -> Result<Seats> {
    let mine = current.table.seats_of(caller.player.id);
    match named {
        Some(seat) if mine.contains(seat) => Ok(seat.into()),
        Some(seat) => {
            require_seat(current, seat)?;
            Err(Code::Forbidden.because(format!("Seat {} is not yours.", seat.index())))
        }
        None if mine.is_empty() => Err(Code::Forbidden.because("You have no seat in this match.")),
        None => Ok(mine),
    }
}

pub(super) fn require_seat(current: &Match, seat: Seat) -> Result<()> {
    let last = current.table.seats.len() - 1;
    if seat.index() > last {
        return Err(Code::InvalidRequest.because(format!("`seat` must be 0 to {last}.")));
    }
    Ok(())
}

fn require_started(current: &Match) -> Result<()> {
    if current.stage == Stage::Open {
        return Err(Code::NotYourTurn
            .because("The match has not started.")
            .with_reason("not_started"));
    }
    Ok(())
}
