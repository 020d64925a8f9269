//! Empties the outbox, and queues the daily reminders.

use std::time::Duration;

use super::Smtp;
use crate::app::App;

const POLL: Duration = Duration::from_secs(1);

pub(super) async fn run(app: App, smtp: Smtp) {
    let Some(mail) = app.mail() else { return };
    let mut reminded = None;
    while !app.stopping.is_cancelled() {
        let day = mail.reminder_day().ok();
        if day != reminded && mail.queue_reminders().await.is_ok() {
            reminded = day;
        }
        // A failure has been logged, and its letter comes round again when its lease ends.
        if !matches!(mail.deliver_next(&smtp).await, Ok(true)) {
            app.stopping.run_until_cancelled(tokio::time::timeout(POLL, mail.posted())).await;
        }
    }
}
