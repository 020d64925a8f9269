//! What a host sees and does. Each action is a step in the history.

use std::sync::Arc;

use parlour_rules::{PublicJson, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::advance::{Decision, Draft};
use super::play::{refused, require_seat, require_started, require_version};
use super::{MatchView, Matches, require_live};
use crate::app::{Caller, Code, Error, Result};
use crate::model::{Change, Holder, Match, Name, Now, Party, PlayerId, Stage};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HostRequest {
    #[schema(value_type = Object, example = json!({"type": "start"}))]
    pub action: Value,
    /// Refuses the action unless the match is still at this version.
    pub version: Option<i64>,
}

/// A host's action on the table. The rest are the game's.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum TableAction {
    Start,
    Pause,
    Resume,
    Lock,
    Unlock,
    Rotate {
        rotate: bool,
    },
    /// Of a participant, or else of a seat.
    Rename {
        player: Option<PlayerId>,
        seat: Option<Seat>,
        name: Name,
    },
    Remove {
        player: PlayerId,
    },
    Move {
        player: PlayerId,
        seat: Seat,
    },
    Undo,
    PlayAgain,
    #[serde(other)]
    OfTheGame,
}

/// For the host alone.
#[derive(Serialize, ToSchema)]
pub struct HostView {
    #[serde(flatten)]
    pub shown: MatchView,
    #[schema(required)]
    pub answer: Option<String>,
    /// The game's host actions that are open now and need no arguments.
    #[schema(value_type = Vec<Object>)]
    pub host_actions: Vec<PublicJson>,
    /// What each seat can do. The host plays one by naming its `seat`.
    #[schema(value_type = Vec<Vec<Object>>)]
    pub seat_actions: Vec<Vec<PublicJson>>,
}

impl Matches<'_> {
    pub fn host_view(&self, current: &Match, caller: &Caller) -> Result<HostView> {
        require_host(current, caller)?;
        let (host_controls, to_act) = (current.position.host_controls(), current.to_act());
        let actions = |(seat, _)| {
            if to_act.contains(seat) { current.position.actions(seat) } else { Vec::new() }
        };
        Ok(HostView {
            shown: self.view(current, Some(&caller.player)),
            answer: host_controls.answer(),
            host_actions: if current.stage == Stage::Playing {
                host_controls.host_actions()
            } else {
                Vec::new()
            },
            seat_actions: current.table.holders().map(actions).collect(),
        })
    }

    pub async fn host_act(
        &self,
        seen: Arc<Match>,
        caller: &Caller,
        request: HostRequest,
    ) -> Result<Arc<Match>> {
        let HostRequest { action: given, version } = request;
        let malformed = |cause: &dyn std::fmt::Display| {
            Code::InvalidRequest.because(format!("`action` is not a host's action: {cause}."))
        };
        let action = match given {
            Value::Object(_) => {
                TableAction::deserialize(&given).map_err(|cause| malformed(&cause))?
            }
            _ => return Err(malformed(&"it must be an object with a `type`")),
        };
        let receipt = caller.receipt(&("host", seen.id, &given))?;
        let check = |current: &Match| {
            require_host(current, caller)
                .and_then(|()| require_live(current))
                .and_then(|()| require_version(current, version))
        };
        match action {
            TableAction::Undo => self.undo(seen.id, receipt, check).await,
            TableAction::PlayAgain => {
                require_host(&*self.load(seen.id).await?, caller)?;
                self.rematch(seen, caller).await
            }
            _ => {
                self.advance(seen, receipt, |current| {
                    check(current).and_then(|()| self.steer(current, &action, &given))
                })
                .await
            }
        }
    }

    fn steer(&self, current: &Match, action: &TableAction, given: &Value) -> Decision {
        let now = self.app.both_clocks();
        let mut next = current.successor(now);
        let party = next.table_mut().party.as_mut().expect("it has a host");
        let change = match *action {
            TableAction::Start if current.stage != Stage::Open => {
                return Err(Code::IllegalAction.because("The match has started already."));
            }
            TableAction::Start => {
                next.start(now);
                None
            }
            TableAction::Pause => party.paused_at.is_none().then(|| {
                party.paused_at = Some(now.play);
                Change::Paused
            }),
            TableAction::Resume => resume(&mut next, now),
            TableAction::Lock => {
                (!std::mem::replace(&mut party.locked, true)).then_some(Change::Locked)
            }
            TableAction::Unlock => std::mem::take(&mut party.locked).then_some(Change::Unlocked),
            TableAction::Rotate { rotate } => (std::mem::replace(&mut party.rotate, rotate)
                != rotate)
                .then_some(Change::RotationSet { rotate }),
            TableAction::Rename { player, seat, ref name } => {
                Some(rename(&mut next, player, seat, name)?)
            }
            TableAction::Remove { player } => {
                party.barred.push(player);
                Some(Change::Removed {
                    seat: next.table_mut().unseat(player).ok_or_else(not_seated)?,
                })
            }
            TableAction::Move { player, seat } => {
                require_seat(current, seat)?;
                next.table_mut().unseat(player).ok_or_else(not_seated)?;
                if !matches!(next.table.seats[seat.index()], Holder::Open | Holder::Team { .. }) {
                    return Err(
                        Code::MatchFull.because(format!("Seat {} is not open.", seat.index()))
                    );
                }
                next.table_mut().seat(player, seat);
                Some(Change::Moved { seat })
            }
            TableAction::Undo | TableAction::PlayAgain | TableAction::OfTheGame => {
                let events = self
                    .app
                    .draw(|chance| current.position.host_controls().decide_for_host(given, chance));
                if events.as_ref().err().is_none_or(|refusal| refusal.code != "malformed_action") {
                    require_started(current)?;
                }
                next.record(events.map_err(refused)?, now);
                // Between puzzles nobody is to act, and a host who goes on wants the clocks to run.
                if current.to_act().is_empty() && !next.to_act().is_empty() {
                    resume(&mut next, now)
                } else {
                    None
                }
            }
        };
        next.step.changes.extend(change);
        if next.step.changes.is_empty() && next.step.events.is_none() {
            Ok(None)
        } else {
            Draft::of(next)
        }
    }
}

/// The clocks go on from where they stood.
fn resume(next: &mut Match, now: Now) -> Option<Change> {
    let paused_at = party_of(next).paused_at.take()?;
    next.turn_began = next.turn_began + now.play.since(paused_at.max(next.turn_began));
    Some(Change::Resumed)
}

fn rename(
    next: &mut Match,
    player: Option<PlayerId>,
    seat: Option<Seat>,
    new: &Name,
) -> Result<Change> {
    let seat = match player {
        Some(player) => next.table.place_of(player).ok_or_else(not_seated)?,
        None => seat.ok_or_else(|| Code::InvalidRequest.because("Give `player` or `seat`."))?,
    };
    require_seat(next, seat)?;
    let creator = next.table.creator;
    match (
        player.or(next.table.seats[seat.index()].player()),
        &mut next.table_mut().seats[seat.index()],
    ) {
        (Some(player), _) => {
            let aliases = &mut party_of(next).aliases;
            aliases.retain(|(other, _)| *other != player);
            aliases.push((player, new.clone()));
        }
        (None, Holder::Team { name, .. } | Holder::Local { name, .. }) => *name = new.clone(),
        // Someone without a phone takes the seat.
        (None, holder @ Holder::Open) => *holder = Holder::Local { name: new.clone(), by: creator },
        _ => return Err(Code::IllegalAction.because("This seat cannot be renamed.")),
    }
    Ok(Change::Renamed { seat })
}

pub(super) fn party_of(next: &mut Match) -> &mut Party {
    next.table_mut().party.as_mut().expect("it has a host")
}

fn not_seated() -> Error {
    Code::IllegalAction.because("That player has no seat in this match.")
}

pub(super) fn require_host(current: &Match, caller: &Caller) -> Result<()> {
    match current.table.is_host(caller.player.id) {
        true => Ok(()),
        false => Err(Code::Forbidden
            .because("Only the host of a hosted match can do this.")
            .with_reason("host_only")),
    }
}
