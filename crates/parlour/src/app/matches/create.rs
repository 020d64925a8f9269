//! Making a match.

use std::sync::Arc;

use parlour_engines::Level;
use parlour_rules::{Position, Rules, Setup};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::advance::{ATTEMPTS, claim};
use super::{Matches, find_game};
use crate::app::{Caller, Code, Result};

const LONGEST_TURN_SECONDS: u32 = 30 * 24 * 60 * 60;
use crate::app::packs::Deal;
use crate::model::{
    Change, Holder, Kind, Match, MatchId, Name, Party, Player, RoomCode, Stage, Step, Table,
};
use crate::store::receipts::Receipt;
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
    /// The time for each move, up to 30 days. Left out, there is no clock.
    #[schema(minimum = 1, maximum = 2592000)]
    pub turn_seconds: Option<u32>,
    /// Shows the match in the lobby while a seat is open.
    pub listed: Option<bool>,
    /// Makes the caller its host, who starts it, can mend anything, and needs no seat.
    pub hosted: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NewSeat {
    /// The caller.
    Me,
    /// Whoever joins first.
    Open,
    /// An invitation to an account, which accepts with `join`.
    Player { name: Name },
    Computer {
        #[schema(value_type = Option<u8>, minimum = 1, maximum = 5, default = 3)]
        level: Option<Level>,
    },
    /// Any number may join it.
    Team { name: Option<Name> },
    /// Someone who plays from the caller's device.
    Local { name: Option<Name> },
}

/// A match at version 1, with what it replays from.
pub(super) struct Opening {
    pub first: Arc<Match>,
    /// As the creator gave them, for a rematch.
    options: Value,
    deal: Deal,
    position: Position,
}

impl Opening {
    pub fn insert(&self, tx: &mut dyn Tx) -> store::Result<()> {
        self.deal.note(tx)?;
        store::matches::insert(tx, &self.first, &self.options, &self.position)
    }
}

impl Matches<'_> {
    pub async fn create(&self, caller: &Caller, request: NewMatch) -> Result<Arc<Match>> {
        let receipt = caller.receipt(&("create", &request))?;
        let rules = find_game(&request.game)?;
        let mut people = vec![caller.player.clone()];
        let table = Table {
            turn_seconds: checked_turn(request.turn_seconds)?,
            listed: request.listed.unwrap_or(false),
            party: (request.hosted == Some(true))
                .then(|| Party { hosts: vec![caller.player.id], ..Party::default() }),
            ..Table::new(caller.player.id, self.holders(request.seats, rules, &mut people).await?)
        };
        let options = Value::Object(request.options.unwrap_or_default());

        self.begin(rules, table, people, options, receipt).await
    }

    pub(super) async fn begin(
        &self,
        rules: &'static Rules,
        table: Table,
        people: Vec<Player>,
        options: Value,
        receipt: Option<Receipt>,
    ) -> Result<Arc<Match>> {
        // A conflict is a repeat of this request, or a room code that is in use.
        for _ in 0..ATTEMPTS {
            if let Some(earlier) = self.app.repeated(receipt.as_ref()).await? {
                return self.load(earlier).await;
            }
            self.app.allow_match(table.creator).await?;
            let deal = self.app.packs().deal(options.clone(), &[table.creator]).await?;
            let mut opening =
                self.open(rules, table.clone(), people.clone(), options.clone(), deal)?;
            self.deal_if_starting(Arc::make_mut(&mut opening.first)).await?;
            let (first, receipt) = (opening.first.clone(), receipt.clone());
            let write = move |tx: &mut dyn Tx| {
                opening.insert(tx)?;
                claim(tx, receipt.as_ref(), &opening.first)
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
            let met = self
                .app
                .store
                .read(move |tx| store::deal_counts::by_all(tx, &players, game))
                .await?;
            let dealt = self.app.draw(|chance| next.position.deal(&met, chance));
            next.record(dealt, self.app.both_clocks());
        }
        Ok(())
    }

    pub(super) fn open(
        &self,
        rules: &'static Rules,
        table: Table,
        people: Vec<Player>,
        options: Value,
        deal: Deal,
    ) -> Result<Opening> {
        let setup = Setup::new(table.seats.len()).hosted_if(table.party.is_some());
        let position = self.app.draw(|chance| rules.start(&deal.options, &setup, chance));
        let position = position.map_err(|refusal| Code::InvalidRequest.refusal(refusal))?;
        let now = self.app.both_clocks();
        let mut first = Match {
            id: MatchId::new(now.wall),
            rules,
            version: 1,
            stage: Stage::Open,
            code: Some(self.app.draw(RoomCode::draw)),
            table: Arc::new(table),
            people: Arc::new(people),
            position: position.clone(),
            moves: 0,
            turn_began: now.play,
            created_at: now.wall,
            step: Step { changes: vec![Change::Created], ..Step::empty(now.wall) },
            messages: Default::default(),
        };
        if first.table.is_full() && first.table.party.is_none() {
            first.start(now);
        }
        Ok(Opening { first: Arc::new(first), options, deal, position })
    }

    /// `people` holds the creator, and gains those who are invited.
    async fn holders(
        &self,
        seats: Vec<NewSeat>,
        rules: &Rules,
        people: &mut Vec<Player>,
    ) -> Result<Vec<Holder>> {
        rules.check_seats(seats.len()).map_err(|refusal| Code::InvalidRequest.refusal(refusal))?;
        let creator = people[0].id;
        let mut holders = Vec::new();
        for (seat, number) in seats.into_iter().zip(1..) {
            holders.push(match seat {
                NewSeat::Me if holders.contains(&Holder::Player { player: creator }) => {
                    let detail =
                        "`seats` can hold only one `me`. Use `local` for others at your device.";
                    return Err(Code::InvalidRequest.because(detail));
                }
                NewSeat::Me => Holder::Player { player: creator },
                NewSeat::Open => Holder::Open,
                NewSeat::Player { name } => {
                    Holder::Invited { player: self.invite(&name, people).await?.id }
                }
                NewSeat::Computer { level } => {
                    Holder::Computer { level: level.unwrap_or(Level::MIDDLE) }
                }
                NewSeat::Team { name } => Holder::Team {
                    name: name.unwrap_or_else(|| Name::stored(format!("Team {number}"))),
                    members: Vec::new(),
                    turns: 0,
                },
                NewSeat::Local { name } => Holder::Local {
                    name: name.unwrap_or_else(|| Name::stored(format!("Player {number}"))),
                    by: creator,
                },
            });
        }
        Ok(holders)
    }

    async fn invite(&self, name: &Name, people: &mut Vec<Player>) -> Result<Player> {
        let invited = self.app.players().named(Kind::Account, name.as_str()).await?.player;
        if people.iter().any(|person| person.id == invited.id) {
            let detail = format!("{name} is at this table already. Invite someone else.");
            return Err(Code::InvalidRequest.because(detail));
        }
        people.push(invited.clone());
        Ok(invited)
    }
}

fn checked_turn(seconds: Option<u32>) -> Result<Option<u32>> {
    match seconds {
        None | Some(1..=LONGEST_TURN_SECONDS) => Ok(seconds),
        _ => Err(Code::InvalidRequest
            .because(format!("`turn_seconds` must be 1 to {LONGEST_TURN_SECONDS}."))),
    }
}
