//! What a host does to the course of play. Each command is a step in the history.

use serde_json::Value;

use super::command::{Actor, HostCommand};
use super::context::Halt;
use super::draft::{Draft, refused};
use super::{rewind, room};
use crate::model::causes::TableCause;
use crate::model::{Change, Code, Error, Match};

pub(super) fn obey(draft: &mut Draft, command: &HostCommand) -> Result<(), Halt> {
    match *command {
        HostCommand::Start => start(draft)?,
        HostCommand::Pause { hold } => {
            if pause(draft, hold) {
                draft.note(Change::Paused);
            }
        }
        HostCommand::Resume => draft.resume(),
        HostCommand::Undo { hold } => undo(draft, hold)?,
        HostCommand::Lock => room::set_locked(draft, true),
        HostCommand::Unlock => room::set_locked(draft, false),
        HostCommand::Rotate { rotate } => room::set_rotation(draft, rotate),
        HostCommand::Rename { player, seat, ref name } => room::rename(draft, player, seat, name)?,
        HostCommand::Move { player, seat } => room::move_to(draft, player, seat)?,
        HostCommand::Bar { player } | HostCommand::Remove { player } => room::bar(draft, player)?,
        HostCommand::Readmit { player } => room::readmit(draft, player),
        HostCommand::RevokeHost { player } => room::revoke_host(draft, player)?,
        HostCommand::AddSeat(ref seat) => room::add_seat(draft, seat)?,
        HostCommand::DeleteSeat { seat } => room::delete_seat(draft, seat)?,
        // The first is asked for as a rematch, and `Command::of_host` hands the second to the game.
        HostCommand::PlayAgain | HostCommand::Unknown => {}
    }
    Ok(())
}

/// Refuses what the game does not know as a host's action. Others hear only that they are no host.
pub(super) fn check_form(current: &Match, actor: Actor, action: &Value) -> Result<(), Error> {
    if matches!(actor, Actor::Player(player) if current.table.is_host(player.id)) {
        current.position.host_controls().judge_host_form(action).map_err(refused)?;
    }
    Ok(())
}

/// One of the game's own host actions.
pub(super) fn direct(draft: &mut Draft, action: &Value) -> Result<(), Error> {
    let events = draft.next.position.host_controls().judge_for_host(action, draft.chance);
    let events = events.map_err(refused)?;
    let ends_a_hold = draft.next.table.is_held() && !events.are_corrections();
    let was_between_puzzles = draft.next.to_act().is_empty();
    draft.advance(events);
    // Between puzzles nobody is to act, and a host who goes on wants the clocks to run.
    if ends_a_hold || (was_between_puzzles && !draft.next.to_act().is_empty()) {
        draft.resume();
    }
    Ok(())
}

fn start(draft: &mut Draft) -> Result<(), Halt> {
    draft.start()?;
    if draft.next.table.is_held() {
        draft.resume();
    }
    Ok(())
}

/// Returns whether anything changed. A hold lasts until play resumes, even through a plain pause.
fn pause(draft: &mut Draft, hold: bool) -> bool {
    let now = draft.now.play;
    let party = draft.party();
    let before = (party.paused_at.is_some(), party.held);
    party.paused_at.get_or_insert(now);
    party.held |= hold;
    before != (true, party.held)
}

/// It leaves the table as it is, and the clocks paused.
fn undo(draft: &mut Draft, hold: bool) -> Result<(), Halt> {
    let nothing = || Code::IllegalAction.because(TableCause::NothingToUndo);
    let to = rewind::go_back(draft, 1)?.ok_or_else(nothing)?;
    pause(draft, hold);
    draft.note(Change::Undone { to: Some(to) });
    Ok(())
}
