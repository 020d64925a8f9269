//! What is being played, and ending it.

use serde::Serialize;
use utoipa::ToSchema;

use super::Operator;
use crate::app::{Page, Paging, Result, Site};
use crate::model::tournament::Tournament;
use crate::model::{Act, Match, MatchId, Moment, Named, OperatorAction, PlayerId, Quiz, QuizId};
use crate::model::{RoomCode, TournamentId};
use crate::store::live_rooms::{self, RoomId};
use crate::store::receipts::Receipt;
use crate::store::{self, Tx, players};
use crate::table::Command;

const MOST_PEOPLE_SHOWN: usize = 60;

#[derive(Serialize, ToSchema)]
pub struct LiveRoom {
    kind: LiveRoomKind,
    id: String,
    url: String,
    /// A quiz's or a tournament's own, or else the game's title.
    name: String,
    #[schema(required)]
    code: Option<String>,
    /// Whether anyone can find it in the lobby.
    in_lobby: bool,
    #[schema(required)]
    host: Option<Named>,
    /// The first 60, by the ids of their players and the names that they have here.
    people: Vec<Named>,
    /// How many there are.
    count: usize,
    created_at: Moment,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum LiveRoomKind {
    Match,
    Quiz,
    Tournament,
}

impl Operator {
    /// Newest first.
    pub async fn rooms(&self, paging: &Paging) -> Result<Page<LiveRoom>> {
        let (limit, before) = (paging.limit()?, paging.cursor(|id| id.parse().ok())?);
        let app = self.app.clone();
        let read = self.store.read(move |tx| {
            let now = app.now();
            let ids = live_rooms::list(tx, now, before, limit + 1)?;
            let page = Page::cut(ids, limit, |(id, _)| id.clone());
            let mut rooms = Vec::new();
            for &(_, id) in &page.items {
                rooms.extend(load(tx, id, &app.site, now)?);
            }
            Ok(page.with_items(rooms))
        });
        Ok(read.await?)
    }

    /// Cancels it, so nobody wins and no rating changes.
    pub async fn end_match(&self, id: MatchId) -> Result<()> {
        self.command_match(id, Command::Cancel, OperatorAction::EndMatch).await
    }

    pub async fn unlist(&self, id: MatchId) -> Result<()> {
        self.command_match(id, Command::Unlist, OperatorAction::Unlist).await
    }

    /// Its host keeps the report.
    pub async fn end_quiz(&self, id: QuizId) -> Result<()> {
        let seen = self.quizzes().get(id).await?;
        let receipt = self.receipt(OperatorAction::EndQuiz.on(id, &seen.terms.name));
        self.quizzes().close_as_operator(seen, receipt).await
    }

    /// The standings so far are final.
    pub async fn end_tournament(&self, id: TournamentId) -> Result<()> {
        let seen = self.tournaments().get(id).await?;
        if !seen.progress.stage.is_live() {
            return Ok(());
        }
        let receipt = self.receipt(OperatorAction::EndTournament.on(id, &seen.terms.name));
        self.tournaments().end_as_operator(id, receipt).await
    }

    /// A match that is over needs nothing more.
    async fn command_match(
        &self,
        id: MatchId,
        command: Command,
        act: OperatorAction,
    ) -> Result<()> {
        // To an operator too, a quiz's match does not exist.
        let seen = self.matches().load_for(id, None).await?;
        if !seen.stage.is_live() {
            return Ok(());
        }
        let receipt = self.receipt(act.on(id, seen.rules.title));
        self.matches().as_operator(seen, &command, receipt).await.map(drop)
    }

    fn receipt(&self, act: Act) -> Receipt {
        Receipt::Operators(Box::new(self.entry(act)))
    }
}

fn load(tx: &mut dyn Tx, id: RoomId, site: &Site, now: Moment) -> store::Result<Option<LiveRoom>> {
    let found = match id {
        RoomId::Match(id) => store::matches::load(tx, id)?.map(|it| of_match(&it, site)),
        RoomId::Quiz(id) => store::quizzes::load(tx, id, now)?.map(|it| of_quiz(&it, site)),
        RoomId::Tournament(id) => {
            store::tournaments::load(tx, id)?.map(|it| of_tournament(&it, site))
        }
    };
    let Some((mut room, host)) = found else { return Ok(None) };
    let host = host.map(|host| players::by_id(tx, host)).transpose()?.flatten();
    room.host = host.map(|host| Named::new(host.player.id, host.player.name));
    room.count = room.people.len();
    room.people.truncate(MOST_PEOPLE_SHOWN);
    Ok(Some(room))
}

impl LiveRoom {
    fn new(kind: LiveRoomKind, named: Named, url: String, code: &Option<RoomCode>) -> LiveRoom {
        LiveRoom {
            kind,
            id: named.id,
            url,
            name: named.name,
            code: code.as_ref().map(|code| code.as_str().to_owned()),
            in_lobby: false,
            host: None,
            people: Vec::new(),
            count: 0,
            created_at: Moment::EPOCH,
        }
    }
}

/// With its host, whose name is yet to be read.
type Described = (LiveRoom, Option<PlayerId>);

fn of_match(current: &Match, site: &Site) -> Described {
    let (id, table) = (current.id, &current.table);
    let is_playing = |&one: &PlayerId| !table.is_host(one) || table.own_seat(one).is_some();
    let players = table.participants().into_iter().filter(is_playing);
    let named = Named::new(id, current.rules.title);
    let room = LiveRoom {
        in_lobby: current.is_in_lobby(),
        people: players.filter_map(|one| Some(Named::new(one, current.known_as(one)?))).collect(),
        created_at: current.created_at,
        ..LiveRoom::new(LiveRoomKind::Match, named, site.match_url(id), &current.code)
    };
    (room, table.hosts().first().copied())
}

fn of_quiz(quiz: &Quiz, site: &Site) -> Described {
    let (named, people) = (Named::new(quiz.id, &quiz.terms.name), quiz.participants.iter());
    let room = LiveRoom {
        people: people.filter_map(|one| Some(Named::new(one.player?, &one.name))).collect(),
        created_at: quiz.created_at,
        ..LiveRoom::new(LiveRoomKind::Quiz, named, site.quiz_url(quiz.id), &quiz.code)
    };
    (room, quiz.host)
}

fn of_tournament(current: &Tournament, site: &Site) -> Described {
    let (id, people) = (current.id, current.entrants.iter());
    let named = Named::new(id, &current.terms.name);
    let room = LiveRoom {
        in_lobby: current.terms.listed,
        people: people
            .filter_map(|it| Some(Named::new(it.player.as_ref()?.id, &it.name)))
            .collect(),
        created_at: current.created_at,
        ..LiveRoom::new(LiveRoomKind::Tournament, named, site.tournament_url(id), &current.code)
    };
    (room, current.host)
}
