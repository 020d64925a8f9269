//! Acting and resigning.

use std::sync::Arc;
use std::time::Instant;

use parlour_rules::{Input, Refusal, Seat, Seats};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::advance::Draft;
use super::hosting::require_host;
use super::{HostRequest, Matches, require_live};
use crate::app::{Caller, Code, Error, Result};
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
        if seen.table.party.is_some() && seen.position.host_controls().is_reserved_for_host(&action)
        {
            return Box::pin(self.host_act(seen, caller, HostRequest { action, version })).await;
        }
        let receipt = caller.receipt(&("act", seen.id, &action, seat))?;
        let decide = |current: &Match| {
            let mine = seats_to_play(current, caller, seat)?;
            require_live(current)?;
            require_version(current, version)?;
            require_started(current)?;
            let me = caller.player.id;
            let open =
                if current.table.is_host(me) { current.to_act() } else { current.playable_by(me) };
            let seat = mine.among(open).first().ok_or_else(|| not_your_turn(current, mine))?;
            let mut next = self.input(current, Input::Act(seat, &action))?;
            // Whoever buzzes for a team gives its answer.
            if current.to_act().len() > 1 && current.table.captain(seat).is_some() {
                next.table_mut().rotate_team(seat, Some(me));
            }
            Ok(Some(Draft { next, sequel: None, mover: Some(me) }))
        };
        let began = Instant::now();
        let current = self.advance(seen, receipt, decide).await?;
        metrics::histogram!("parlour_move_seconds").record(began.elapsed());
        Ok(current)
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
            if current.table.party.is_some() {
                require_host(current, caller)?;
            }
            require_live(current)?;
            require_started(current)?;
            // At a shared device, it is the player to move who gives up.
            let seat = mine.among(current.to_act()).first().or(mine.first());
            Draft::of(self.input(current, Input::Resign(seat.expect("the caller has a seat")))?)
        };
        self.advance(seen, receipt, decide).await
    }

    /// Puts an input to the rules.
    pub(super) fn input(&self, current: &Match, input: Input<&Value>) -> Result<Match> {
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
        next.record(events.map_err(refused)?, now);
        Ok(next)
    }
}

pub(super) fn refused(refusal: Refusal) -> Error {
    match refusal.code {
        "not_your_turn" => Code::NotYourTurn.because(refusal.detail),
        "malformed_action" => Code::InvalidRequest.refusal(refusal),
        _ => Code::IllegalAction.refusal(refusal),
    }
}

fn not_your_turn(current: &Match, mine: Seats) -> Error {
    if mine.among(current.to_act()).is_empty() {
        Code::NotYourTurn.because("It is not your turn.")
    } else {
        Code::NotYourTurn.because("It is a team-mate's turn.").with_reason("team_mates_turn")
    }
}

pub(super) fn require_version(current: &Match, version: Option<i64>) -> Result<()> {
    match version.filter(|&version| version != current.version) {
        Some(stale) => Err(Code::StaleVersion
            .because(format!("The match is at version {}, not {stale}.", current.version))),
        None => Ok(()),
    }
}

/// The caller's seats, or the one of them that was named. Never empty.
fn seats_to_play(current: &Match, caller: &Caller, named: Option<Seat>) -> Result<Seats> {
    let mine = current.table.seats_of(caller.player.id);
    match named {
        Some(seat) if mine.contains(seat) => Ok(seat.into()),
        Some(seat) => {
            require_seat(current, seat)?;
            if current.table.is_host(caller.player.id) {
                return Ok(seat.into());
            }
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

pub(super) fn require_started(current: &Match) -> Result<()> {
    if current.stage == Stage::Open {
        return Err(Code::NotYourTurn
            .because("The match has not started.")
            .with_reason("not_started"));
    }
    Ok(())
}
