//! The daily reminder.

use jiff::civil::Date;

use super::Mail;
use crate::app::{Error, Result};
use crate::model::Moment;
use crate::store::mailboxes;
use crate::store::outbox::{self, Letter};

const BATCH: usize = 500;

impl Mail<'_> {
    /// The latest day whose reminder time has come, and when it came. An hour that the clocks skip
    /// counts as the one after it, and one that they repeat counts the first time.
    pub fn reminder_day(&self) -> Result<(Date, Moment)> {
        let (zone, now) = (&self.settings.time_zone, self.app.now().timestamp());
        let today = zone.to_datetime(now).date();
        let at = |day: Date| zone.to_timestamp(day.to_datetime(self.settings.reminder_time));
        let latest = || {
            let day = if at(today)? <= now { today } else { today.yesterday()? };
            Ok((day, Moment::from_millis(at(day)?.as_millisecond())))
        };
        latest().map_err(|cause: jiff::Error| Error::internal(cause))
    }

    /// Queues the reminders of [`Mail::reminder_day`]. Any node may call it, any number of times.
    pub async fn queue_reminders(&self) -> Result<()> {
        let ((day, moment), trust, now) =
            (self.reminder_day()?, self.settings.trust_addresses, self.app.now());
        loop {
            let queue = self.app.store.write(move |tx| {
                let players =
                    mailboxes::claim_reminders(tx, &day.to_string(), moment, trust, BATCH)?;
                for &id in &players {
                    outbox::post(tx, &Letter::Reminder.topic(id), id, Letter::Reminder, now)?;
                }
                Ok(players.len())
            });
            if queue.await? == 0 {
                return Ok(());
            }
            self.app.mail_posted.notify_one();
        }
    }
}
