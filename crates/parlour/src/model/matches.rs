//! One playing of a game, at one version.

use std::sync::Arc;

use parlour_rules::{Events, Outcome, Position, Rules, Seat, Seats, Status, Viewer};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Change, Holder, MatchId, Memo, Moment, Name, Now, Player, PlayerId, RoomCode, Step, Table,
};

/// It holds the game's secrets, so it has neither `Serialize` nor `Debug`. Cheap to clone.
#[derive(Clone)]
pub struct Match {
    pub id: MatchId,
    pub rules: &'static Rules,
    pub version: i64,
    pub stage: Stage,
    /// Given up when the match ends.
    pub code: Option<RoomCode>,
    pub table: Arc<Table>,
    /// The table's participants, under their present names.
    pub people: Arc<Vec<Player>>,
    pub position: Position,
    /// How many actions the seats have made.
    pub moves: i64,
    /// When the game last moved, on the play clock. A join or a new name restarts no clock.
    pub turn_began: Moment,
    pub created_at: Moment,
    /// What led to this version.
    pub step: Step,
    /// This version as it is sent, by the seats that a viewer holds and can play now. Under `None`
    /// is the part that all share.
    pub messages: Memo<Option<[Seats; 2]>, bytes::Bytes>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Open,
    Playing,
    Finished,
    Cancelled,
}

impl Stage {
    pub const ALL: [Stage; 4] = [Stage::Open, Stage::Playing, Stage::Finished, Stage::Cancelled];

    pub fn is_live(self) -> bool {
        matches!(self, Stage::Open | Stage::Playing)
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Stage::Open => "open",
            Stage::Playing => "playing",
            Stage::Finished => "finished",
            Stage::Cancelled => "cancelled",
        }
    }
}

impl Match {
    pub fn viewer(&self, player: Option<PlayerId>) -> Viewer {
        player.map_or(Viewer::SPECTATOR, |player| Viewer::at(self.table.seats_of(player)))
    }

    pub fn person(&self, id: PlayerId) -> Option<&Player> {
        self.people.iter().find(|person| person.id == id)
    }

    /// The participant under the name that they have at this table.
    pub fn known_as(&self, id: PlayerId) -> Option<Name> {
        let mut aliases = self.table.party.iter().flat_map(|party| &party.aliases);
        let alias = aliases.find(|(player, _)| *player == id).map(|(_, name)| name);
        alias.or(self.person(id).map(|person| &person.name)).cloned()
    }

    /// The seats for which the player may act now. In a toss-up any member of a team may.
    pub fn playable_by(&self, player: PlayerId) -> Seats {
        let to_act = self.to_act();
        let is_theirs = |&seat: &Seat| {
            to_act.len() > 1 || self.table.captain(seat).is_none_or(|captain| captain == player)
        };
        to_act.among(self.table.seats_of(player)).iter().filter(is_theirs).collect()
    }

    /// Whether its room code leads to it.
    pub fn takes_its_code(&self) -> bool {
        match &self.table.party {
            Some(party) => !party.locked,
            None => {
                self.stage == Stage::Open
                    || (self.stage.is_live() && self.table.teams().next().is_some())
            }
        }
    }

    pub fn to_act(&self) -> Seats {
        if self.stage == Stage::Playing { self.position.status().to_act() } else { Seats::NONE }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.position.status() {
            Status::Over(outcome) if self.stage == Stage::Finished => Some(outcome),
            _ => None,
        }
    }

    /// The seats that the match is waiting for: those to act, or those kept for someone.
    pub fn awaited(&self) -> Seats {
        if self.stage == Stage::Open { self.table.invited() } else { self.to_act() }
    }

    /// Whether it was made through the Endpoints dialect.
    pub fn is_between_named(&self) -> bool {
        self.person(self.table.creator).is_some_and(|creator| creator.kind == super::Kind::Named)
    }

    pub fn is_in_lobby(&self) -> bool {
        self.stage == Stage::Open && self.table.listed && !self.table.open().is_empty()
    }

    /// Whether the result counts in the rankings. It is settled when the match starts.
    pub fn is_rated(&self) -> bool {
        self.table.rated
    }

    /// The next version, in which nothing has happened yet.
    pub fn successor(&self, now: Now) -> Match {
        Match { version: self.version + 1, step: Step::empty(now.wall), ..self.clone() }
    }

    pub fn table_mut(&mut self) -> &mut Table {
        Arc::make_mut(&mut self.table)
    }

    /// Adds a participant, or takes note of their new name.
    pub fn meet(&mut self, player: &Player) {
        let people = Arc::make_mut(&mut self.people);
        people.retain(|person| person.id != player.id);
        people.push(player.clone());
    }

    pub fn start(&mut self, now: Now) {
        let kind = |holder: &Holder| Some(self.person(holder.player()?)?.kind);
        let shared = kind(&self.table.seats[0]).filter(|kind| kind.is_registered());
        let are_peers =
            shared.is_some() && self.table.seats.iter().all(|seat| kind(seat) == shared);
        self.table_mut().rated =
            are_peers && self.position.is_standard() && self.table.party.is_none();
        self.stage = Stage::Playing;
        self.turn_began = now.play;
        self.step.changes.push(Change::Started);
    }

    /// Moves the game on. A step holds the events of one input.
    pub fn record(&mut self, events: Events, now: Now) {
        let before = self.to_act();
        self.position = self.position.after(&events);
        if !matches!(self.position.status(), Status::Playing(turn) if turn.runs_on) {
            self.turn_began = now.play;
        }
        let has_had_its_turn = |&seat: &Seat| {
            before.len() == 1 && self.to_act() != before && self.table.captain(seat).is_some()
        };
        if let Some(seat) = before.first().filter(has_had_its_turn) {
            self.table_mut().rotate_team(seat, None);
        }
        self.step.events = Some(events);
        if matches!(self.position.status(), Status::Over(_)) {
            self.end(Stage::Finished);
        }
    }

    pub fn cancel(&mut self, cause: Change) {
        self.step.changes.push(cause);
        self.end(Stage::Cancelled);
    }

    fn end(&mut self, stage: Stage) {
        self.stage = stage;
        // A party may play again under the same code.
        if stage == Stage::Cancelled || self.table.party.is_none() {
            self.code = None;
        }
    }
}
