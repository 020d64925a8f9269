//! From a version of a match and a request to the next version, or a refusal.

use std::sync::Arc;

use super::command::{Actor, Command, Request};
use super::context::{Context, Halt};
use super::draft::Draft;
use super::permissions::{Right, check};
use super::{
    attempt, dealing, duties, expulsion, hosting, names, offers, order, play, rematch, room,
    seating,
};
use crate::model::causes::TableCause;
use crate::model::{Code, Decision, Error, MOST_STEPS, Match, OfferKind, Stage};

/// From here on only hosts may fill steps with anything but play. The rest is more than any board
/// needs, so no flood of offers or names can use up the steps of a match that someone is losing.
const LAST_STEP_FOR_TALK: i64 = MOST_STEPS - 1000;
/// Room for a rematch after the longest match.
const LAST_STEP_AFTER_THE_END: i64 = MOST_STEPS + 100;

pub fn decide(
    current: &Match,
    request: Request,
    context: Context,
) -> Result<Decision<Arc<Match>>, Halt> {
    let mut draft = Draft::after(current, context);
    if let Some(duty) = current.overdue(draft.now.play) {
        duties::carry_out(&mut draft, duty)?;
        dealing::settle(&mut draft, &current.position)?;
        return Ok(Decision::Overdue(Arc::new(draft.next)));
    }
    let Request { actor, command, version } = request;
    let reworded = reworded(current, command);
    let command = reworded.as_ref().unwrap_or(command);
    check_form(current, actor, command)?;
    if is_granted_already(current, actor, command) {
        return Ok(Decision::Unchanged);
    }
    if matches!(command, Command::Play { .. }) && attempt::catch_up(&mut draft)? {
        return Ok(Decision::Overdue(Arc::new(draft.next)));
    }
    check(current, actor, Right::to_give(command, current), version)?;
    obey(&mut draft, actor, command)?;
    dealing::settle(&mut draft, &current.position)?;
    match (draft.is_empty(), is_beyond_limit(current, actor, command, &draft.next)) {
        (true, _) => Ok(Decision::Unchanged),
        (false, false) => Ok(Decision::Step(Arc::new(draft.next))),
        // The new name still shows whenever the match is read.
        (false, true) if matches!(command, Command::Rename(_)) => Ok(Decision::Unchanged),
        (false, true) => Err(Code::IllegalAction.because(TableCause::TooManySteps).into()),
    }
}

/// What a command means at this table, where that is another command.
fn reworded(current: &Match, command: &Command) -> Option<Command> {
    match command {
        Command::Play { action, .. }
            if current.table.party.is_some()
                && current.position.host_controls().is_reserved_for_host(action) =>
        {
            Some(Command::Direct(action.clone()))
        }
        // Before the start, nobody has anything to lose.
        Command::Offer(OfferKind::Cancel) if current.stage == Stage::Open => Some(Command::Cancel),
        _ => None,
    }
}

/// What is wrong with a request at any stage, and so is told first.
fn check_form(current: &Match, actor: Actor, command: &Command) -> Result<(), Error> {
    match command {
        Command::Join { seat: Some(seat) } => seating::require_seat(current, *seat),
        Command::Play { action, seat } => {
            current.rules.judge_form(action).map_err(|it| Code::InvalidRequest.because(it))?;
            play::seats_to_play(current, actor, *seat).map(drop)
        }
        Command::Resign { seat } => play::seats_to_play(current, actor, *seat).map(drop),
        Command::Forfeit { seat, .. } => play::seat_to_forfeit(current, actor, *seat).map(drop),
        Command::Direct(action) => hosting::check_form(current, actor, action),
        _ => Ok(()),
    }
}

/// Joining again gives the same seat, whatever has happened since.
fn is_granted_already(current: &Match, actor: Actor, command: &Command) -> bool {
    let (Actor::Player(player), Command::Join { .. }) = (actor, command) else { return false };
    current.table.own_seat(player.id).is_some()
}

fn obey(draft: &mut Draft, actor: Actor, command: &Command) -> Result<(), Halt> {
    match (command, actor) {
        (Command::Play { action, seat }, _) => play::act(draft, actor, action, *seat)?,
        (Command::Resign { seat }, _) => play::resign(draft, actor, *seat)?,
        (Command::Forfeit { seat, cause }, _) => play::forfeit(draft, actor, *seat, *cause)?,
        (Command::Join { seat }, Actor::Player(player)) => seating::join(draft, player, *seat)?,
        (Command::Decline, Actor::Player(player)) => seating::decline(draft, player.id),
        (Command::Leave, Actor::Player(player)) => seating::leave(draft, player.id)?,
        (Command::Cancel, Actor::Player(player)) => offers::cancel(draft, player.id)?,
        (Command::Cancel, _) => seating::call_off(draft, None),
        (Command::Offer(kind), Actor::Player(player)) => offers::offer(draft, player.id, *kind)?,
        (Command::DropOffer(kind), Actor::Player(player)) => offers::drop(draft, player.id, *kind),
        (Command::Rematch(sequel), _) => rematch::link(draft, *sequel),
        (Command::ForgetRematch(sequel), _) => rematch::forget(draft, *sequel),
        (Command::Host(command), _) => hosting::obey(draft, command)?,
        (Command::Direct(action), _) => hosting::direct(draft, action)?,
        (Command::BecomeHost { invited_by }, Actor::Player(player)) => {
            room::add_host(draft, player, *invited_by)?
        }
        (Command::Rename(player), _) => names::refresh(draft, player),
        (Command::DropEntrantName(player), _) => names::drop_entrant_name(draft, *player),
        (Command::Unlist, _) => seating::unlist(draft),
        (Command::Expel(player), _) => expulsion::expel(draft, *player)?,
        (Command::Follow(cue), _) => attempt::follow(draft, *cue),
        (Command::HandOver(player), _) => attempt::hand_over(draft, player),
        (Command::Heed(order), _) => order::heed(draft, *order)?,
        // The permissions give the rest of the players' commands to players alone.
        (Command::Wait, _) | (_, Actor::Computer(_) | Actor::Operator | Actor::Server) => {}
    }
    Ok(())
}

fn is_beyond_limit(current: &Match, actor: Actor, command: &Command, next: &Match) -> bool {
    let is_talk = next.step.events.is_none() && next.stage == current.stage;
    match actor {
        _ if !is_talk || next.version <= LAST_STEP_FOR_TALK => false,
        Actor::Player(_) if !current.stage.is_live() => next.version > LAST_STEP_AFTER_THE_END,
        Actor::Player(player) => !current.table.is_host(player.id),
        _ => matches!(command, Command::Rename(_)),
    }
}
