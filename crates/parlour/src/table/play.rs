//! Acting and resigning.

use parlour_rules::{Events, Input, Seat, Seats};
use serde_json::Value;

use super::command::Actor;
use super::draft::Draft;
use super::permissions::{Right, check};
use super::roles::spoken_for;
use super::seating::require_seat;
use crate::model::causes::{MatchCause, RulesCause, TableCause};
use crate::model::{Change, Code, Error, Forfeit, ForfeitCause, Match, Player, WrongSolve};

/// They are stored in the table, which every load of the match reads.
const MOST_WRONG_SOLVES: usize = 100;
/// In characters: the longest answer, with a space after every tile.
const LONGEST_KEPT: usize = 240;

pub(super) fn act(
    draft: &mut Draft,
    actor: Actor,
    action: &Value,
    named: Option<Seat>,
) -> Result<(), Error> {
    let current = &draft.next;
    let mine = seats_to_play(current, actor, named)?;
    let open = match actor {
        Actor::Player(player) if !current.table.is_host(player.id) => {
            current.playable_by(player.id)
        }
        Actor::Computer(_) if current.table.paused_at().is_some() => Seats::NONE,
        _ => current.to_act(),
    };
    let seat = mine.among(open).first().ok_or_else(|| not_your_turn(current, mine))?;
    let is_race = current.turn().is_some_and(|turn| turn.is_race);

    draft.next.moves += 1;
    draft.next.acted = draft.next.acted.with(seat);
    if let Actor::Player(player) = actor {
        let table = &draft.next.table;
        let offers = table.offers.after_move(table.seats_of(player.id).with(seat));
        // Most moves leave the table, and so its stored form, alone.
        if offers != table.offers {
            draft.table().offers = offers;
        }
    }
    let answer =
        draft.next.table.party.as_ref().and_then(|_| draft.next.position.host_controls().answer());
    draft.put(Input::Act(seat, action))?;
    answer.into_iter().for_each(|answer| note_wrong_solve(draft, actor, seat, answer));
    if let (Some(clock), Some(left)) = (draft.next.table.clock, &mut draft.next.step.time_left) {
        left[seat.index()] += clock.increment_ms();
    }
    // Whoever buzzes for a team gives its answer.
    if let (true, Actor::Player(player)) = (is_race, actor) {
        draft.give_team_turn(seat, Some(player.id));
    }
    // Only a host can have got this far in a hold.
    if draft.next.table.is_held() {
        draft.resume();
    }
    Ok(())
}

/// Keeps it for a party's host, if the step is one.
fn note_wrong_solve(draft: &mut Draft, actor: Actor, seat: Seat, answer: String) {
    let typed = draft.next.step.events.as_ref().and_then(Events::wrong_solve);
    let Some(text) = typed.map(|text| text.chars().take(LONGEST_KEPT).collect()) else { return };
    let player = match actor {
        Actor::Player(player) if draft.next.table.holder(seat).seats(player.id) => Some(player.id),
        _ => None,
    };
    let kept = &mut draft.party().wrong_solves;
    kept.push(WrongSolve { player, seat, text, answer });
    kept.drain(..kept.len().saturating_sub(MOST_WRONG_SOLVES));
}

pub(super) fn resign(draft: &mut Draft, actor: Actor, named: Option<Seat>) -> Result<(), Error> {
    let current = &draft.next;
    let mut mine = seats_to_play(current, actor, named)?;
    if let Actor::Player(player) = actor
        && !current.table.is_host(player.id)
    {
        mine = mine.among(spoken_for(&current.table, player.id));
    }
    // At a shared device, it is the player to move who gives up.
    let still_in = mine.except(current.position.dropped_out());
    let seat = mine.among(current.to_act()).first().or(still_in.first()).or(mine.first());
    resign_seat(draft, seat.ok_or_else(no_seat)?)
}

pub(super) fn forfeit(
    draft: &mut Draft,
    actor: Actor,
    named: Option<Seat>,
    cause: ForfeitCause,
) -> Result<(), Error> {
    let seat = seat_to_forfeit(&draft.next, actor, named)?;
    draft.table().forfeit = Some(Forfeit { seat, cause });
    draft.note(Change::Forfeited { seat, cause });
    resign_seat(draft, seat)
}

/// Only its own player can say that a seat's program failed: a host may resign it, but not blame it.
pub(super) fn seat_to_forfeit(
    current: &Match,
    actor: Actor,
    named: Option<Seat>,
) -> Result<Seat, Error> {
    if !current.rules.is_board_game {
        let cause = MatchCause::ForfeitNeedsBoard { game: current.rules.id };
        return Err(Code::InvalidRequest.because(cause).in_field("forfeit"));
    }
    let Actor::Player(player) = actor else { return Err(no_seat()) };
    let mine = seats_to_play(current, actor, named)?.among(spoken_for(&current.table, player.id));
    mine.among(current.to_act()).first().or(mine.first()).ok_or_else(no_seat)
}

pub(super) fn resign_seat(draft: &mut Draft, seat: Seat) -> Result<(), Error> {
    draft.table().offers.drop_standing();
    draft.put(Input::Resign(seat))
}

/// The seat for which the best computer may suggest a move: only in one's own match against it.
pub fn seat_to_hint(current: &Match, player: &Player) -> Result<Seat, Error> {
    let mine = current.table.seats_of(player.id);
    if mine.len() != 1 || mine.union(current.table.computers()) != current.table.all_seats() {
        return Err(Code::Forbidden.because(MatchCause::NoHints));
    }
    check(current, Actor::Player(player), Right::Hint, None)?;
    mine.among(current.to_act()).first().ok_or_else(|| not_your_turn(current, mine))
}

/// The actor's seats, or the one of them that was named. A host may name any. Never empty.
pub(super) fn seats_to_play(
    current: &Match,
    actor: Actor,
    named: Option<Seat>,
) -> Result<Seats, Error> {
    let (mine, is_host) = match actor {
        Actor::Player(player) => {
            (current.table.seats_of(player.id), current.table.is_host(player.id))
        }
        Actor::Computer(seat) => (seat.into(), false),
        Actor::Operator | Actor::Server => (Seats::NONE, false),
    };
    let Some(seat) = named else { return if mine.is_empty() { Err(no_seat()) } else { Ok(mine) } };
    require_seat(current, seat)?;
    if !mine.contains(seat) && !is_host {
        return Err(Code::Forbidden
            .because(TableCause::NotYourSeat { seat: seat.index() })
            .in_field("seat"));
    }
    Ok(seat.into())
}

fn no_seat() -> Error {
    Code::Forbidden.because(TableCause::NoSeat)
}

fn not_your_turn(current: &Match, mine: Seats) -> Error {
    if mine.among(current.to_act()).is_empty() {
        Code::NotYourTurn.because(RulesCause::NotYourTurn)
    } else {
        Code::NotYourTurn.because(TableCause::TeamMatesTurn)
    }
}
