//! One playing of a game, at one version.

use std::sync::Arc;
use std::time::Duration;

use parlour_rules::{Events, Outcome, Position, Rules, Seat, Seats, Shown, Status, Viewer};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{MatchId, Moment, Player, PlayerId, RoomCode, Table};

/// Long enough to see one's own move land before the computer answers.
const COMPUTER_PACE: Duration = Duration::from_millis(450);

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
    /// When the game last moved. A join or a new name restarts no clock.
    pub turn_began: Moment,
    pub created_at: Moment,
    /// What led to this version.
    pub step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Open,
    Playing,
    Finished,
    Cancelled,
}

/// The difference between two versions of a match.
#[derive(Clone)]
pub struct Step {
    pub at: Moment,
    pub changes: Vec<Change>,
    pub events: Option<Events>,
}

/// What happened at the table, outside the game. The JSON form is stored, and is also the notice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Change {
    Created,
    Joined { seat: Seat },
    Started,
    Renamed { seat: Seat },
    Cancelled,
    Rematch { id: MatchId },
}

/// What the server must do for a match if nobody acts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    GameTimer,
    ComputerTurn,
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

impl Step {
    pub fn empty(at: Moment) -> Step {
        Step { at, changes: Vec::new(), events: None }
    }

    pub fn notices(&self, viewer: Viewer) -> Vec<Shown> {
        let heard = self.events.iter().flat_map(|events| events.notices(viewer));
        self.changes.iter().map(Shown::new).chain(heard).collect()
    }
}

impl Match {
    pub fn viewer(&self, player: Option<PlayerId>) -> Viewer {
        player.map_or(Viewer::SPECTATOR, |player| Viewer::at(self.table.seats_of(player)))
    }

    pub fn person(&self, id: PlayerId) -> Option<&Player> {
        self.people.iter().find(|person| person.id == id)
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

    /// Each duty with its time. Where several are due, the first listed is done.
    pub fn duties(&self) -> Vec<(Duty, Moment)> {
        let mut duties = Vec::new();
        if let (Stage::Playing, Status::Playing(turn)) = (self.stage, self.position.status()) {
            let began = self.turn_began + turn.lead_in;
            duties.extend(turn.timer.map(|timer| (Duty::GameTimer, began + timer)));
            if !turn.to_act.among(self.table.computers()).is_empty() {
                duties.push((Duty::ComputerTurn, began + COMPUTER_PACE));
            }
        }
        duties
    }

    pub fn due_at(&self) -> Option<Moment> {
        self.duties().into_iter().map(|(_, at)| at).min()
    }

    /// The next version, in which nothing has happened yet.
    pub fn successor(&self, now: Moment) -> Match {
        Match { version: self.version + 1, step: Step::empty(now), ..self.clone() }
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

    pub fn start(&mut self) {
        self.stage = Stage::Playing;
        self.turn_began = self.step.at;
        self.step.changes.push(Change::Started);
    }

    /// Moves the game on. A step holds the events of one input.
    pub fn record(&mut self, events: Events) {
        self.position = self.position.after(&events);
        self.turn_began = self.step.at;
        self.step.events = Some(events);
        if matches!(self.position.status(), Status::Over(_)) {
            self.end(Stage::Finished);
        }
    }

    pub fn cancel(&mut self) {
        self.step.changes.push(Change::Cancelled);
        self.end(Stage::Cancelled);
    }

    fn end(&mut self, stage: Stage) {
        self.stage = stage;
        self.code = None;
    }
}
