//! Mail. A use case queues a letter in its own transaction; the text is written when it is sent,
//! and only if it is still true then.

mod addresses;
mod compose;
mod delivery;
mod reminders;
#[cfg(test)]
mod tests;
mod turns;

use std::time::Duration;

use jiff::civil::Time;
use jiff::tz::TimeZone;

pub(super) use addresses::{Confirmation, set_address};
pub use delivery::{Courier, Message, Undelivered};
pub(super) use turns::Letters;

use super::App;

#[derive(Clone)]
pub struct MailSettings {
    pub turn_delay: Duration,
    /// Mails addresses that nobody has confirmed.
    pub trust_addresses: bool,
    pub reminder_time: Time,
    pub time_zone: TimeZone,
    /// For the whole server.
    pub most_per_day: u32,
}

#[derive(Clone, Copy)]
pub struct Mail<'a> {
    pub(super) app: &'a App,
    pub(super) settings: &'a MailSettings,
}
