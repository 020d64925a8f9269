//! Getting back into an account whose password is lost, or to a guest whose cookie is.

use std::time::Duration;

use serde::Deserialize;
use utoipa::ToSchema;

use super::password::Password;
use super::{Players, SignedIn, Token};
use crate::app::packs::hand_over;
use crate::app::rates::Rate;
use crate::app::{Code, Error, Peer, Requester, Result};
use crate::model::causes::PlayerCause;
use crate::model::{Address, Kind, Moment, Name, Player, PlayerId};
use crate::store::outbox::{self, Letter};
use crate::store::{links, mailboxes, players, tokens};

const REQUESTS: Rate = Rate { of: "requests for mail", burst: 100, every: Duration::from_secs(30) };
/// A family may share an address.
const MOST_ACCOUNTS: usize = 5;

pub(super) const GUEST_LINK: &str = "recovery";

/// One of the two.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ResetRequest {
    pub name: Option<Name>,
    pub email: Option<Address>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPassword {
    pub password: Password,
}

impl Players<'_> {
    /// It succeeds whether or not there is such an account, so it tells nobody's address.
    pub async fn request_reset(&self, from: Peer, request: ResetRequest) -> Result<()> {
        self.app.require_mail()?;
        self.app.charge(REQUESTS, from)?;
        let accounts = match (request.name, request.email) {
            (Some(name), None) => {
                Vec::from_iter(self.find(Kind::Account, &name).await?.map(|found| found.player.id))
            }
            (None, Some(email)) => {
                self.app
                    .store
                    .read(move |tx| mailboxes::accounts_at(tx, &email, MOST_ACCOUNTS))
                    .await?
            }
            _ => return Err(Code::InvalidRequest.because(PlayerCause::NeedsNameOrEmail)),
        };
        let now = self.app.now();
        let post = self.app.store.write(move |tx| {
            accounts.iter().try_for_each(|&id| {
                outbox::post(tx, &Letter::Reset.topic(id), id, Letter::Reset, now)
            })
        });
        post.await?;
        self.app.mail_posted.notify_one();
        Ok(())
    }

    pub async fn reset_by_link(&self, link: &Token, request: NewPassword) -> Result<SignedIn> {
        let (link, now, kind) = (link.hash(), self.app.now(), Letter::Reset.kind());
        let owner = self.app.store.read(move |tx| links::owner(tx, &link, kind, now)).await?;
        let id = owner.ok_or_else(Error::dead_link)?;
        let hash = self.hash(Requester::of(id), &request.password).await?;
        let reset = self.app.store.write(move |tx| match links::spend(tx, id, kind)? {
            0 => Ok(false),
            // Whoever had the old password may have made tokens, so all of them go.
            _ => players::set_password(tx, id, &hash)
                .and_then(|()| tokens::revoke_all(tx, id))
                .map(|()| true),
        });
        if !reset.await? {
            return Err(Error::dead_link());
        }
        self.recheck_tokens();
        self.open_session(self.record(id).await?.player).await
    }

    /// A link that signs a guest in on any device. It replaces the one before.
    pub async fn recovery_link(&self, guest: &Player) -> Result<String> {
        if guest.kind != Kind::Guest {
            return Err(Code::Forbidden.because(PlayerCause::GuestsOnly));
        }
        let (token, id) = (Token::new(), guest.id);
        let hash = token.hash();
        let write = self.app.store.write(move |tx| {
            players::lock(tx, id)?;
            links::spend(tx, id, GUEST_LINK)?;
            links::add(tx, &hash, GUEST_LINK, id, Moment::from_millis(i64::MAX))
        });
        write.await?;
        Ok(format!("{}/recover/{}", self.app.site.url(), token.reveal()))
    }

    /// If `leaving` is another guest, their packs, quizzes and tournaments go to the link's guest.
    pub async fn recover(&self, link: &Token, leaving: Option<Player>) -> Result<SignedIn> {
        let (link, now) = (link.hash(), self.app.now());
        let owner = self.app.store.read(move |tx| links::owner(tx, &link, GUEST_LINK, now)).await?;
        let player = self.record(owner.ok_or_else(Error::dead_link)?).await?.player;
        if player.kind != Kind::Guest {
            return Err(Error::dead_link());
        }
        // The session comes first, so that a guest who is refused one is given no packs.
        let signed_in = self.open_session(player).await?;
        let to = signed_in.player.id;
        let Some(leaving) = leaving.filter(|leaving| leaving.id != to) else {
            return Ok(signed_in);
        };
        if let Err(refusal) = self.bring_packs(leaving.id, to).await {
            self.sign_out(&signed_in.token).await?;
            return Err(refusal);
        }
        Ok(signed_in)
    }

    /// An account's packs stay: its password leads back to them.
    async fn bring_packs(&self, from: PlayerId, to: PlayerId) -> Result<()> {
        let write = self.app.store.write(move |tx| {
            // In one order, since two guests may open each other's links at the same moment.
            players::lock(tx, from.min(to))?;
            players::lock(tx, from.max(to))?;
            match players::by_id(tx, from)? {
                Some(found) if found.player.kind == Kind::Guest => hand_over(tx, from, to),
                _ => Ok(Ok(())),
            }
        });
        write.await?
    }
}
