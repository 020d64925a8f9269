//! The one way to open a match, whoever asks for it.

use std::sync::Arc;

use parlour_rules::{Chance, Deck, Input, Position, Rules, Seats, Setup, Status};
use serde_json::{Value, json};

use super::context::{Context, Halt};
use super::draft::Draft;
use crate::model::{Change, Code, Error, Match, MatchId, Player, RoomCode, Stage, Step};
use crate::model::{Table, TimeControl};

const MOST_SECONDS: u32 = 30 * 24 * 60 * 60;
const LARGEST_INCREMENT: u32 = 24 * 60 * 60;

#[derive(Clone)]
pub struct Plan {
    pub rules: &'static Rules,
    /// As the creator gave them.
    pub options: Value,
    pub deck: Option<Deck>,
    /// The seats, and the terms: clock, opening, hosts, and what the match follows.
    pub table: Table,
    /// The table's participants.
    pub people: Vec<Player>,
    /// Left out, one is drawn.
    pub code: Option<RoomCode>,
}

/// A match at version 1.
pub struct Opened {
    pub first: Arc<Match>,
    /// The position from which its history replays.
    pub start: Position,
}

impl Plan {
    pub fn new(rules: &'static Rules, options: Value, table: Table, people: Vec<Player>) -> Plan {
        Plan { rules, options, deck: None, table, people, code: None }
    }
}

pub fn open(plan: &Plan, id: MatchId, context: Context) -> Result<Opened, Halt> {
    let (rules, mut table, now) = (plan.rules, plan.table.clone(), context.now);
    check_clock(rules, &table)?;
    let setup =
        Setup::new(table.seats.len()).hosted_if(table.party.is_some()).with_deck(plan.deck.clone());
    let start = rules.start(&plan.options, &setup, context.chance);
    let start = start.map_err(|refusal| Code::InvalidRequest.refusal(refusal))?;
    let start = play_opening(rules, start, &mut table.opening, context.chance)?;

    let time_left = table.clock.map(TimeControl::at_start);
    let first = Match {
        id,
        rules,
        version: 1,
        moved_in: 1,
        stage: Stage::Open,
        code: Some(plan.code.clone().unwrap_or_else(|| RoomCode::draw(context.chance))),
        table: Arc::new(table),
        people: Arc::new(plan.people.clone()),
        position: start.clone(),
        moves: 0,
        acted: Seats::NONE,
        turn_began: now.play,
        created_at: now.wall,
        step: Step { at: now.wall, changes: vec![Change::Created], events: None, time_left },
        messages: Default::default(),
    };
    let mut draft = Draft::of(first, context);
    draft.start_if_full()?;
    Ok(Opened { first: Arc::new(draft.next), start })
}

fn check_clock(rules: &Rules, table: &Table) -> Result<(), Error> {
    let is_in_range = |seconds| (1..=MOST_SECONDS).contains(&seconds);
    let fault = match (table.turn_seconds, table.clock) {
        (Some(_), Some(_)) => "Give `clock` or `turn_seconds`, not both.".to_owned(),
        (Some(seconds), _) if !is_in_range(seconds) => {
            format!("`turn_seconds` must be 1 to {MOST_SECONDS}.")
        }
        (_, Some(_)) if !rules.is_board_game => {
            format!("`clock` is for board games. Give `turn_seconds` for {}.", rules.id)
        }
        (_, Some(clock)) if !is_in_range(clock.seconds) => {
            format!("`clock.seconds` must be 1 to {MOST_SECONDS}.")
        }
        (_, Some(clock)) if clock.increment > LARGEST_INCREMENT => {
            format!("`clock.increment` must be 0 to {LARGEST_INCREMENT}.")
        }
        _ => return Ok(()),
    };
    Err(Code::InvalidRequest.because(fault).with_reason("invalid_clock"))
}

/// The position after the opening. Each action is left as the game writes it, since all see it.
fn play_opening(
    rules: &Rules,
    mut position: Position,
    opening: &mut [Value],
    chance: &mut dyn Chance,
) -> Result<Position, Error> {
    let refuse =
        |detail: String| Code::InvalidRequest.because(detail).with_reason("invalid_opening");
    if !opening.is_empty() && !rules.is_board_game {
        return Err(refuse(format!("`opening` is for board games, and {} is none.", rules.id)));
    }
    for (index, action) in opening.iter_mut().enumerate() {
        let illegal = |cause| refuse(format!("`opening[{index}]` cannot be played. {cause}"));
        let seat = position.status().to_act().first().expect("a seat to act on a live board");
        *action = json!(rules.plain_action(action).map_err(illegal)?);
        let events = position.decide(Input::Act(seat, action), chance).map_err(illegal)?;
        position = position.after(&events);
        if let Status::Over(_) = position.status() {
            return Err(refuse(format!(
                "`opening[{index}]` ends the game, so nothing is left to play."
            )));
        }
    }
    Ok(position)
}
