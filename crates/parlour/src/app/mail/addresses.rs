//! Setting, confirming and unsubscribing an address.

use sha2::{Digest, Sha256};

use crate::app::Token;
use crate::app::{App, Code, Error, Result};
use crate::model::{Address, DAY, Moment, Player, PlayerId};
use crate::store::outbox::{self, Letter};
use crate::store::{self, Tx, links, mailboxes};

/// Replaces or removes a player's address, and asks for a confirmation if the server `confirms`.
pub(in crate::app) fn set_address(
    tx: &mut dyn Tx,
    player: PlayerId,
    address: Option<&Address>,
    confirms: bool,
    now: Moment,
) -> store::Result<()> {
    mailboxes::remove(tx, player)?;
    let Some(address) = address else { return Ok(()) };
    mailboxes::add(tx, player, address, Token::new().reveal())?;
    if confirms {
        ask_to_confirm(tx, player, address, now)?;
    }
    Ok(())
}

/// False if the address has had today's confirmation, for whichever account.
fn ask_to_confirm(
    tx: &mut dyn Tx,
    player: PlayerId,
    address: &Address,
    now: Moment,
) -> store::Result<bool> {
    let (letter, recipient) = (Letter::Confirmation, recipient(address));
    let is_allowed = outbox::sent_to(tx, &recipient, letter, now)? == 0;
    if is_allowed {
        outbox::post(tx, &letter.topic(recipient), player, letter, now)?;
    }
    Ok(is_allowed)
}

/// What the caps count by.
pub(super) fn recipient(address: &Address) -> String {
    hex::encode(Sha256::digest(address.key()))
}

impl App {
    pub(in crate::app) fn confirms_addresses(&self) -> bool {
        self.mail().is_some_and(|mail| !mail.settings.trust_addresses)
    }

    pub(in crate::app) fn require_mail(&self) -> Result<()> {
        let detail = "This server sends no mail. Ask whoever runs it.";
        self.mail().map(drop).ok_or_else(|| Code::Forbidden.because(detail).with_reason("no_mail"))
    }

    pub async fn resend_confirmation(&self, player: &Player) -> Result<()> {
        self.require_mail()?;
        let profile = self.players().profile(player).await?;
        let Some(address) = profile.email.filter(|_| !profile.email_confirmed) else {
            return Err(Code::InvalidRequest.because("You have no address that needs confirming."));
        };
        let (id, now) = (player.id, self.now());
        if !self.store.write(move |tx| ask_to_confirm(tx, id, &address, now)).await? {
            let detail =
                "An address gets one confirmation a day. Look in the spam folder, or try tomorrow.";
            return Err(Error {
                retry_after: Some(DAY.as_secs()),
                ..Code::RateLimited.because(detail)
            });
        }
        self.mail_posted.notify_one();
        Ok(())
    }

    pub async fn confirm_address(&self, link: &Token) -> Result<()> {
        let (hash, now) = (link.hash(), self.now());
        let confirm = self.store.write(move |tx| {
            let owner = links::owner(tx, &hash, Letter::Confirmation.kind(), now)?;
            owner.map(|player| mailboxes::confirm(tx, player)).transpose()
        });
        confirm.await?.ok_or_else(Error::dead_link)
    }

    pub async fn unsubscribe(&self, token: String) -> Result<()> {
        let is_known = self.store.write(move |tx| mailboxes::unsubscribe(tx, &token)).await?;
        is_known.then_some(()).ok_or_else(Error::dead_link)
    }
}
