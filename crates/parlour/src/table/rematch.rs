//! The same people again. Nobody is seated in a rematch, or dealt from in it, unasked.

use serde_json::Value;

use super::dealing::supply_after;
use super::draft::Draft;
use super::open::Plan;
use super::seating::forget_wins_of_open_seats;
use crate::model::{Change, Error, Holder, Match, MatchId, Party, PlayerId, Stage, Table};

/// Whether a match may be dealt from someone's private pack.
#[derive(Debug, PartialEq, Eq)]
pub enum PackConsent {
    Given,
    /// The match cannot start until the pack's owner has accepted it.
    Awaited,
    Missing,
}

/// What the match that already follows means to someone who asks for a rematch.
pub enum Sequel {
    /// It is the rematch.
    Stands,
    /// It was never played, so a new one may be offered in its place.
    Withdrawn,
    /// It was cancelled after its people had moved on to it, so the request is for it.
    TakesOver,
}

impl Sequel {
    pub fn judge(sequel: &Match, asker: PlayerId) -> Sequel {
        let table = &sequel.table;
        let was_played = table.offered_after.is_none() && !table.seats_of(asker).is_empty();
        match sequel.stage {
            Stage::Cancelled if was_played || table.party.is_some() => Sequel::TakesOver,
            Stage::Cancelled => Sequel::Withdrawn,
            _ => Sequel::Stands,
        }
    }
}

/// `options` are those that `current` was made with, and `gone` those of its participants who have
/// been deleted or banned.
pub fn rematch_plan(
    current: &Match,
    asker: PlayerId,
    options: Value,
    gone: &[PlayerId],
) -> Result<Plan, Error> {
    let earlier = &current.table;
    let mut table = Table {
        turn_seconds: earlier.turn_seconds,
        clock: earlier.clock,
        opening: earlier.opening.clone(),
        namesakes: earlier.namesakes.clone(),
        series: current.series(),
        supply: supply_after(current),
        ..Table::new(asker, earlier.seats.clone())
    };
    for holder in &mut table.seats {
        match holder {
            Holder::Vacated { .. } => *holder = Holder::Open,
            Holder::Team { members, .. } => members.retain(|member| !gone.contains(member)),
            _ => {}
        }
    }
    match &earlier.party {
        Some(party) => {
            table.listed = earlier.listed;
            keep_party(&mut table, party, gone)
        }
        None => {
            table.offered_after = Some(current.id);
            invite_back(&mut table, gone)?
        }
    }
    forget_wins_of_open_seats(&mut table);
    let people = table.participants().into_iter().filter_map(|id| current.person(id).cloned());
    let (people, options) = (people.collect(), current.position.rematch_options(options));
    let plan = Plan::new(current.rules, options, table, people);
    Ok(Plan { code: current.code.clone(), is_rematch: true, ..plan })
}

/// A party stays as it sits, and waits for its host.
fn keep_party(table: &mut Table, party: &Party, gone: &[PlayerId]) {
    let mut party =
        Party { paused_at: None, held: false, wrong_solves: Vec::new(), ..party.clone() };
    party.hosts.retain(|host| !gone.contains(host));
    table.creator = party.hosts.first().copied().unwrap_or(table.creator);
    for holder in &mut table.seats {
        match holder {
            Holder::Local { by, .. } => *by = table.creator,
            Holder::Player { player } | Holder::Invited { player } if gone.contains(player) => {
                *holder = Holder::Open
            }
            _ => {}
        }
    }
    table.party = Some(party);
}

/// The second seat now starts. Every seat but the asker's is kept until its people accept.
fn invite_back(table: &mut Table, gone: &[PlayerId]) -> Result<(), Error> {
    if table.seats.iter().flat_map(Holder::people).any(|player| gone.contains(player)) {
        return Err(Error::player_gone());
    }
    table.seats.rotate_left(1);
    table.series.iter_mut().for_each(|series| series.wins.rotate_left(1));
    for holder in &mut table.seats {
        holder.set_kept(!holder.people().contains(&table.creator));
    }
    Ok(())
}

pub fn pack_consent(table: &Table, owner: PlayerId) -> PackConsent {
    // Any member accepts for a team, so a seat in one is not enough.
    let must_accept = table.seats.iter().any(|it| it.is_kept_for(owner) && !it.is_team());
    if owner == table.creator {
        PackConsent::Given
    } else if must_accept && table.offered_after.is_some() {
        PackConsent::Awaited
    } else {
        PackConsent::Missing
    }
}

/// A party's room code passes to the match that follows.
pub(super) fn link(draft: &mut Draft, sequel: MatchId) {
    draft.next.code = None;
    draft.table().rematch = Some(sequel);
    draft.note(Change::Rematch { id: sequel });
}

pub(super) fn forget(draft: &mut Draft, sequel: MatchId) {
    if draft.next.table.rematch == Some(sequel) {
        draft.table().rematch = None;
        draft.note(Change::RematchWithdrawn);
    }
}
