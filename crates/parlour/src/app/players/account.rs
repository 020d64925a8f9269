//! Making an account, changing its password and deleting it.

use std::time::Duration;

use serde::Deserialize;
use utoipa::ToSchema;

use super::password::Password;
use super::{Pass, Players, SignedIn, Token, languages, require_account};
use crate::app::mail::set_address;
use crate::app::rates::Rate;
use crate::app::{Code, Error, Peer, Requester, Result};
use crate::model::causes::PlayerCause;
use crate::model::{Address, AuditEntry, Kind, Name, Player, PlayerId};
use crate::store::{self, audit_log, players, tokens};

const WRONG_PROOFS: Rate =
    Rate { of: "wrong passwords", burst: 10, every: Duration::from_secs(60) };

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAccount {
    /// Unique, whatever its case or Unicode form.
    pub name: Name,
    /// At least eight characters.
    pub password: Password,
    /// Never shown to anyone else.
    pub email: Option<Address>,
    /// Shown beside the name on the profile and in the rankings.
    pub screen_name: Option<Name>,
    /// The tag of the language of their pages and mail.
    pub language: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordChange {
    /// The present one.
    pub password: Password,
    pub new_password: Password,
    /// Also revokes the tokens made for programs, which someone who knew the password could have made.
    pub revoke_tokens: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordProof {
    /// An account's password. A guest needs none.
    pub password: Option<Password>,
}

impl Players<'_> {
    /// A guest who signs up stays the same player, and so keeps their matches.
    pub async fn sign_up(
        &self,
        from: Option<Peer>,
        sender: Option<Pass>,
        request: NewAccount,
    ) -> Result<SignedIn> {
        self.allow_sign_up(from)?;
        let NewAccount { name, password, email, screen_name, language } = request;
        let language = languages::named(language.as_deref(), "language")?;
        require_addressable(&name)?;
        let sender = sender.filter(|sender| sender.player.kind == Kind::Guest);
        // The operator's browser stays the operator's.
        let has_used_link = sender.as_ref().is_some_and(|sender| sender.has_used_link);
        let guest = sender.map(|sender| sender.player);
        self.allow_names(guest.as_ref(), Some(&name), screen_name.as_ref()).await?;
        let (password, now) = (self.hash(Requester::of(from), &password).await?, self.app.now());
        let (guest, bot) = guest.map_or((None, false), |guest| (Some(guest.id), guest.bot));
        let id = guest.unwrap_or(PlayerId::new(now));
        let player = Player { id, name, kind: Kind::Account, bot };
        let (stored, token, confirms) =
            (player.clone(), Token::new(), self.app.confirms_addresses());
        let hash = token.hash();
        let write = self.app.store.write(move |tx| {
            match guest {
                Some(_) => players::update(tx, &stored, Kind::Guest)?,
                None => players::insert(tx, &stored, now)?,
            }
            players::set_password(tx, stored.id, &password)?;
            language.map_or(Ok(()), |_| players::set_language(tx, stored.id, language))?;
            players::set_screen_name(tx, stored.id, screen_name.as_ref())?;
            set_address(tx, stored.id, email.as_ref(), confirms, now)?;
            tokens::add_session(tx, stored.id, &hash, now)?;
            if has_used_link { tokens::make_operators(tx, &hash) } else { Ok(()) }
        });
        write.await.map_err(|cause| name_taken(cause, &player.name))?;
        self.app.mail_posted.notify_one();
        if guest.is_some() {
            self.recheck_tokens();
            self.app.matches().announce_name(&player).await?;
        }
        Ok(SignedIn { player, token })
    }

    /// A user of the Endpoints dialect, which has no passwords.
    pub async fn create_named(
        &self,
        from: Peer,
        name: Name,
        screen_name: Option<Name>,
        email: Option<Address>,
    ) -> Result<Player> {
        require_addressable(&name)?;
        self.allow_sign_up(Some(from))?;
        self.allow_names(None, Some(&name), screen_name.as_ref()).await?;
        let (now, confirms) = (self.app.now(), self.app.confirms_addresses());
        let player = Player::new(PlayerId::new(now), name, Kind::Named);
        let stored = player.clone();
        let write = self.app.store.write(move |tx| {
            players::insert(tx, &stored, now)?;
            players::set_screen_name(tx, stored.id, screen_name.as_ref())?;
            set_address(tx, stored.id, email.as_ref(), confirms, now)
        });
        write.await.map_err(|cause| name_taken(cause, &player.name))?;
        self.app.mail_posted.notify_one();
        Ok(player)
    }

    /// Signs out every other session.
    pub async fn change_password(
        &self,
        player: &Player,
        token: &Token,
        change: PasswordChange,
    ) -> Result<()> {
        require_account(player)?;
        self.prove(player, Some(&change.password)).await?;
        let (id, kept) = (player.id, token.hash());
        let hash = self.hash(Requester::of(id), &change.new_password).await.map_err(|error| {
            if error.code == Code::InvalidRequest { error.in_field("new_password") } else { error }
        })?;
        let write = self.app.store.write(move |tx| {
            players::set_password(tx, id, &hash)?;
            store::links::spend(tx, id, store::outbox::Letter::Reset.kind())?;
            if change.revoke_tokens == Some(true) {
                tokens::revoke_all_labelled(tx, id)?;
            }
            tokens::revoke_other_sessions(tx, id, &kept)
        });
        write.await?;
        self.recheck_tokens();
        Ok(())
    }

    pub async fn delete(&self, player: &Player, proof: PasswordProof) -> Result<()> {
        self.prove(player, proof.password.as_ref()).await?;
        self.erase(player.id, None).await
    }

    /// Opponents keep their history, with a nameless player in it.
    pub async fn erase(&self, id: PlayerId, by_operator: Option<AuditEntry>) -> Result<()> {
        self.app.matches().leave_all(id).await?;
        let write = self.app.store.write_at_length(move |tx| {
            players::erase(tx, id)?;
            by_operator.iter().try_for_each(|entry| audit_log::append(tx, entry))
        });
        write.await?;
        self.recheck_tokens();
        self.app.quizzes().purge_expired().await
    }

    /// `player` is whoever wants them, if they exist already.
    pub(super) async fn allow_names(
        &self,
        player: Option<&Player>,
        name: Option<&Name>,
        screen_name: Option<&Name>,
    ) -> Result<()> {
        for (name, field) in [(name, "name"), (screen_name, "screen_name")] {
            match player {
                Some(player) => self.app.allow_name(player, name, field).await?,
                None => name.iter().try_for_each(|it| self.app.filter_name(it.as_str(), field))?,
            }
        }
        Ok(())
    }

    /// A token alone, which may have been left in a shared browser, cannot take an account over.
    pub(super) async fn prove(&self, player: &Player, password: Option<&Password>) -> Result<()> {
        if player.kind == Kind::Guest {
            return Ok(());
        }
        let password = password.ok_or_else(|| {
            Code::InvalidRequest.because(PlayerCause::NeedsPassword).in_field("password")
        })?;
        let _turn = self.app.guesses.lock(player.id).await;
        let attempt = self.app.attempt(WRONG_PROOFS, player.id)?;
        if !self.verify(password, &self.record(player.id).await?).await? {
            attempt.count();
            return Err(Code::Forbidden.because(PlayerCause::WrongPassword).in_field("password"));
        }
        Ok(())
    }
}

/// Browsers take `.` and `..` in a path for folders, even when they are escaped.
pub(in crate::app) fn require_addressable(name: &Name) -> Result<()> {
    match name.as_str() {
        "." | ".." => Err(Code::InvalidRequest.because(PlayerCause::NameOfDots).in_field("name")),
        _ => Ok(()),
    }
}

pub(in crate::app) fn name_taken(cause: store::Error, name: &Name) -> Error {
    match cause {
        store::Error::Conflict => Code::NameTaken
            .because(PlayerCause::NameTaken { name: name.to_string() })
            .in_field("name"),
        other => other.into(),
    }
}
