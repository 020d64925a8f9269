//! Setting, confirming and unsubscribing an address.
//!
//! An address gets one confirmation a day, whatever the account, since it may be a stranger's. So
//! a family's second account waits for the next day, and is told so.

use sha2::{Digest, Sha256};

use crate::app::Token;
use crate::app::{App, Code, Error, Result};
use crate::model::causes::PlayerCause;
use crate::model::{Address, DAY, Moment, Player, PlayerId, with_ascii_domain};
use crate::store::outbox::{self, Letter};
use crate::store::{self, Tx, links, mailboxes};

/// For one address. Otherwise a morning's sign-ups would mail a stranger daily for a year.
const MOST_WAITING: usize = 5;

/// Where the confirmation of one player's address stands.
pub(in crate::app) struct Confirmation {
    /// When the player's own is due, if one is in the outbox.
    queued_for: Option<Moment>,
    has_link: bool,
    /// The earliest time for a further one to this address.
    next_turn: Moment,
    is_queue_full: bool,
}

impl Confirmation {
    pub fn of(
        tx: &mut dyn Tx,
        player: PlayerId,
        address: &Address,
        now: Moment,
    ) -> store::Result<Self> {
        let (letter, recipient) = (Letter::Confirmation, recipient(address));
        let waiting = outbox::waiting(tx, &letter.topic(&recipient))?;
        let latest = waiting.iter().map(|&(_, due_at)| due_at).max();
        let latest = latest.max(outbox::last_sent_to(tx, &recipient, letter)?);
        Ok(Confirmation {
            queued_for: waiting.iter().find(|(whose, _)| *whose == player).map(|&(_, at)| at),
            // Format 6 did not name the address in a link.
            has_link: links::exists(tx, player, &link_kind(address), now)?
                || links::exists(tx, player, letter.kind(), now)?,
            next_turn: latest.map_or(now, |at| now.max(at + DAY)),
            is_queue_full: waiting.len() >= MOST_WAITING,
        })
    }

    /// Whether a link that works has gone out, or is going now.
    pub fn is_sent(&self, now: Moment) -> bool {
        self.has_link || self.queued_for.is_some_and(|at| at <= now)
    }

    pub fn waits_until(&self, now: Moment) -> Option<Moment> {
        self.queued_for.filter(|&at| at > now)
    }

    fn post(&self, tx: &mut dyn Tx, player: PlayerId, address: &Address) -> store::Result<()> {
        let topic = Letter::Confirmation.topic(format!("{} {player}", recipient(address)));
        outbox::post(tx, &topic, player, Letter::Confirmation, self.next_turn)
    }
}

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
    if !confirms {
        return Ok(());
    }
    let confirmation = Confirmation::of(tx, player, address, now)?;
    // Back at an address that had its link today, that link works again.
    let is_needed = confirmation.next_turn == now || !confirmation.has_link;
    if is_needed && !confirmation.is_queue_full {
        confirmation.post(tx, player, address)?;
    }
    Ok(())
}

/// What the caps count by. Many spellings of a domain reach one mailbox.
pub(super) fn recipient(address: &Address) -> String {
    hex::encode(Sha256::digest(with_ascii_domain(&address.key())))
}

/// A link confirms only the address to which it was sent.
pub(super) fn link_kind(address: &Address) -> String {
    Letter::Confirmation.topic(recipient(address))
}

impl App {
    pub(in crate::app) fn confirms_addresses(&self) -> bool {
        self.mail().is_some_and(|mail| !mail.settings.trust_addresses)
    }

    pub(in crate::app) fn require_mail(&self) -> Result<()> {
        self.mail().map(drop).ok_or_else(|| Code::Forbidden.because(PlayerCause::NoMail))
    }

    /// It succeeds only if a confirmation is going out now.
    pub async fn resend_confirmation(&self, player: &Player) -> Result<()> {
        self.require_mail()?;
        let profile = self.players().profile(player).await?;
        let Some(address) = profile.email.filter(|_| !profile.email_confirmed) else {
            return Err(Code::InvalidRequest.because(PlayerCause::NothingToConfirm));
        };
        let (id, now) = (player.id, self.now());
        let ask = self.store.write(move |tx| {
            let confirmation = Confirmation::of(tx, id, &address, now)?;
            if confirmation.next_turn == now {
                confirmation.post(tx, id, &address)?;
            }
            Ok(confirmation.queued_for.unwrap_or(confirmation.next_turn).since(now))
        });
        let wait = ask.await?;
        if !wait.is_zero() {
            let hours = wait.as_secs().div_ceil(3600);
            let refusal = Code::RateLimited.because(PlayerCause::ConfirmationSent { hours });
            return Err(refusal.with_retry_after(wait.as_secs() + 1));
        }
        self.mail_posted.notify_one();
        Ok(())
    }

    pub async fn confirm_address(&self, link: &Token) -> Result<()> {
        let (hash, now) = (link.hash(), self.now());
        let confirm = self.store.write(move |tx| {
            let Some((player, kind)) = links::find(tx, &hash, now)? else { return Ok(None) };
            let is_for_it = mailboxes::of(tx, player)?.is_some_and(|mailbox| {
                kind == link_kind(&mailbox.address) || kind == Letter::Confirmation.kind()
            });
            is_for_it.then(|| mailboxes::confirm(tx, player)).transpose()
        });
        confirm.await?.ok_or_else(Error::dead_link)
    }

    pub async fn unsubscribe(&self, token: String) -> Result<()> {
        let is_known = self.store.write(move |tx| mailboxes::unsubscribe(tx, &token)).await?;
        is_known.then_some(()).ok_or_else(Error::dead_link)
    }
}
