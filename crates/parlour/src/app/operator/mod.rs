//! What whoever looks after the server can do. Each act is recorded in its own transaction.

mod accounts;
mod backups;
mod class_list;
mod links;
mod moderation;
mod people;
mod rooms;
mod switching;

use std::ops::Deref;

pub use accounts::{Card, Cards, NewAccounts};
pub use backups::BackupFolder;
pub(super) use backups::Backups;
pub use class_list::{ClassList, NameStatus};
pub(super) use links::Links;
pub use moderation::{PlayerChange, Tokens};
pub use people::{PlayerEntry, PlayerSearch};
pub use rooms::LiveRoom;
pub use switching::{Overview, SwitchChange};

use super::players::Pass;
use super::{App, Code, Page, Paging, Requester, Result};
use crate::model::causes::OperatorCause;
use crate::model::{Act, Agent, AuditEntry, AuditId};
use crate::store::audit_log;

/// Having one is the permission.
pub struct Operator {
    app: App,
    agent: Agent,
}

impl App {
    /// Where a request comes from proves nothing, since a proxy is on this machine too.
    pub fn operator(&self, pass: &Pass) -> Result<Operator> {
        if !pass.is_operator {
            return Err(Code::Forbidden.because(OperatorCause::OperatorOnly));
        }
        let agent = Agent { player: Some(pass.player.id), name: pass.player.name.to_string() };
        Ok(Operator { app: self.clone(), agent })
    }

    /// Whoever can open the database can do anything already.
    pub fn operator_in_shell(&self, user: &str) -> Operator {
        Operator { app: self.clone(), agent: Agent { player: None, name: user.to_owned() } }
    }
}

impl Deref for Operator {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Operator {
    /// Newest first.
    pub async fn log(&self, paging: &Paging) -> Result<Page<AuditEntry>> {
        let (limit, before) = (paging.limit()?, paging.cursor(|id| id.parse().ok())?);
        let entries = self.store.read(move |tx| audit_log::list(tx, before, limit + 1)).await?;
        Ok(Page::cut(entries, limit, |entry| entry.id.to_string()))
    }

    pub fn requester(&self) -> Requester {
        Requester::of(self.agent.player)
    }

    fn entry(&self, act: Act) -> AuditEntry {
        let at = self.now();
        AuditEntry { id: AuditId::new(at), at, by: self.agent.clone(), act }
    }
}
