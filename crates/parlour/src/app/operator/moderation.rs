//! Renaming, banning, deleting and promoting a player, and giving them a new password.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Card, Operator, PlayerEntry};
use crate::app::players::{Password, name_taken, require_account, require_addressable};
use crate::app::{Code, Result};
use crate::model::causes::OperatorCause;
use crate::model::{Act, AuditEntry, Kind, Name, OperatorAction, Player, PlayerId};
use crate::store::outbox::Letter;
use crate::store::players::{self, Record};
use crate::store::{self, Tx, audit_log, links, quiz_participants, tokens, tournament_entrants};

/// A field that is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerChange {
    /// It also replaces their screen name, and the names that they gave in quizzes and tournaments.
    pub name: Option<Name>,
    /// Lets them choose their own names again.
    pub release_name: Option<bool>,
    /// A ban signs them out, resigns their matches and takes them off the rankings.
    pub banned: Option<bool>,
}

/// What a new password does to the tokens that were made for programs.
#[derive(Clone, Copy, PartialEq)]
pub enum Tokens {
    Kept,
    Revoked,
}

impl Operator {
    pub async fn change_player(&self, id: PlayerId, change: PlayerChange) -> Result<PlayerEntry> {
        if change.banned == Some(true) {
            self.target(id).await?;
        }
        if let Some(name) = change.name {
            self.rename(id, name).await?;
        }
        if change.release_name == Some(true) {
            self.release_name(id).await?;
        }
        if let Some(banned) = change.banned {
            self.set_banned(id, banned).await?;
        }
        self.player(id).await
    }

    /// From then on they can go by no other name, until an operator releases it.
    pub async fn rename(&self, id: PlayerId, name: Name) -> Result<()> {
        require_addressable(&name)?;
        let player = self.record(id).await?.player;
        let act = OperatorAction::Rename.on(id, &player.name);
        let entry = self.entry(Act { new_name: Some(name.to_string()), ..act });
        let renamed = Player { name, ..player };
        let stored = renamed.clone();
        let write = self.store.write(move |tx| {
            players::update(tx, &stored, stored.kind)?;
            players::set_name_held(tx, id, true)?;
            players::set_screen_name(tx, id, None)?;
            tournament_entrants::rename(tx, id, &stored.name)?;
            audit_log::append(tx, &entry)?;
            quiz_participants::rename(tx, id, &stored.name)
        });
        let quizzes = write.await.map_err(|cause| name_taken(cause, &renamed.name))?;
        quizzes.into_iter().for_each(|quiz| self.quizzes().note_activity(quiz));
        self.players().recheck_tokens();
        self.matches().drop_entrant_names(id).await?;
        self.matches().announce_name(&renamed).await
    }

    pub async fn release_name(&self, id: PlayerId) -> Result<()> {
        let entry = self.about(OperatorAction::ReleaseName, &self.record(id).await?.player);
        self.write_recorded(entry, move |tx| players::set_name_held(tx, id, false)).await
    }

    /// A banned player cannot sign in, is not ranked or mailed, and keeps their name from others.
    pub async fn set_banned(&self, id: PlayerId, banned: bool) -> Result<()> {
        let (action, record) = match banned {
            true => (OperatorAction::Ban, self.target(id).await?),
            false => (OperatorAction::Unban, self.record(id).await?),
        };
        // A banned player's tokens open nothing, but are how their browser is known again. So an
        // account's go when the ban does. A guest's is all that they have.
        let ends_tokens = record.banned && !banned && record.player.kind == Kind::Account;
        let write = move |tx: &mut dyn Tx| {
            ends_tokens.then(|| tokens::revoke_all(tx, id)).transpose()?;
            players::set_banned(tx, id, banned)
        };
        self.write_recorded(self.about(action, &record.player), write).await?;
        self.players().recheck_tokens();
        if banned { self.matches().leave_all(id).await } else { Ok(()) }
    }

    pub async fn delete_player(&self, id: PlayerId) -> Result<()> {
        let entry = self.about(OperatorAction::Delete, &self.target(id).await?.player);
        self.players().erase(id, Some(entry)).await
    }

    /// It ends their sessions, and any link that was mailed to reset it.
    pub async fn reset_password(
        &self,
        id: PlayerId,
        password: Password,
        program_tokens: Tokens,
    ) -> Result<Card> {
        let player = self.target(id).await?.player;
        require_account(&player)?;
        let hash = self.players().hash(self.requester(), &password).await?;
        let write = move |tx: &mut dyn Tx| {
            players::set_password(tx, id, &hash)?;
            links::spend(tx, id, Letter::Reset.kind())?;
            match program_tokens {
                Tokens::Kept => tokens::revoke_other_sessions(tx, id, ""),
                Tokens::Revoked => tokens::revoke_all(tx, id),
            }
            .map(|()| true)
        };
        self.write_recorded(self.about(OperatorAction::ResetPassword, &player), write).await?;
        self.players().recheck_tokens();
        Ok(Card::new(player, password))
    }

    /// Demoting also reaches a browser that used an operator's link.
    pub async fn set_operator(&self, id: PlayerId, is_operator: bool) -> Result<()> {
        let action = if is_operator { OperatorAction::Promote } else { OperatorAction::Demote };
        let write = move |tx: &mut dyn Tx| {
            let had_link = !is_operator && tokens::demote(tx, id)?;
            Ok(players::set_operator(tx, id, is_operator)? || had_link)
        };
        self.write_recorded(self.about(action, &self.record(id).await?.player), write).await
    }

    /// Someone to shut out. On the page, nobody can lock themselves out or take over another operator.
    async fn target(&self, id: PlayerId) -> Result<Record> {
        let record = self.record(id).await?;
        if self.agent.player.is_some_and(|me| me == id || record.operator) {
            let name = record.player.name.to_string();
            return Err(Code::Forbidden.because(OperatorCause::ProtectedOperator { name }));
        }
        Ok(record)
    }

    fn about(&self, action: OperatorAction, player: &Player) -> AuditEntry {
        self.entry(action.on(player.id, &player.name))
    }

    /// `write` says whether it changed anything. A second press changes nothing, and leaves no entry.
    pub(super) async fn write_recorded(
        &self,
        entry: AuditEntry,
        write: impl Fn(&mut dyn Tx) -> store::Result<bool> + Send + 'static,
    ) -> Result<()> {
        let recorded = move |tx: &mut dyn Tx| match write(tx)? {
            true => audit_log::append(tx, &entry),
            false => Ok(()),
        };
        Ok(self.store.write(recorded).await?)
    }
}
