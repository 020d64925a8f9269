//! From a version of a tournament and a request to the next version, or a refusal.

use std::sync::Arc;

use parlour_rules::Chance;

use super::command::{Actor, Command, HostCommand};
use super::draft::{Draft, Facts, Step};
use super::permissions::{self, HostRight};
use super::{entering, results, rounds, scoring};
use crate::model::tournament::{Ending, Order, Tournament};
use crate::model::{Decision, Error, MatchId, Now};

/// Pairing a round or drawing an opening can take some tenths of a second.
pub fn decide(
    current: &Tournament,
    actor: &Actor,
    command: &Command,
    facts: &Facts,
    now: Now,
    chance: &mut dyn Chance,
) -> Result<Decision<Step>, Error> {
    let mut draft = Draft { next: current.clone(), opened: Vec::new(), now, chance };
    // Results come first, so that the command meets things as they stand.
    facts.reports.iter().for_each(|report| scoring::count(&mut draft, report));
    scoring::conclude(&mut draft);
    match (command, actor) {
        (Command::Join(request), Actor::Player(player)) => {
            entering::join(&mut draft, player, request.name.as_ref())?
        }
        (Command::Leave, Actor::Player(player)) => entering::leave(&mut draft, player.id)?,
        (Command::Host(command), Actor::Player(player)) => {
            permissions::require_host(current, player.id)?;
            if !is_done_already(&draft.next, command) {
                permissions::check(&draft.next, HostRight::to_give(command))?;
                obey(&mut draft, command, facts)?;
            }
        }
        (Command::Host(HostCommand::End), Actor::Operator)
            if !draft.next.progress.stage.is_live() => {}
        (Command::Host(HostCommand::End), Actor::Operator) => {
            rounds::end(&mut draft, Ending::Operator)
        }
        (_, Actor::Operator) => return Err(permissions::host_only()),
        (&Command::Ordered(version), Actor::Server) if version == current.version => {
            // Unless this very step has given a new order.
            draft.next.progress.owes_orders &= orders(&draft.next) != orders(current);
        }
        _ => {}
    }
    let is_idle = current.idle_at().is_some_and(|at| at <= now.play);
    rounds::carry_on(&mut draft, is_idle && matches!(command, Command::Wait))?;

    let Draft { mut next, opened, .. } = draft;
    let is_same = next.progress == current.progress
        && next.entrants == current.entrants
        && next.rounds == current.rounds;
    if is_same && facts.reports.is_empty() {
        return Ok(Decision::Unchanged);
    }
    (next.version, next.progress.changed_at) = (current.version + 1, now.play);
    let counted = facts.reports.iter().map(|report| report.slot).collect();
    Ok(Decision::Step(Step { next: Arc::new(next), opened, counted }))
}

/// What each match in play must be told, while the tournament owes orders.
pub fn orders(current: &Tournament) -> Vec<(MatchId, Order)> {
    let pauses = current.progress.pauses;
    let live = current.pairings().iter().filter_map(|pairing| pairing.latest.zip(pairing.live));
    let orders = live.map(|(id, live)| (id, Order { pauses, stop: live.stop }));
    orders.filter(|(_, order)| order.pauses > 0 || order.stop.is_some()).collect()
}

/// A second press, or one that was meant for a round that has gone.
fn is_done_already(current: &Tournament, command: &HostCommand) -> bool {
    let is_over = !current.progress.stage.is_live();
    match *command {
        HostCommand::NextRound { round } | HostCommand::Forfeit { round, .. } => {
            round.is_some_and(|round| round < current.rounds.len() || is_over)
        }
        HostCommand::End => current.progress.ending == Some(Ending::Host),
        _ => false,
    }
}

fn obey(draft: &mut Draft, command: &HostCommand, facts: &Facts) -> Result<(), Error> {
    match command {
        HostCommand::Start => rounds::start(draft, &facts.ratings)?,
        HostCommand::NextRound { .. } => rounds::open_for_host(draft)?,
        HostCommand::Pause => rounds::set_paused(draft, true),
        HostCommand::Resume => rounds::set_paused(draft, false),
        HostCommand::End => rounds::end(draft, Ending::Host),
        HostCommand::SetLastRound { last } => draft.next.progress.is_last_round = *last,
        HostCommand::Lock => draft.next.progress.locked = true,
        HostCommand::Unlock => draft.next.progress.locked = false,
        HostCommand::SetAdvance { advance } => draft.next.progress.advance = *advance,
        HostCommand::SetRounds { rounds } => rounds::set_count(draft, *rounds)?,
        HostCommand::AddComputer { level, name } => entering::add_computer(draft, *level, name)?,
        HostCommand::AddPerson { name } => entering::add_person(draft, name)?,
        HostCommand::Admit { entrant } => entering::admit(draft, draft.find(entrant)?)?,
        HostCommand::Remove { entrant } => entering::remove(draft, draft.find(entrant)?),
        HostCommand::Rename { entrant, name } => {
            entering::rename(draft, draft.find(entrant)?, name)?
        }
        HostCommand::SitOut { entrant } => entering::sit(draft, draft.find(entrant)?, true)?,
        HostCommand::SitIn { entrant } => entering::sit(draft, draft.find(entrant)?, false)?,
        HostCommand::Forfeit { entrant, .. } => results::forfeit(draft, draft.find(entrant)?)?,
        &HostCommand::SetResult { round, board, points, forfeit } => {
            results::set(draft, (round, board), points, forfeit)?
        }
    }
    Ok(())
}
