//! Opening a pairing's next match, at an ordinary table.

use std::sync::Arc;

use parlour_engines::Level;
use parlour_rules::{Chance, Setup};
use serde_json::Value;

use super::draft::Draft;
use crate::model::tournament::{Entrant, Live, Slot, Terms, TournamentPart};
use crate::model::{Error, Holder, MatchId, Now, PlayerId, Table};
use crate::table::{self, Context, Facts, Halt, Opened, Plan};

/// Does nothing unless both entrants can take a seat, since a real board has no match.
pub(super) fn open_match(draft: &mut Draft, board: usize) -> Result<(), Error> {
    let (terms, pairing) = (draft.next.terms.clone(), draft.next.pairings()[board].clone());
    let (played, starter) = (pairing.tally.matches(), pairing.tally.matches() as usize % 2);
    let mut entrants: Vec<Entrant> = pairing.seeds().map(|it| draft.seeded(it).clone()).collect();
    entrants.rotate_left(starter);
    let seats: Option<Vec<Holder>> = entrants.iter().map(Entrant::holder).collect();
    let Some((seats, host)) = seats.zip(draft.next.host) else { return Ok(()) };

    let name_at = |seat: usize| {
        let Entrant { name, player, .. } = &entrants[seat];
        player.as_ref().is_none_or(|player| player.name != *name).then(|| name.clone())
    };
    let part = TournamentPart {
        id: draft.next.id,
        slot: Slot { round: draft.next.rounds.len() - 1, board, number: pairing.opened },
        names: [0, 1].map(name_at),
        pauses: draft.next.progress.pauses,
        paused_at: None,
    };
    let mut plan = plan(&terms, host, seats);
    (plan.table.opening, plan.table.tournament) = (opening_after(draft, played), Some(part));
    plan.people = entrants.into_iter().filter_map(|entrant| entrant.player).collect();
    let opened = open(&plan, draft.now, draft.chance)?;

    let pairing = draft.pairing(board);
    (pairing.opened, pairing.latest) = (pairing.opened + 1, Some(opened.first.id));
    pairing.live = Some(Live { starter, stop: None, counts: true });
    pairing.next_match_at = None;
    draft.opened.push(opened);
    Ok(())
}

/// Lets the table judge the options and the clock now, so that no round can fail on them.
pub(super) fn try_out(
    terms: &Terms,
    host: PlayerId,
    now: Now,
    chance: &mut dyn Chance,
) -> Result<(), Error> {
    let seats = vec![Holder::Computer { level: Level::MIDDLE }; 2];
    open(&plan(terms, host, seats), now, chance).map(drop)
}

pub(super) fn draw_opening(
    terms: &Terms,
    avoid: &[Vec<Value>],
    chance: &mut dyn Chance,
) -> Option<Vec<Value>> {
    let start = terms.rules.begin(&terms.options, &Setup::new(2), chance).ok()?;
    parlour_engines::level_opening(terms.rules.id, &start, avoid, chance)
}

/// Every board of a round has the same openings. A knockout's extra pair has one of its own.
fn opening_after(draft: &mut Draft, played: u32) -> Vec<Value> {
    let terms = draft.next.terms.clone();
    let Some(spare) = &terms.spare_opening else { return Vec::new() };
    let usual = terms.matches_per_pairing;
    let index = if played < usual { played / 2 } else { usual.div_ceil(2) } as usize;
    let round = draft.next.rounds.last_mut().expect("a round with this pairing");
    while round.openings.len() <= index {
        let drawn = draw_opening(&terms, &round.openings, draft.chance);
        Arc::make_mut(round).openings.push(drawn.unwrap_or_else(|| spare.clone()));
    }
    round.openings[index].clone()
}

fn plan(terms: &Terms, host: PlayerId, seats: Vec<Holder>) -> Plan {
    let table =
        Table { turn_seconds: terms.turn_seconds, clock: terms.clock, ..Table::new(host, seats) };
    Plan::new(terms.rules, terms.options.clone(), table, Vec::new())
}

fn open(plan: &Plan, now: Now, chance: &mut dyn Chance) -> Result<Opened, Error> {
    let context = Context { now, chance, facts: &Facts::default() };
    table::open(plan, MatchId::new(now.wall), context).map_err(|halt| match halt {
        Halt::Refused(refusal) => refusal,
        Halt::Needs(lookup) => unreachable!("a board game needs no {lookup:?}"),
    })
}
