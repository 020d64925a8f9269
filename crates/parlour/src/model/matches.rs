//! One playing of a game, at one version. Only `table` makes the next.

use std::sync::Arc;

use parlour_rules::{Outcome, Position, Rules, Seat, Seats, Status, Turn, Viewer};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Holder, Kind, LastingMemo, MatchId, Memo, Moment, Name, Player, PlayerId, RoomCode};
use super::{Series, Step, Table, TournamentId};

/// It holds the game's secrets, so it has neither `Serialize` nor `Debug`. Cheap to clone.
#[derive(Clone)]
pub struct Match {
    pub id: MatchId,
    pub rules: &'static Rules,
    pub version: i64,
    /// The version at which the game last moved. A request made for an earlier one is stale.
    pub moved_in: i64,
    pub stage: Stage,
    /// Given up when the match ends.
    pub code: Option<RoomCode>,
    pub table: Arc<Table>,
    /// The table's participants, under their present names.
    pub people: Arc<Vec<Player>>,
    pub position: Position,
    /// How many actions the seats have made, less those taken back on a board.
    pub moves: i64,
    /// The seats that have made an action.
    pub acted: Seats,
    /// When the game last moved, on the play clock. A join or a new name restarts no clock.
    pub turn_began: Moment,
    pub created_at: Moment,
    /// What led to this version.
    pub step: Step,
    /// This version as it is sent, for each kind of viewer. Under `None` is the part that all share.
    pub messages: Memo<Option<[u8; 4]>, bytes::Bytes>,
    /// The part of that which depends only on the table and its people.
    pub table_text: LastingMemo<(Arc<Table>, Arc<Vec<Player>>), bytes::Bytes>,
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
        self.viewer_at(player, self.version)
    }

    /// As whom the player hears the step that led to `version`. What a seat was told before they
    /// came to it is not for them.
    pub fn viewer_at(&self, player: Option<PlayerId>, version: i64) -> Viewer {
        let Some(player) = player else { return Viewer::SPECTATOR };
        let seats = self.table.seats_of(player);
        let came_later = self.table.arrival(player).is_some_and(|arrival| arrival > version);
        let unheard = came_later.then(|| self.table.own_seat(player)).flatten();
        Viewer::at(unheard.map_or(seats, |seat| seats.without(seat)))
    }

    pub fn person(&self, id: PlayerId) -> Option<&Player> {
        self.people.iter().find(|person| person.id == id)
    }

    /// The name that the host gave the participant, or else their own.
    pub fn plain_name(&self, id: PlayerId) -> Option<&Name> {
        let alias = self.table.party.as_ref().and_then(|party| party.alias(id));
        alias.or(self.person(id).map(|person| &person.name))
    }

    /// The participant under the name that they have at this table, numbered among namesakes.
    pub fn known_as(&self, id: PlayerId) -> Option<Name> {
        let number = self.table.namesakes.iter().find(|(player, _)| *player == id);
        Some(self.plain_name(id)?.numbered(number.map_or(1, |&(_, number)| number)))
    }

    /// The name under which the seat plays in a tournament, unless that is its player's own.
    pub fn entrant_name(&self, seat: Seat) -> Option<&Name> {
        let person = self.table.holder(seat).player().and_then(|id| self.person(id));
        let name = self.table.tournament.as_ref()?.names.get(seat.index())?.as_ref();
        name.filter(|_| person.is_none_or(|person| person.kind != Kind::Deleted))
    }

    /// What the game is waiting for, while it is being played.
    pub fn turn(&self) -> Option<Turn> {
        match self.position.status() {
            Status::Playing(turn) if self.stage == Stage::Playing => Some(turn),
            _ => None,
        }
    }

    pub fn to_act(&self) -> Seats {
        self.turn().map_or(Seats::NONE, |turn| turn.to_act)
    }

    /// The player's own seats for which they may act now. In a race any member of a team may.
    pub fn playable_by(&self, player: PlayerId) -> Seats {
        let is_waiting = self.table.is_held() && !self.table.is_host(player);
        let Some(turn) = self.turn().filter(|_| !is_waiting) else { return Seats::NONE };
        let is_theirs = |&seat: &Seat| {
            turn.is_race || self.table.captain(seat).is_none_or(|captain| captain == player)
        };
        turn.to_act.among(self.table.seats_of(player)).iter().filter(is_theirs).collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.position.status() {
            Status::Over(outcome) if self.stage == Stage::Finished => Some(outcome),
            _ => None,
        }
    }

    /// The seats that the match is waiting for: those to act, or those kept for someone.
    pub fn awaited(&self) -> Seats {
        match self.stage {
            Stage::Open => self.table.seats_where(Holder::is_kept),
            _ if self.table.is_held() => Seats::NONE,
            _ => self.to_act(),
        }
    }

    /// Those for whom this version is news beyond the match itself: it has come into their list,
    /// begun, ended, or begun to wait for them.
    pub fn players_to_tell(&self, earlier: Option<&Match>) -> Vec<PlayerId> {
        let Some(earlier) = earlier.filter(|earlier| earlier.stage == self.stage) else {
            return self.table.participants();
        };
        let newly_awaited = self.awaited().except(earlier.awaited());
        let mut players = Vec::from_iter(
            newly_awaited.iter().flat_map(|seat| self.table.holder(seat).people()).copied(),
        );
        if !Arc::ptr_eq(&self.table, &earlier.table) {
            let standing = |table: &Table, one| (table.seats_of(one), table.is_host(one));
            let mut changed = self.table.participants();
            changed.retain(|&one| standing(&self.table, one) != standing(&earlier.table, one));
            players.extend(changed);
        }
        players
    }

    /// The results of this match and of those that it is a rematch of. `None` until there is one.
    pub fn series(&self) -> Option<Series> {
        let earlier = self.table.series.clone();
        let outcome = self.outcome().filter(|_| self.table.seats.len() > 1);
        let Some(outcome) = outcome else { return earlier };
        Some(earlier.unwrap_or_else(|| Series::new(self.table.seats.len())).with(&outcome))
    }

    /// Whether anyone but a quiz's host may know of it. Anyone may watch a match that is in no quiz.
    pub fn is_open_to(&self, reader: Option<PlayerId>) -> bool {
        self.table.quiz.is_none() || reader == Some(self.table.creator)
    }

    /// Whether the step from `earlier` changes anything that a quiz's report shows.
    pub fn changes_marks_of(&self, earlier: &Match) -> bool {
        let progress = self.position.progress().zip(earlier.position.progress());
        progress.is_some_and(|(now, before)| {
            self.stage != earlier.stage
                || now.marks.len() != before.marks.len()
                || now.since(&before).is_some()
        })
    }

    /// The tournament that must count it, if the step from `earlier` has ended it.
    pub fn ended_in_tournament(&self, earlier: &Match) -> Option<TournamentId> {
        let has_ended = earlier.stage.is_live() && !self.stage.is_live();
        self.table.tournament.as_ref().filter(|_| has_ended).map(|part| part.id)
    }

    /// Whether it was made through the Endpoints dialect.
    pub fn is_between_named(&self) -> bool {
        self.person(self.table.creator).is_some_and(|creator| creator.kind == Kind::Named)
    }

    pub fn is_in_lobby(&self) -> bool {
        self.stage == Stage::Open && self.table.listed && !self.table.open().is_empty()
    }

    /// Whether the result counts in the rankings, or before the start, whether it will.
    pub fn is_rated(&self) -> bool {
        match self.stage {
            Stage::Open => self.table.open().is_empty() && self.can_be_rated(),
            _ => self.table.rated,
        }
    }

    /// Whether it is a standard game among registered players of one kind, open seats aside.
    pub fn can_be_rated(&self) -> bool {
        let kind = |holder: &Holder| match *holder {
            Holder::Open => Some(Kind::Account),
            Holder::Player { player } | Holder::Invited { player } => {
                Some(self.person(player)?.kind).filter(|kind| kind.is_registered())
            }
            _ => None,
        };
        let first = kind(&self.table.seats[0]);
        first.is_some()
            && self.table.seats.iter().all(|holder| kind(holder) == first)
            && self.table.party.is_none()
            && self.table.opening.is_empty()
            && self.position.is_standard()
    }
}
