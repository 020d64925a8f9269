//! A toy game that shows two things: the contract has room for chance, secrets, timers and eight
//! seats acting at once; and the suite catches each fault that it claims to catch.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Probe, check};
use crate::rulings::{Rulings, refuses_by_rulings};
use crate::*;

const SOUND: u8 = 0;
const VIEW_LEAKS: u8 = 1;
const NOTICE_LEAKS: u8 = 2;
const OFFERS_TOO_MUCH: u8 = 3;
const NEVER_ENDS: u8 = 4;
const EVENT_LOSES_DATA: u8 = 5;
const NO_DISGUISE: u8 = 6;
const CLAIMS_TO_BE_OPEN: u8 = 7;

/// Everyone guesses a hidden die at once. When time runs out it is rolled again.
struct Dice<const FAULT: u8>;

#[derive(Clone, Serialize, Deserialize)]
struct State {
    seats: usize,
    die: usize,
    winner: Option<Seat>,
    unrecorded: usize,
}

#[derive(Serialize, Deserialize)]
enum Event {
    Rolled(usize),
    Won(Seat),
    Unrecorded(#[serde(skip)] usize),
}

#[derive(Serialize, Deserialize)]
struct Guess {
    face: usize,
}

impl<const FAULT: u8> Game for Dice<FAULT> {
    const ID: &'static str = "dice";
    const TITLE: &'static str = "Dice";
    const SEATS: RangeInclusive<usize> = 2..=8;
    const IS_BOARD_GAME: bool = FAULT == CLAIMS_TO_BE_OPEN;
    type Options = serde_json::Value;
    type State = State;
    type Event = Event;
    type Action = Guess;
    type View = Option<usize>;
    type Notice = usize;

    refuses_by_rulings!();

    fn apply(state: &mut State, event: &Event) {
        match *event {
            Event::Rolled(die) => state.die = die,
            Event::Won(seat) => state.winner = Some(seat),
            Event::Unrecorded(count) => state.unrecorded += count,
        }
    }

    fn status(state: &State) -> Status {
        let seats = Seat::up_to(state.seats);
        match state.winner {
            Some(winner) => Status::Over(Outcome {
                places: seats.map(|seat| if seat == winner { 1 } else { 2 }).collect(),
                reason: Reason::Score,
            }),
            None => Status::Playing(Turn {
                timer: Some(Duration::from_secs(5)),
                ..Turn::of(seats.collect::<Seats>())
            }),
        }
    }

    fn actions(_: &State, _: Seat) -> Vec<Guess> {
        (0..if FAULT == OFFERS_TOO_MUCH { 7 } else { 6 }).map(|face| Guess { face }).collect()
    }

    fn view(state: &State, _: Viewer) -> Option<usize> {
        (state.winner.is_some() || FAULT == VIEW_LEAKS).then_some(state.die)
    }

    fn sketch(view: &Option<usize>) -> String {
        format!("{view:?}")
    }

    fn notice(event: &Event, _: Viewer) -> Option<usize> {
        match *event {
            Event::Rolled(die) if FAULT == NOTICE_LEAKS => Some(die),
            _ => None,
        }
    }
}

impl<const FAULT: u8> Rulings for Dice<FAULT> {
    fn begin(_: Self::Options, setup: &Setup, chance: &mut dyn Chance) -> Result<State, Cause> {
        Ok(State { seats: setup.seats, die: chance.below(6), winner: None, unrecorded: 0 })
    }

    fn judge(
        state: &State,
        input: Input<Guess>,
        chance: &mut dyn Chance,
    ) -> Result<Vec<Event>, Cause> {
        Ok(match input {
            Input::Act(_, Guess { face: 6.. }) => return Err(Cause::NoPoints),
            Input::Act(seat, Guess { face }) if face == state.die && FAULT != NEVER_ENDS => {
                vec![Event::Won(seat)]
            }
            Input::Timer => vec![Event::Rolled(chance.below(6))],
            Input::Draw | Input::Stop => vec![Event::Won(Seat::FIRST)],
            Input::Abandon if FAULT != NEVER_ENDS => vec![Event::Won(Seat::FIRST)],
            _ => vec![Event::Unrecorded((FAULT == EVENT_LOSES_DATA).into())],
        })
    }
}

impl<const FAULT: u8> Probe for Dice<FAULT> {
    fn disguise(state: &State, _: Viewer) -> State {
        let die = if state.winner.is_some() || FAULT == NO_DISGUISE {
            state.die
        } else {
            (state.die + 1) % 6
        };
        State { die, ..state.clone() }
    }

    fn disguise_event(event: &Event, _: Viewer) -> Event {
        match *event {
            Event::Rolled(die) => Event::Rolled((die + 1) % 6),
            _ => super::through_storage(event),
        }
    }
}

#[test]
fn a_sound_game_with_secrets_timers_and_eight_seats_passes() {
    check::<Dice<SOUND>>();
}

#[test]
#[should_panic(expected = "a view leaks")]
fn a_secret_in_a_view_is_caught() {
    check::<Dice<VIEW_LEAKS>>();
}

#[test]
#[should_panic(expected = "a notice leaks")]
fn a_secret_in_a_notice_is_caught() {
    check::<Dice<NOTICE_LEAKS>>();
}

#[test]
#[should_panic(expected = "an offered action is refused")]
fn an_offer_that_would_be_refused_is_caught() {
    check::<Dice<OFFERS_TOO_MUCH>>();
}

#[test]
#[should_panic(expected = "random play does not end")]
fn an_endless_game_is_caught() {
    check::<Dice<NEVER_ENDS>>();
}

#[test]
#[should_panic(expected = "replay differs")]
fn an_event_that_storage_changes_is_caught() {
    check::<Dice<EVENT_LOSES_DATA>>();
}

#[test]
#[should_panic(expected = "`disguise` hides nothing")]
fn a_game_with_secrets_and_no_disguise_is_caught() {
    check::<Dice<NO_DISGUISE>>();
}

#[test]
#[should_panic(expected = "a board game hides something")]
fn a_secret_in_what_claims_to_be_a_board_game_is_caught() {
    check::<Dice<CLAIMS_TO_BE_OPEN>>();
}
