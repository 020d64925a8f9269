//! Finding players, guests included.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Operator;
use crate::app::{Error, Page, Paging, Result};
use crate::model::{Kind, Moment, Name, Player, PlayerId};
use crate::store::players::{self, Record};
use crate::store::{Tx, live_rooms, tokens};

/// Names are matched here, since the databases fold case differently. This many are read at a time.
const BATCH: usize = 500;

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PlayerSearch {
    /// An id; or, in any case and with any accents, a part of a name, of a screen name, or of a name
    /// in a quiz or a tournament that is not over.
    pub query: Option<String>,
    /// Only those who have a page or a socket open on this node.
    pub here: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct PlayerEntry {
    pub id: PlayerId,
    pub name: Name,
    /// `guest`, `account`, or `named` for a user of the Endpoints dialect.
    pub kind: &'static str,
    /// False only for an account.
    pub guest: bool,
    #[schema(required)]
    pub screen_name: Option<Name>,
    pub bot: bool,
    pub banned: bool,
    /// Whether they have been promoted, or have a browser that used an operator's link.
    pub operator: bool,
    /// Whether an operator chose the name, so that they cannot change it.
    pub name_held: bool,
    /// Whether they have a page or a socket open on this node.
    pub here: bool,
    pub created_at: Moment,
}

impl Operator {
    /// Newest first.
    pub async fn search(
        &self,
        search: &PlayerSearch,
        paging: &Paging,
    ) -> Result<Page<PlayerEntry>> {
        let (limit, mut before) = (paging.limit()?, paging.cursor(|id| id.parse().ok())?);
        let wanted = folded(search.query.as_deref().unwrap_or_default());
        let only = (search.here == Some(true)).then(|| self.connections.players());
        let (mut found, by_alias) = (Vec::new(), self.with_alias(wanted.clone()).await?);
        while found.len() <= limit {
            let (only, wanted, by_alias) = (only.clone(), wanted.clone(), by_alias.clone());
            let read = self.store.read(move |tx| {
                let mut batch = next_batch(tx, only.as_deref(), before)?;
                let last = batch.last().map(|record| record.player.id);
                batch
                    .retain(|record| fits(record, &wanted) || by_alias.contains(&record.player.id));
                Ok((batch, last))
            });
            let (batch, last) = read.await?;
            found.extend(batch);
            before = last;
            if before.is_none() {
                break;
            }
        }
        let page = Page::cut(found, limit, |record| record.player.id.to_string());
        let by_link = self.store.read(tokens::operators).await?;
        Ok(page.map(|record| self.describe(record, &by_link)))
    }

    async fn with_alias(&self, wanted: String) -> Result<Vec<PlayerId>> {
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let now = self.now();
        let read = self.store.read(move |tx| {
            let aliases = live_rooms::aliases(tx, now)?.into_iter();
            let fitting = aliases.filter(|(_, alias)| folded(alias.as_str()).contains(&wanted));
            Ok(fitting.map(|(player, _)| player).collect())
        });
        Ok(read.await?)
    }

    pub async fn player(&self, id: PlayerId) -> Result<PlayerEntry> {
        Ok(self.describe(self.record(id).await?, &self.store.read(tokens::operators).await?))
    }

    /// By id, or else by name: an account's before that of an Endpoints user.
    pub async fn identify(&self, typed: &Name) -> Result<PlayerId> {
        if let Ok(id) = typed.as_str().parse()
            && self.record(id).await.is_ok()
        {
            return Ok(id);
        }
        for kind in [Kind::Account, Kind::Named] {
            if let Some(found) = self.players().find(kind, typed).await? {
                return Ok(found.player.id);
            }
        }
        Err(Error::no_such_player(typed))
    }

    pub(super) async fn record(&self, id: PlayerId) -> Result<Record> {
        let found = self.store.read(move |tx| players::by_id(tx, id)).await?;
        found.filter(|it| it.player.kind != Kind::Deleted).ok_or_else(|| Error::no_such_player(id))
    }

    fn describe(&self, record: Record, by_link: &[PlayerId]) -> PlayerEntry {
        let Player { id, name, kind, bot } = record.player;
        PlayerEntry {
            id,
            name,
            kind: kind.as_str(),
            guest: kind != Kind::Account,
            screen_name: record.screen_name,
            bot,
            banned: record.banned,
            operator: record.operator || by_link.contains(&id),
            name_held: record.name_held,
            here: self.connections.is_here(id),
            created_at: record.created_at,
        }
    }
}

/// `only` is newest first.
fn next_batch(
    tx: &mut dyn Tx,
    only: Option<&[PlayerId]>,
    before: Option<PlayerId>,
) -> crate::store::Result<Vec<Record>> {
    let Some(only) = only else { return players::list(tx, before, BATCH) };
    let rest = only.iter().filter(|&&id| before.is_none_or(|before| id < before));
    rest.filter_map(|&id| players::by_id(tx, id).transpose()).take(BATCH).collect()
}

fn fits(Record { player, screen_name, .. }: &Record, wanted: &str) -> bool {
    let mut names = screen_name.iter().chain([&player.name]);
    player.kind != Kind::Deleted
        && (wanted.parse().is_ok_and(|id: PlayerId| id == player.id)
            || names.any(|name| folded(name.as_str()).contains(wanted)))
}

fn folded(text: &str) -> String {
    Name::stored(text.to_owned()).sort_key().0
}
