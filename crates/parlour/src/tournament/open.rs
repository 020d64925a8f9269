//! From a request for a tournament to its first version. Whatever could not be played is refused.

use std::ops::RangeInclusive;
use std::sync::Arc;

use parlour_rules::{Chance, Rules};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::plans;
use crate::model::causes::TournamentCause;
use crate::model::tidy_title;
use crate::model::tournament::{Advance, Format, Openings, Progress, Seeding, Terms, Tournament};
use crate::model::{Code, Error, Now, PlayerId, RoomCode, Stage, TimeControl, TournamentId};

pub const LONGEST_NAME: usize = 80;
pub const MOST_MATCHES: usize = 100;
pub const MOST_ROUNDS: usize = 50;
const LONGEST_BREAK: usize = 3600;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "Club night", "game": "four-in-a-row", "format": "swiss", "turn_seconds": 30}))]
pub struct NewTournament {
    pub name: String,
    /// The `id` of a board game for two.
    pub game: String,
    pub format: Format,
    /// As the list of games describes them.
    #[schema(value_type = Option<std::collections::HashMap<String, Value>>)]
    pub options: Option<Map<String, Value>>,
    /// Of a Swiss. Left out, the `suggested_rounds` at the start.
    #[schema(minimum = 1, maximum = 50)]
    pub rounds: Option<i64>,
    /// Played one after another, with sides alternating.
    #[schema(minimum = 1, maximum = 100, default = 1)]
    pub matches_per_pairing: Option<i64>,
    /// Total time for each seat of each match, in place of `turn_seconds`.
    pub clock: Option<TimeControl>,
    /// The time for each move.
    #[schema(minimum = 1, maximum = 2592000)]
    pub turn_seconds: Option<u32>,
    /// Left out, `none`. Matches with an opening are unrated.
    pub openings: Option<Openings>,
    /// Left out, `auto`.
    pub advance: Option<Advance>,
    /// Left out, `rating`.
    pub seeding: Option<Seeding>,
    /// The wait between rounds that advance by themselves. Within a pairing it is at most 3.
    #[schema(minimum = 0, maximum = 3600, default = 0)]
    pub break_seconds: Option<i64>,
    /// Shows it in the lobby until it is over.
    pub listed: Option<bool>,
}

/// With random openings it searches for a while.
pub fn open(
    host: PlayerId,
    rules: &'static Rules,
    request: NewTournament,
    now: Now,
    chance: &mut dyn Chance,
) -> Result<Tournament, Error> {
    let invalid =
        |cause: TournamentCause, field| Code::InvalidRequest.because(cause).in_field(field);
    let name = tidy_title(&request.name, LONGEST_NAME);
    let name = name.ok_or_else(|| {
        invalid(TournamentCause::TournamentName { min: 1, max: LONGEST_NAME }, "name")
    })?;
    if !rules.is_board_game {
        return Err(invalid(TournamentCause::NeedsBoardGame { game: rules.id }, "game"));
    }
    if request.rounds.is_some() && request.format != Format::Swiss {
        return Err(invalid(TournamentCause::RoundsNeedSwiss, "rounds"));
    }
    let rounds = request.rounds.map(|it| within("rounds", it, 1..=MOST_ROUNDS)).transpose()?;
    let matches = request.matches_per_pairing.unwrap_or(1);
    let wait = request.break_seconds.unwrap_or(0);
    let mut terms = Terms {
        name,
        rules,
        options: Value::Object(request.options.unwrap_or_default()),
        format: request.format,
        matches_per_pairing: within("matches_per_pairing", matches, 1..=MOST_MATCHES)? as u32,
        turn_seconds: request.turn_seconds,
        clock: request.clock,
        spare_opening: None,
        seeding: request.seeding.unwrap_or(Seeding::Rating),
        break_seconds: within("break_seconds", wait, 0..=LONGEST_BREAK)? as u32,
        listed: request.listed.unwrap_or(false),
    };
    plans::try_out(&terms, host, now, chance)?;
    if request.openings == Some(Openings::Random) {
        let opening = plans::draw_opening(&terms, &[], chance);
        terms.spare_opening =
            Some(opening.ok_or_else(|| invalid(TournamentCause::NoLevelOpening, "openings"))?);
    }
    Ok(Tournament {
        id: TournamentId::new(now.wall),
        version: 1,
        host: Some(host),
        code: Some(RoomCode::draw(chance)),
        terms: Arc::new(terms),
        progress: Progress {
            stage: Stage::Open,
            rounds,
            advance: request.advance.unwrap_or(Advance::Auto),
            is_last_round: false,
            locked: false,
            pauses: 0,
            starters: 0,
            issued: 0,
            next_round_at: None,
            stalled: false,
            ending: None,
            owes_orders: false,
            changed_at: now.play,
        },
        entrants: Arc::default(),
        rounds: Vec::new(),
        created_at: now.wall,
        message: Default::default(),
    })
}

pub(super) fn within(
    field: &'static str,
    given: impl TryInto<usize>,
    range: RangeInclusive<usize>,
) -> Result<usize, Error> {
    given.try_into().ok().filter(|it| range.contains(it)).ok_or_else(|| {
        let (min, max) = range.into_inner();
        Code::InvalidRequest.because(TournamentCause::Range { field, min, max })
    })
}
