//! The one way to open a match, whoever asks for it.

use std::sync::Arc;

use parlour_rules::{Chance, Cue, Deck, Input, Position, Refusal, Rules, Seats, Setup, Status};
use serde_json::{Value, json};

use super::context::{Context, Halt};
use super::dealing;
use super::draft::Draft;
use crate::model::causes::MatchCause;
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
    /// Left out, one is drawn, unless the match is part of a quiz or a tournament.
    pub code: Option<RoomCode>,
    pub is_rematch: bool,
    /// Whether a quiz opens each puzzle.
    pub paced: bool,
    /// Where that quiz stands, for a latecomer.
    pub cue: Option<Cue>,
}

/// A match at version 1.
pub struct Opened {
    pub first: Arc<Match>,
    /// The position from which its history replays.
    pub start: Position,
}

impl Plan {
    pub fn new(rules: &'static Rules, options: Value, table: Table, people: Vec<Player>) -> Plan {
        Plan {
            rules,
            options,
            deck: None,
            table,
            people,
            code: None,
            is_rematch: false,
            paced: false,
            cue: None,
        }
    }
}

pub fn open(plan: &Plan, id: MatchId, context: Context) -> Result<Opened, Halt> {
    let (rules, mut table, now) = (plan.rules, plan.table.clone(), context.now);
    check_clock(rules, &table)?;
    let mut setup =
        Setup::new(table.seats.len()).hosted_if(table.party.is_some()).with_deck(plan.deck.clone());
    setup.paced = plan.paced;
    let start = rules.begin(&plan.options, &setup, context.chance);
    let start = start.map_err(|cause| Code::InvalidRequest.because(cause))?;
    let start = play_opening(rules, start, &mut table.opening, context.chance)?;
    let caught_up = plan.cue.and_then(|cue| start.follow(cue));
    let start = caught_up.map(|events| start.after(&events)).unwrap_or(start);
    dealing::foresee_repeats(&mut table.supply, &start);

    let time_left = table.clock.map(TimeControl::at_start);
    let needs_code = table.quiz.is_none() && table.tournament.is_none();
    let code = plan.code.clone().or_else(|| needs_code.then(|| RoomCode::draw(context.chance)));
    let first = Match {
        id,
        rules,
        version: 1,
        moved_in: 1,
        stage: Stage::Open,
        code,
        table: Arc::new(table),
        people: Arc::new(plan.people.clone()),
        position: start.clone(),
        moves: 0,
        acted: Seats::NONE,
        turn_began: now.play,
        created_at: now.wall,
        step: Step { at: now.wall, changes: vec![Change::Created], events: None, time_left },
        messages: Default::default(),
        table_text: Default::default(),
    };
    let mut draft = Draft::of(first, context);
    draft.start_if_full()?;
    dealing::settle(&mut draft, &start)?;
    Ok(Opened { first: Arc::new(draft.next), start })
}

fn check_clock(rules: &Rules, table: &Table) -> Result<(), Error> {
    let is_in_range = |seconds| (1..=MOST_SECONDS).contains(&seconds);
    let range =
        |field, min, max| Code::InvalidRequest.because(MatchCause::ClockRange { field, min, max });
    let misplaced = |cause| Code::InvalidRequest.because(cause).in_field("clock");
    Err(match (table.turn_seconds, table.clock) {
        (Some(_), Some(_)) => misplaced(MatchCause::TwoClocks),
        (Some(seconds), _) if !is_in_range(seconds) => range("turn_seconds", 1, MOST_SECONDS),
        (_, Some(_)) if !rules.is_board_game => {
            misplaced(MatchCause::ClockNeedsBoard { game: rules.id })
        }
        (_, Some(clock)) if !is_in_range(clock.seconds) => range("clock.seconds", 1, MOST_SECONDS),
        (_, Some(clock)) if clock.increment > LARGEST_INCREMENT => {
            range("clock.increment", 0, LARGEST_INCREMENT)
        }
        _ => return Ok(()),
    })
}

/// The position after the opening. Each action is left as the game writes it, since all see it.
fn play_opening(
    rules: &Rules,
    mut position: Position,
    opening: &mut [Value],
    chance: &mut dyn Chance,
) -> Result<Position, Error> {
    let refuse = |cause: MatchCause| Code::InvalidRequest.because(cause);
    if !opening.is_empty() && !rules.is_board_game {
        return Err(refuse(MatchCause::OpeningNeedsBoard { game: rules.id }).in_field("opening"));
    }
    for (index, action) in opening.iter_mut().enumerate() {
        let field = || format!("opening[{index}]");
        let illegal = |refusal: Refusal| {
            refuse(MatchCause::IllegalOpening { field: field(), cause: refusal.to_string() })
        };
        let seat = position.status().to_act().first().expect("a seat to act on a live board");
        *action = json!(rules.plain_action(action).map_err(illegal)?);
        let events = position.decide(Input::Act(seat, action), chance).map_err(illegal)?;
        position = position.after(&events);
        if let Status::Over(_) = position.status() {
            return Err(refuse(MatchCause::FinishedOpening { field: field() }));
        }
    }
    Ok(position)
}
