//! What a tournament does to its matches.

use std::sync::Arc;

use super::Matches;
use super::commit::News;
use crate::app::Result;
use crate::app::error::unless_gone;
use crate::model::tournament::Order;
use crate::model::{Match, MatchId};
use crate::table::Command;

impl Matches<'_> {
    /// Tells of matches that a tournament's step has stored.
    pub(in crate::app) fn announce(&self, firsts: Vec<Arc<Match>>) {
        firsts.into_iter().for_each(|first| News::of(None, first).publish(self.app));
    }

    /// A match that has ended and been deleted meanwhile needs no order.
    pub(in crate::app) async fn give_order(&self, id: MatchId, order: Order) -> Result<()> {
        let heard = async { self.as_server(self.recall(id).await?, &Command::Heed(order)).await };
        unless_gone(heard.await).map(drop)
    }
}
