//! Lists, a part at a time.

use std::hash::Hash;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{App, Code, Error, Requester, Result, Work};
use crate::model::causes::RequestCause;

const DEFAULT_LIMIT: usize = 50;
const LARGEST_LIMIT: usize = 200;
/// A page of so few is written sooner than it could be handed to a lane.
const FEW: usize = 16;

#[derive(Serialize, ToSchema)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// The `cursor` for the next part, or null after the last.
    #[schema(required)]
    pub next: Option<String>,
}

#[derive(Clone, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// How many items to give. More than 200 counts as 200.
    #[param(minimum = 1, default = 50)]
    pub limit: Option<usize>,
    /// The `next` of the part before.
    pub cursor: Option<String>,
}

impl<T> Page<T> {
    pub fn whole(items: Vec<T>) -> Page<T> {
        Page { items, next: None }
    }

    /// From up to `limit + 1` items: the one too many shows that there is a next part.
    pub(super) fn cut(mut items: Vec<T>, limit: usize, cursor: impl Fn(&T) -> String) -> Page<T> {
        let has_more = items.len() > limit;
        items.truncate(limit);
        Page { next: items.last().filter(|_| has_more).map(cursor), items }
    }

    pub(super) fn with_items<U>(self, items: Vec<U>) -> Page<U> {
        Page { items, next: self.next }
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        Page { items: self.items.into_iter().map(convert).collect(), next: self.next }
    }
}

impl App {
    /// Runs a long read once the earlier ones for the same requester or match have ended.
    pub async fn in_turn<T>(&self, key: impl Hash, read: impl Future<Output = T>) -> T {
        let _turn = self.long_reads.lock(key).await;
        read.await
    }

    /// A page of matches or of steps as JSON, which can take megabytes. `read` must not have begun.
    pub async fn listing<T: Send + 'static, View: Serialize>(
        &self,
        requester: Requester,
        read: impl Future<Output = Result<Page<T>>>,
        view: impl Fn(&App, T) -> View + Send + 'static,
    ) -> Result<Vec<u8>> {
        let permit = self.permit(Work::Listing, requester, 0)?;
        let _turn = self.long_reads.lock(requester).await;
        let (page, app) = (read.await?, self.clone());
        let is_short = page.items.len() <= FEW;
        let write = move || serde_json::to_vec(&page.map(|item| view(&app, item)));
        if is_short { write() } else { permit.run(write).await? }.map_err(Error::internal)
    }
}

impl Paging {
    /// The largest part after `cursor`, for reading a whole list.
    pub fn batch(cursor: Option<String>) -> Paging {
        Paging { limit: Some(LARGEST_LIMIT), cursor }
    }

    pub(super) fn limit(&self) -> Result<usize> {
        match self.limit {
            Some(0) => Err(Code::InvalidRequest
                .because(RequestCause::SmallLimit { min: 1 })
                .in_field("limit")),
            limit => Ok(limit.unwrap_or(DEFAULT_LIMIT).min(LARGEST_LIMIT)),
        }
    }

    pub(super) fn cursor<T>(&self, read: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>> {
        let unknown =
            || Code::InvalidRequest.because(RequestCause::UnknownCursor).in_field("cursor");
        self.cursor.as_deref().map(|cursor| read(cursor).ok_or_else(unknown)).transpose()
    }
}
