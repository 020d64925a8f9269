//! Takes letters out of the outbox and hands them to a courier.

use std::time::Duration;

use super::Mail;
use super::addresses::{link_kind, recipient};
use super::compose::{Composer, Draft, Text};
use crate::app::Result;
use crate::model::{Address, DAY, Moment};
use crate::store::mailboxes::{self, Mailbox};
use crate::store::outbox::{self, Letter, Queued};
use crate::store::{links, players};
use crate::wording::{Arg, Language};

/// It is renewed for as long as the courier takes, so a letter waits this long only if its node dies.
const LEASE: Duration = Duration::from_secs(45);
const LEASE_RENEWAL: Duration = Duration::from_secs(15);
/// How often a letter to someone who is watching is looked at, in case their node dies.
const WATCHER_RECHECK: Duration = Duration::from_secs(60);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(15 * 60);
const PATIENCE: Duration = DAY.saturating_mul(2);

pub struct Message {
    /// The same in every attempt.
    pub id: String,
    pub to: Address,
    pub subject: String,
    pub body: String,
    pub language: Language,
    pub unsubscribe_url: Option<String>,
    pub date: Moment,
}

/// Why a message was not taken. It holds no address.
pub struct Undelivered {
    pub is_permanent: bool,
    pub cause: String,
}

pub trait Courier: Sync {
    fn send(
        &self,
        message: Message,
    ) -> impl Future<Output = std::result::Result<(), Undelivered>> + Send;
}

enum Fate {
    Sent {
        recipient: String,
    },
    Dropped,
    /// It failed, and is tried again after so long.
    PutOff(Duration),
    /// It is too early for it.
    Postponed(Moment),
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
            Fate::PutOff(_) | Fate::Postponed(_) => "put_off",
        };
        self.app.metrics.mail.with_label_values(&[queued.letter.kind(), outcome]).inc();
        let now = self.app.now();
        let settle = store.write(move |tx| match fate {
            Fate::Sent { ref recipient } => {
                outbox::note_sent(tx, &queued, recipient, now).and(outbox::finish(tx, &queued))
            }
            Fate::Dropped => outbox::finish(tx, &queued),
            Fate::PutOff(wait) => outbox::put_off(tx, &queued, now + wait),
            Fate::Postponed(until) => outbox::postpone(tx, &queued, now, until),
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
            // Its player has been told that it will come.
            if letter == Letter::Confirmation {
                return Ok(Fate::Postponed(now + LONGEST_BACK_OFF));
            }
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

        let language = record.languages.own.unwrap_or_else(Language::english);
        let composer = Composer { mail: *self, player: &record.player, language };
        let text = match composer.compose(letter, &mailbox.address).await? {
            Draft::Ready(text) => text,
            Draft::NotYet => return Ok(Fate::Postponed(now + WATCHER_RECHECK)),
            Draft::Moot => return Ok(Fate::Dropped),
        };
        let link = link_kind(&mailbox.address);
        let delivery = tokio::select! {
            delivery = courier.send(self.message(queued, mailbox, language, text)) => delivery,
            never = self.keep_lease(queued) => never,
        };
        Ok(match delivery {
            Ok(()) => Fate::Sent { recipient },
            Err(Undelivered { is_permanent: true, cause }) => {
                tracing::error!(kind, player, cause, "a mail was refused for good");
                // Or the player would be told to look for it.
                store.write(move |tx| links::spend(tx, id, &link)).await?;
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

    async fn keep_lease<Never>(&self, queued: &Queued) -> Never {
        loop {
            tokio::time::sleep(LEASE_RENEWAL).await;
            let (queued, until) = (queued.clone(), self.app.now() + LEASE);
            // At worst another node sends it too.
            let _ = self.app.store.write(move |tx| outbox::renew_lease(tx, &queued, until)).await;
        }
    }

    fn is_welcome(&self, letter: Letter, mailbox: &Mailbox) -> bool {
        let is_confirmed = mailbox.confirmed || self.settings.trust_addresses;
        match letter {
            Letter::Confirmation => !is_confirmed,
            _ => is_confirmed && (mailbox.subscribed || !letter.is_optional()),
        }
    }

    fn message(
        &self,
        queued: &Queued,
        mailbox: Mailbox,
        language: Language,
        Text { subject, mut body }: Text,
    ) -> Message {
        let unsubscribe_url = queued
            .letter
            .is_optional()
            .then(|| format!("{}/unsubscribe/{}", self.app.site.url(), mailbox.unsubscribe_token));
        if let Some(url) = &unsubscribe_url {
            let way_out = language.say("letter.unsubscribe", &[("link", Arg::Text(url))]);
            body += &format!("\n-- \n{way_out}\n");
        }
        Message {
            id: queued.stamp.clone(),
            to: mailbox.address,
            subject,
            body,
            language,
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
        Letter::Invitation { .. } => 10,
        Letter::Reminder => 20,
        Letter::Turn { .. } => 100,
    }
}
