//! Results, rankings and public profiles.

use parlour_rules::Reason;
use serde::Serialize;
use utoipa::ToSchema;

use super::games::find_game;
use super::{App, Page, Paging, Result};
use crate::model::{Finish, Kind, MatchId, Moment, Name, Order, Player, PlayerId, Standing};
use crate::store::scores::{self, Sheet};
use crate::store::standings;

#[derive(Clone, Copy)]
pub struct Scores<'a> {
    pub(super) app: &'a App,
}

/// The sum of a player's rated matches in one game.
#[derive(Serialize, ToSchema)]
pub struct Record {
    pub games: i64,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    /// A newcomer has 1000.
    pub rating: i64,
    /// True for the first five games, in which the rating is held down.
    pub provisional: bool,
    pub win_share: f64,
    pub draw_share: f64,
    /// Of all seats together.
    pub average_moves: f64,
}

#[derive(Serialize, ToSchema)]
pub struct Ranking {
    /// From 1.
    pub rank: u64,
    pub name: Name,
    #[schema(required)]
    pub screen_name: Option<Name>,
    /// Present and true if a program plays for them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub bot: bool,
    #[serde(flatten)]
    pub record: Record,
}

#[derive(Serialize, ToSchema)]
pub struct GameRecord {
    pub game: String,
    #[serde(flatten)]
    pub record: Record,
}

/// What anyone may know of an account.
#[derive(Serialize, ToSchema)]
pub struct PublicProfile {
    #[serde(flatten)]
    pub player: Player,
    #[schema(required)]
    pub screen_name: Option<Name>,
    pub created_at: Moment,
    /// One for each game in which the player is ranked.
    pub records: Vec<GameRecord>,
}

/// How one player did in one match.
#[derive(Serialize, ToSchema)]
pub struct Score {
    /// An id lets anyone watch, so that of an unrated match is given only to those who played it.
    #[schema(required)]
    pub match_id: Option<MatchId>,
    pub game: String,
    pub result: Finish,
    pub place: u8,
    pub reason: Reason,
    /// Present and true if it was a resignation because a program failed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub forfeit: bool,
    /// The other seats, in playing order.
    pub opponents: Vec<Opponent>,
    pub date: Moment,
    /// Of all seats together.
    pub moves: i64,
    pub rated: bool,
    /// The player's rating after a rated match.
    #[schema(required)]
    pub rating: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct Opponent {
    pub name: Name,
    /// False only for an account.
    pub guest: bool,
    /// Present and true if the player has been deleted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub deleted: bool,
    /// Present and true if a program plays for them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub bot: bool,
    pub place: u8,
}

impl From<Standing> for Record {
    fn from(standing: Standing) -> Record {
        let Standing { wins, draws, losses, moves, .. } = standing;
        Record {
            games: standing.games(),
            wins,
            draws,
            losses,
            rating: standing.rating(),
            provisional: standing.is_provisional(),
            win_share: standing.per_game(wins),
            draw_share: standing.per_game(draws),
            average_moves: standing.per_game(moves),
        }
    }
}

impl Scores<'_> {
    /// Players who have finished no rated match of the game are left out.
    pub async fn rankings(
        &self,
        game: &str,
        kind: Kind,
        order: Order,
        paging: &Paging,
    ) -> Result<Page<Ranking>> {
        let (game, limit) = (find_game(game)?.id, paging.limit()?);
        // The cursor carries the rank, since counting those ahead would cost more with every page.
        let from = paging.cursor(|cursor| {
            let (rank, key) = cursor.split_once('-')?;
            let is_key = key.bytes().all(|byte| byte.is_ascii_alphanumeric());
            Some((rank.parse::<u32>().ok().filter(|_| is_key)?, key.to_owned()))
        })?;
        let (ahead, after) = from.unwrap_or_default();
        let read = self
            .app
            .store
            .read(move |tx| standings::ranked(tx, game, kind, order, &after, limit + 1));
        let ranked = (u64::from(ahead) + 1..).zip(read.await?).collect();
        let page = Page::cut(ranked, limit, |(rank, ranked)| format!("{rank}-{}", ranked.key));
        Ok(page.map(|(rank, ranked)| Ranking {
            rank,
            name: ranked.player.name,
            bot: ranked.player.bot,
            screen_name: ranked.screen_name,
            record: ranked.standing.into(),
        }))
    }

    pub async fn profile(&self, name: &str) -> Result<PublicProfile> {
        let found = self.app.players().named(Kind::Account, name).await?;
        Ok(PublicProfile {
            records: self.records(found.player.id).await?,
            player: found.player,
            screen_name: found.screen_name,
            created_at: found.created_at,
        })
    }

    pub async fn records(&self, player: PlayerId) -> Result<Vec<GameRecord>> {
        let found = self.app.store.read(move |tx| standings::of_player(tx, player)).await?;
        Ok(found
            .into_iter()
            .map(|(game, standing)| GameRecord { game, record: standing.into() })
            .collect())
    }

    /// Latest first.
    pub async fn of_player(
        &self,
        player: PlayerId,
        reader: Option<&Player>,
        game: Option<&str>,
        paging: &Paging,
    ) -> Result<Page<Score>> {
        let (game, limit) =
            (game.map(find_game).transpose()?.map(|rules| rules.id), paging.limit()?);
        let before = paging.cursor(|cursor| {
            let (at, id) = cursor.split_once('-')?;
            Some((Moment::from_millis(at.parse().ok()?), id.parse().ok()?))
        })?;
        let read =
            self.app.store.read(move |tx| scores::of_player(tx, player, game, before, limit + 1));
        let page =
            Page::cut(read.await?, limit, |sheet| format!("{}-{}", sheet.at.millis(), sheet.id));
        let reader = reader.map(|reader| reader.id);
        let items = page
            .items
            .iter()
            .filter_map(|sheet| score(sheet, seat_of(sheet, player)?, reader))
            .collect();
        Ok(page.with_items(items))
    }

    /// Every score of the Endpoints dialect, with its player's name.
    pub async fn of_all_named(&self, paging: &Paging) -> Result<Page<(Name, Score)>> {
        let (limit, before) = (paging.limit()?, paging.cursor(|id| id.parse().ok())?);
        let sheets = self.app.store.read(move |tx| scores::of_named(tx, before, limit + 1)).await?;
        let page = Page::cut(sheets, limit, |sheet| sheet.id.to_string());
        let items = page.items.iter().flat_map(|sheet| {
            let seats = sheet.seats.iter().enumerate();
            seats.filter_map(|(seat, line)| {
                Some((line.player.clone()?.name, score(sheet, seat, None)?))
            })
        });
        let items = items.collect();
        Ok(page.with_items(items))
    }
}

fn seat_of(sheet: &Sheet, player: PlayerId) -> Option<usize> {
    sheet.seats.iter().position(|line| line.player.as_ref().is_some_and(|one| one.id == player))
}

fn score(sheet: &Sheet, seat: usize, reader: Option<PlayerId>) -> Option<Score> {
    let (own, places) =
        (sheet.seats.get(seat)?, Vec::from_iter(sheet.seats.iter().map(|line| line.place)));
    let has_played = reader.is_some_and(|reader| seat_of(sheet, reader).is_some());
    let others = sheet.seats.iter().enumerate().filter(|&(other, _)| other != seat);
    let opponents = others.map(|(_, line)| Opponent {
        name: line.name.clone(),
        guest: line.player.as_ref().is_none_or(|player| player.kind != Kind::Account),
        deleted: line.player.as_ref().is_some_and(|player| player.kind == Kind::Deleted),
        bot: line.player.as_ref().is_some_and(|player| player.bot),
        place: line.place,
    });
    Some(Score {
        match_id: (has_played || own.rating.is_some()).then_some(sheet.id),
        game: sheet.game.clone(),
        result: Finish::of(own.place, &places),
        place: own.place,
        reason: sheet.reason,
        forfeit: sheet.forfeit,
        opponents: opponents.collect(),
        date: sheet.at,
        moves: sheet.moves,
        rated: own.rating.is_some(),
        rating: own.rating,
    })
}
