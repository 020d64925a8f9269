//! From a request for a new match to its plan.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::Matches;
use crate::app::games::find_game;
use crate::app::views::schemas::AnyAction;
use crate::app::{Caller, Code, Result};
use crate::model::causes::MatchCause;
use crate::model::{Holder, Kind, Match, Name, Party, Player, Table, TimeControl};
use crate::table::{NewSeat, Plan};

// Its JSON is an idempotency key's fingerprint, so a new field is left out of it when not given.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"game": "tic-tac-toe", "seats": [{"kind": "me"}, {"kind": "computer", "level": 3}]}))]
pub struct NewMatch {
    /// An `id` from the list of games.
    pub game: String,
    /// In playing order.
    pub seats: Vec<NewSeat>,
    /// As the list of games describes them.
    #[schema(value_type = Option<std::collections::HashMap<String, Value>>)]
    pub options: Option<Map<String, Value>>,
    /// The time for each move, up to 30 days.
    #[schema(minimum = 1, maximum = 2592000)]
    pub turn_seconds: Option<u32>,
    /// Total time for each seat of a board game, in place of `turn_seconds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// Moves of a board game that are on the board when play begins. The match is then unrated.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<AnyAction>>)]
    pub opening: Option<Vec<Value>>,
    /// Shows the match in the lobby while a seat is open.
    pub listed: Option<bool>,
    /// Makes the caller its host, who starts it, can mend anything, and needs no seat.
    pub hosted: Option<bool>,
}

impl Matches<'_> {
    pub async fn create(&self, caller: &Caller, request: NewMatch) -> Result<Arc<Match>> {
        let receipt = caller.receipt(&("create", &request))?;
        let (rules, me) = (find_game(&request.game)?, caller.player.id);
        rules.judge_seats(request.seats.len()).map_err(|it| Code::InvalidRequest.because(it))?;
        self.app.allow_listing(request.listed)?;
        let mut people = vec![caller.player.clone()];
        let table = Table {
            turn_seconds: request.turn_seconds,
            clock: request.clock,
            opening: request.opening.unwrap_or_default(),
            listed: request.listed.unwrap_or(false),
            party: (request.hosted == Some(true)).then(|| Party::hosted_by(me)),
            ..Table::new(me, self.holders(&request.seats, &mut people).await?)
        };
        let options = Value::Object(request.options.unwrap_or_default());
        self.open(Plan::new(rules, options, table, people), receipt).await
    }

    /// `people` holds the creator, and gains those who are invited.
    async fn holders(&self, seats: &[NewSeat], people: &mut Vec<Player>) -> Result<Vec<Holder>> {
        let (creator, mut holders) = (people[0].id, Vec::new());
        let mine = Holder::Player { player: creator };
        for seat in seats {
            if let NewSeat::Team { name: Some(name) } | NewSeat::Local { name: Some(name) } = seat {
                self.app.filter_name(name.as_str(), &format!("seats[{}].name", holders.len()))?;
            }
            holders.push(match (seat, seat.holder(creator, &holders)) {
                (_, Some(holder)) => holder,
                (NewSeat::Player { name }, _) => self.invite(name, holders.len(), people).await?,
                _ if holders.contains(&mine) => {
                    return Err(Code::InvalidRequest
                        .because(MatchCause::SeatedTwice)
                        .in_field("seats"));
                }
                _ => mine.clone(),
            });
        }
        Ok(holders)
    }

    async fn invite(&self, name: &Name, seat: usize, people: &mut Vec<Player>) -> Result<Holder> {
        let field = format!("seats[{seat}].name");
        let invited = match self.app.players().named(Kind::Account, name.as_str()).await {
            Err(error) if error.code == Code::NotFound => return Err(error.in_field(field)),
            found => found?.player,
        };
        let player = invited.id;
        if people.iter().any(|person| person.id == player) {
            let cause = MatchCause::AlreadySeated { name: name.to_string() };
            return Err(Code::InvalidRequest.because(cause).in_field(field));
        }
        people.push(invited);
        Ok(Holder::Invited { player })
    }
}
