//! Takes letters out of the outbox and hands them to a courier.

use std::time::Duration;

use super::Mail;
use super::addresses::recipient;
use super::compose::Text;
use crate::app::Result;
use crate::model::{Address, DAY, Moment};
use crate::store::mailboxes::{self, Mailbox};
use crate::store::outbox::{self, Letter, Queued};
use crate::store::players;

/// Longer than a courier may take.
const LEASE: Duration = Duration::from_secs(45);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(15 * 60);
const PATIENCE: Duration = DAY.saturating_mul(2);

pub struct Message {
    /// The same in every attempt.
    pub id: String,
    pub to: Address,
    pub subject: String,
    pub body: String,
    pub unsubscribe_url: Option<String>,
    pub date: Moment,
}

/// Why a message was not taken. It holds no address.
pub struct Undelivered {
    pub is_permanent: bool,
    pub cause: String,
}

pub trait Courier: Sync {
    /// Ends within 30 seconds.
    fn send(
        &self,
        message: Message,
    ) -> impl Future<Output = std::result::Result<(), Undelivered>> + Send;
}

enum Fate {
    Sent { recipient: String },
    Dropped,
    PutOff(Duration),
}

impl Mail<'_> {
    /// Waits for a use case on this node to queue a letter that is due at once.
    pub async fn posted(&self) {
        self.app.mail_posted.notified().await;
    }

    /// Deals with the most urgent letter. False if none is due.
    pub async fn deliver_next(&self, courier: &impl Courier) -> Result<bool> {
        let (store, now) = (&self.app.store, self.app.now());
        if !store.read(move |tx| outbox::has_due(tx, now)).await? {
            return Ok(false);
        }
        let Some(queued) = store.write(move |tx| outbox::lease(tx, now, now + LEASE)).await? else {
            return Ok(true);
        };
        let fate = self.attempt(&queued, courier).await?;
        let outcome = match fate {
            Fate::Sent { .. } => "sent",
            Fate::Dropped => "dropped",
            Fate::PutOff(_) => "put_off",
        };
        metrics::counter!("parlour_mail_total", "kind" => queued.letter.kind(), "outcome" => outcome).increment(1);
        let now = self.app.now();
        let settle = store.write(move |tx| match fate {
            Fate::Sent { ref recipient } => {
                outbox::note_sent(tx, &queued, recipient, now).and(outbox::finish(tx, &queued))
            }
            Fate::Dropped => outbox::finish(tx, &queued),
            Fate::PutOff(wait) => outbox::put_off(tx, &queued, now + wait),
        });
        settle.await?;
        Ok(true)
    }

    async fn attempt(&self, queued: &Queued, courier: &impl Courier) -> Result<Fate> {
        let (&Queued { player: id, letter, .. }, store, now) =
            (queued, &self.app.store, self.app.now());
        let (kind, player) = (letter.kind(), tracing::field::display(id));
        if now > queued.created_at + PATIENCE {
            tracing::error!(kind, player, "a mail could not be sent for two days and was dropped");
            return Ok(Fate::Dropped);
        }
        let found =
            store.read(move |tx| Ok(players::by_id(tx, id)?.zip(mailboxes::of(tx, id)?))).await?;
        let Some((record, mailbox)) =
            found.filter(|(record, mailbox)| !record.banned && self.is_welcome(letter, mailbox))
        else {
            return Ok(Fate::Dropped);
        };

        let recipient = recipient(&mailbox.address);
        let key = recipient.clone();
        let count = store.read(move |tx| {
            Ok((outbox::sent_to(tx, &key, letter, now)?, outbox::sent_in_all(tx, now)?))
        });
        let (to_recipient, in_all) = count.await?;
        if to_recipient >= most_per_day(letter) {
            tracing::warn!(
                kind,
                player,
                "a mail was dropped: its recipient has had the day's share"
            );
            return Ok(Fate::Dropped);
        }
        if in_all >= self.settings.most_per_day.into() {
            tracing::warn!(kind, player, "a mail has to wait: --mail-per-day is reached");
            return Ok(Fate::PutOff(LONGEST_BACK_OFF));
        }

        let Some(text) = self.compose(letter, &record.player).await? else {
            return Ok(Fate::Dropped);
        };
        Ok(match courier.send(self.message(queued, mailbox, text)).await {
            Ok(()) => Fate::Sent { recipient },
            Err(Undelivered { is_permanent: true, cause }) => {
                tracing::error!(kind, player, cause, "a mail was refused for good");
                Fate::Dropped
            }
            Err(Undelivered { cause, .. }) => {
                tracing::warn!(kind, player, cause, "a mail failed and will be tried again");
                Fate::PutOff(
                    Duration::from_secs(1 << queued.attempts.min(16)).min(LONGEST_BACK_OFF),
                )
            }
        })
    }

    fn is_welcome(&self, letter: Letter, mailbox: &Mailbox) -> bool {
        let is_confirmed = mailbox.confirmed || self.settings.trust_addresses;
        match letter {
            Letter::Confirmation => !is_confirmed,
            Letter::Reset => is_confirmed,
            Letter::Turn { .. } | Letter::Reminder => is_confirmed && mailbox.subscribed,
        }
    }

    fn message(
        &self,
        queued: &Queued,
        mailbox: Mailbox,
        Text { subject, mut body }: Text,
    ) -> Message {
        let unsubscribe_url = matches!(queued.letter, Letter::Turn { .. } | Letter::Reminder)
            .then(|| format!("{}/unsubscribe/{}", self.app.site.url(), mailbox.unsubscribe_token));
        if let Some(url) = &unsubscribe_url {
            body += &format!("\n-- \nTo stop these mails: {url}\n");
        }
        Message {
            id: queued.stamp.clone(),
            to: mailbox.address,
            subject,
            body,
            unsubscribe_url,
            date: self.app.now(),
        }
    }
}

/// To one address, however many accounts have it.
fn most_per_day(letter: Letter) -> i64 {
    match letter {
        Letter::Confirmation => 1,
        Letter::Reset => 5,
        Letter::Reminder => 20,
        Letter::Turn { .. } => 100,
    }
}
