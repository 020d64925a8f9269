//! Coming and going. `at` is always a place in the list of entrants.

use std::collections::HashSet;

use parlour_engines::Level;

use super::draft::Draft;
use super::permissions;
use crate::model::causes::TournamentCause;
use crate::model::tournament::EntrantStatus::{Absent, Active, Left, Removed, Waiting};
use crate::model::tournament::{Entrant, EntrantKind, Entry, Format, Tournament};
use crate::model::{Code, Error, Name, Player, PlayerId, Stage};

pub const MOST_ENTRANTS: usize = 256;
pub const MOST_IN_ROUND_ROBIN: usize = 32;
/// Those who wait for the host or were turned away, and so are in no standings.
const MOST_OUTSIDE: usize = 256;
const ABSENCES_THAT_WITHDRAW: usize = 2;

pub fn most_entrants(format: Format) -> usize {
    if format == Format::RoundRobin { MOST_IN_ROUND_ROBIN } else { MOST_ENTRANTS }
}

pub(super) fn join(draft: &mut Draft, player: &Player, name: Option<&Name>) -> Result<(), Error> {
    let (stage, locked) = (draft.next.progress.stage, draft.next.progress.locked);
    let must_wait = locked && draft.next.host != Some(player.id);
    let Some(at) = place_of(draft, player.id) else {
        require_room(&draft.next)?;
        if must_wait && count_outside(&draft.next) >= MOST_OUTSIDE {
            return Err(Code::MatchFull.because(TournamentCause::TooManyWaiting));
        }
        let at = add(draft, name.unwrap_or(&player.name), EntrantKind::Player);
        draft.entrants()[at].player = Some(player.clone());
        return if must_wait { Ok(()) } else { let_in(draft, at) };
    };
    let entry = draft.next.entrants[at].entry;
    if let Some(name) = name.filter(|_| stage == Stage::Open && !entry.is_named_by_host) {
        draft.entrants()[at].name = told_apart(&draft.next, name, Some(at));
    }
    match entry.status {
        Active => {}
        _ if !stage.is_live() => return Err(permissions::over()),
        Removed => return Err(Code::Forbidden.because(TournamentCause::Removed)),
        _ if must_wait || is_absentee(&draft.next, &entry) => draft.entry(at).status = Waiting,
        _ => let_in(draft, at)?,
    }
    Ok(())
}

pub(super) fn leave(draft: &mut Draft, player: PlayerId) -> Result<(), Error> {
    if !draft.next.progress.stage.is_live() {
        return Err(permissions::over());
    }
    match place_of(draft, player) {
        Some(at) => withdraw(draft, at),
        // Before the start, leaving leaves no trace, so this may be a second press.
        None if draft.next.progress.stage == Stage::Open => {}
        None => return Err(Code::Forbidden.because(TournamentCause::NotEntered)),
    }
    Ok(())
}

pub(super) fn add_computer(
    draft: &mut Draft,
    level: Option<Level>,
    name: &Option<Name>,
) -> Result<(), Error> {
    let level = level.unwrap_or(Level::MIDDLE);
    // With the number last, the name would end in what looks like a score.
    let called = |number| {
        let computer = Name::stored("Computer".to_owned()).numbered(number);
        Name::stored(format!("{computer} (level {})", level.number()))
    };
    let usual = first_free(&draft.next, None, called);
    let at = add(draft, name.as_ref().unwrap_or(&usual), EntrantKind::Computer);
    draft.entry(at).level = Some(level);
    let_in(draft, at)
}

pub(super) fn add_person(draft: &mut Draft, name: &Name) -> Result<(), Error> {
    let at = add(draft, name, EntrantKind::RealBoard);
    let_in(draft, at)
}

pub(super) fn admit(draft: &mut Draft, at: usize) -> Result<(), Error> {
    let entrant = &draft.next.entrants[at];
    if is_gone(entrant) {
        return Err(Error::player_gone());
    }
    if !entrant.is_active() {
        draft.entry(at).forgiven_rounds = draft.next.rounds.len();
        let_in(draft, at)?;
    }
    Ok(())
}

pub(super) fn remove(draft: &mut Draft, at: usize) {
    let entrant = &draft.next.entrants[at];
    // A player is remembered, so that they cannot walk back in.
    let is_remembered = entrant.player.is_some()
        && (!entrant.is_active() || count_outside(&draft.next) < MOST_OUTSIDE);
    if entrant.entry.seed.is_some() || is_remembered {
        (draft.entry(at).status, draft.entry(at).sits_out) = (Removed, false);
    } else {
        draft.entrants().remove(at);
    }
}

pub(super) fn rename(draft: &mut Draft, at: usize, name: &Name) -> Result<(), Error> {
    if let Some(other) = draft.bearer(name).filter(|&other| other != at) {
        let cause =
            TournamentCause::NameTaken { name: draft.next.entrants[other].name.to_string() };
        return Err(Code::NameTaken.because(cause).in_field("action.name"));
    }
    draft.entrants()[at].name = name.clone();
    draft.entry(at).is_named_by_host = true;
    Ok(())
}

pub(super) fn sit(draft: &mut Draft, at: usize, sits_out: bool) -> Result<(), Error> {
    let entrant = &draft.next.entrants[at];
    if !entrant.is_active() {
        let cause = TournamentCause::EntrantOut { name: entrant.name.to_string() };
        return Err(Code::IllegalAction.because(cause));
    }
    draft.entry(at).sits_out = sits_out;
    Ok(())
}

/// Withdraws players who were deleted or banned.
pub(super) fn drop_gone(draft: &mut Draft) {
    for at in (0..draft.next.entrants.len()).rev() {
        if is_gone(&draft.next.entrants[at]) {
            withdraw(draft, at);
        }
    }
}

/// It follows from the results, so a correction that takes an absence back also brings them back.
pub(super) fn review_absences(draft: &mut Draft) {
    let pairings = draft.next.rounds.iter().flat_map(|round| &round.pairings);
    let absent = pairings.flat_map(|it| it.seeds().zip(it.absent()).filter(|(_, is)| *is));
    let ever_absent: HashSet<_> = absent.map(|(seed, _)| seed).collect();
    for at in 0..draft.next.entrants.len() {
        let entry = draft.next.entrants[at].entry;
        let is_absentee = entry.seed.is_some_and(|seed| ever_absent.contains(&seed))
            && is_absentee(&draft.next, &entry);
        match (entry.status, is_absentee) {
            (Active, true) => *draft.entry(at) = Entry { status: Absent, sits_out: false, ..entry },
            (Absent, false) => draft.entry(at).status = Active,
            _ => {}
        }
    }
}

/// Whether the field can take one more.
pub fn require_room(current: &Tournament) -> Result<(), Error> {
    let max = most_entrants(current.terms.format);
    if !current.progress.stage.is_live() {
        Err(permissions::over())
    } else if current.field().len() >= max {
        Err(Code::MatchFull.because(TournamentCause::TournamentFull { max }))
    } else if needs_a_bye(current) && last_bye(current).is_none() {
        Err(Code::MatchFull.because(TournamentCause::BracketClosed))
    } else {
        Ok(())
    }
}

/// Adds someone who is waiting.
fn add(draft: &mut Draft, name: &Name, kind: EntrantKind) -> usize {
    draft.next.progress.issued += 1;
    let (id, name) = (draft.next.progress.issued, told_apart(&draft.next, name, None));
    let entry = Entry {
        kind,
        level: None,
        status: Waiting,
        seed: None,
        sits_out: false,
        forgiven_rounds: 0,
        is_named_by_host: false,
    };
    draft.entrants().push(Entrant { id, name, player: None, entry });
    draft.next.entrants.len() - 1
}

fn let_in(draft: &mut Draft, at: usize) -> Result<(), Error> {
    if !draft.next.entrants[at].is_in_field() {
        require_room(&draft.next)?;
        if draft.next.progress.stage == Stage::Playing {
            let seed = draft.next.field().len();
            draft.entry(at).seed = Some(seed);
            if let Some(board) = last_bye(&draft.next).filter(|_| needs_a_bye(&draft.next)) {
                draft.pairing(board).second = Some(seed);
            }
        }
    }
    draft.entry(at).status = Active;
    Ok(())
}

fn withdraw(draft: &mut Draft, at: usize) {
    let entry = draft.next.entrants[at].entry;
    match (entry.status, entry.seed) {
        (Removed, _) => {}
        (_, Some(_)) => *draft.entry(at) = Entry { status: Left, sits_out: false, ..entry },
        (_, None) => _ = draft.entrants().remove(at),
    }
}

fn needs_a_bye(current: &Tournament) -> bool {
    current.terms.format == Format::Knockout && !current.rounds.is_empty()
}

/// The board of the lowest seed with a bye. In a knockout only the first round has any.
fn last_bye(current: &Tournament) -> Option<usize> {
    let byes = current.pairings().iter().enumerate().filter(|(_, it)| it.second.is_none());
    byes.max_by_key(|(_, pairing)| pairing.first).map(|(board, _)| board)
}

fn is_absentee(current: &Tournament, entry: &Entry) -> bool {
    let pairings = current.rounds[entry.forgiven_rounds..].iter().flat_map(|it| &it.pairings);
    let missed = pairings.filter_map(|it| Some(it.absent()[it.side_of(entry.seed?)?]));
    missed.filter(|&is_missed| is_missed).count() >= ABSENCES_THAT_WITHDRAW
}

fn is_gone(entrant: &Entrant) -> bool {
    entrant.entry.kind == EntrantKind::Player && entrant.player.is_none()
}

fn count_outside(current: &Tournament) -> usize {
    current.entrants.iter().filter(|one| !one.is_in_field()).count()
}

fn place_of(draft: &Draft, player: PlayerId) -> Option<usize> {
    let id = draft.next.entrant_of(player)?.id;
    draft.next.entrants.iter().position(|one| one.id == id)
}

/// Whoever had a name first keeps it. `owner` is the entrant who wants this one.
fn told_apart(current: &Tournament, name: &Name, owner: Option<usize>) -> Name {
    first_free(current, owner, |number| name.numbered(number))
}

fn first_free(current: &Tournament, owner: Option<usize>, called: impl Fn(u32) -> Name) -> Name {
    let others = current.entrants.iter().enumerate().filter(|&(at, _)| Some(at) != owner);
    let taken: HashSet<String> = others.map(|(_, one)| one.name.key()).collect();
    (1..).map(called).find(|name| !taken.contains(&name.key())).expect("numbers without end")
}
