//! Making a match.

use std::sync::Arc;

use parlour_engines::Level;
use parlour_rules::{Position, Rules, Setup, catalog};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::Matches;
use super::advance::{ATTEMPTS, claim};
use crate::app::{Caller, Code, Result};
use crate::model::{Change, Holder, Match, MatchId, Name, Player, RoomCode, Stage, Step, Table};
use crate::store::{self, Tx};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"game": "tic-tac-toe", "seats": [{"kind": "me"}, {"kind": "computer", "level": 3}]}))]
pub struct NewMatch {
    /// An `id` from the list of games.
    pub game: String,
    /// In playing order.
    pub seats: Vec<NewSeat>,
    /// As the list of games describes them.
    #[schema(value_type = Option<Object>)]
    pub options: Option<Map<String, Value>>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NewSeat {
    /// The caller.
    Me,
    /// Whoever joins first.
    Open,
    Computer {
        #[schema(value_type = Option<u8>, minimum = 1, maximum = 5, default = 3)]
        level: Option<Level>,
    },
    /// Someone who plays from the caller's device.
    Local { name: Option<Name> },
}

/// A match at version 1, with what it replays from.
pub(super) struct Opening {
    pub first: Arc<Match>,
    options: Value,
    position: Position,
}

impl Opening {
    pub fn insert(&self, tx: &mut dyn Tx) -> store::Result<()> {
        store::matches::insert(tx, &self.first, &self.options, &self.position)
    }
}

impl Matches<'_> {
    pub async fn create(&self, caller: &Caller, request: NewMatch) -> Result<Arc<Match>> {
        let receipt = caller.receipt(&("create", &request))?;
        let rules = find_game(&request.game)?;
        let table = Table::new(caller.player.id, holders(request.seats, &caller.player)?);
        let options = Value::Object(request.options.unwrap_or_default());

        // A conflict is a repeat of this request, or a room code that is in use.
        for _ in 0..ATTEMPTS {
            if let Some(earlier) = self.app.repeated(receipt.as_ref()).await? {
                return self.load(earlier).await;
            }
            let people = vec![caller.player.clone()];
            let mut opening = self.open(rules, table.clone(), people, options.clone())?;
            self.deal_if_starting(Arc::make_mut(&mut opening.first)).await?;
            let (first, receipt) = (opening.first.clone(), receipt.clone());
            let write = move |tx: &mut dyn Tx| {
                opening.insert(tx)?;
                claim(tx, receipt, &opening.first)
            };
            if self.write_and_publish(write, vec![first.clone()]).await? {
                return Ok(first);
            }
        }
        Err(store::Error::Conflict.into())
    }

    /// Only when a match starts is it known who plays, and so what they have met before.
    pub(super) async fn deal_if_starting(&self, next: &mut Match) -> Result<()> {
        if next.rules.deals && next.step.changes.contains(&Change::Started) {
            let (players, game) = (next.table.participants(), next.rules.id);
            let met = self.app.store.read(move |tx| store::met::by_all(tx, &players, game)).await?;
            next.record(self.app.draw(|chance| next.position.deal(&met, chance)));
        }
        Ok(())
    }

    pub(super) fn open(
        &self,
        rules: &'static Rules,
        table: Table,
        people: Vec<Player>,
        options: Value,
    ) -> Result<Opening> {
        let setup = Setup::new(table.seats.len());
        let position = self.app.draw(|chance| rules.start(&options, &setup, chance));
        let position = position.map_err(|refusal| Code::InvalidRequest.refusal(refusal))?;
        let now = self.app.now();
        let mut first = Match {
            id: MatchId::new(now),
            rules,
            version: 1,
            stage: Stage::Open,
            code: Some(self.app.draw(RoomCode::draw)),
            table: Arc::new(table),
            people: Arc::new(people),
            position: position.clone(),
            turn_began: now,
            created_at: now,
            step: Step { changes: vec![Change::Created], ..Step::empty(now) },
        };
        if first.table.is_full() {
            first.start();
        }
        Ok(Opening { first: Arc::new(first), options, position })
    }
}

fn find_game(id: &str) -> Result<&'static Rules> {
    catalog::find(id).ok_or_else(|| {
        let known: Vec<_> = catalog::all().iter().map(|rules| rules.id).collect();
        Code::InvalidRequest.because(format!("`game` must be one of: {}.", known.join(", ")))
    })
}

fn holders(seats: Vec<NewSeat>, creator: &Player) -> Result<Vec<Holder>> {
    if seats.iter().filter(|seat| matches!(seat, NewSeat::Me)).count() > 1 {
        let detail = "`seats` can hold only one `me`. Use `local` for others at your device.";
        return Err(Code::InvalidRequest.because(detail));
    }
    let holder = |(seat, number): (NewSeat, usize)| match seat {
        NewSeat::Me => Holder::Player { player: creator.id },
        NewSeat::Open => Holder::Open,
        NewSeat::Computer { level } => Holder::Computer { level: level.unwrap_or(Level::MIDDLE) },
        NewSeat::Local { name } => Holder::Local {
            name: name.unwrap_or_else(|| Name::stored(format!("Player {number}"))),
            by: creator.id,
        },
    };
    Ok(seats.into_iter().zip(1..).map(holder).collect())
}
