//! The options of `serve` that concern mail.

use std::time::Duration;

use clap::builder::BoolishValueParser;
use jiff::civil::Time;
use jiff::tz::TimeZone;
use url::Url;

use super::Failure;
use crate::app::mail::MailSettings;
use crate::work::Smtp;

#[derive(clap::Args)]
#[command(next_help_heading = "Mail")]
pub struct MailOptions {
    /// The mail server: smtp://HOST:PORT (STARTTLS if it is offered), the same with ?tls=required,
    /// ?tls=opportunistic or ?tls=none, or smtps://HOST:PORT. Put USER:PASSWORD@ before the host
    #[arg(long, env = "PARLOUR_SMTP", value_name = "URL", hide_env_values = true)]
    smtp: Option<String>,

    /// The sender of every mail
    #[arg(long, env = "PARLOUR_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,

    /// How long a player has to move, or to answer an invitation, before they are mailed
    #[arg(long, env = "PARLOUR_TURN_MAIL_DELAY", value_name = "DURATION", default_value = "2m",
        value_parser = parse_delay)]
    turn_mail_delay: Duration,

    /// Mail addresses without confirming them first
    #[arg(long, env = "PARLOUR_TRUST_ADDRESSES", value_parser = BoolishValueParser::new())]
    trust_addresses: bool,

    /// When to send the daily reminder
    #[arg(long, env = "PARLOUR_REMINDER_TIME", value_name = "HH:MM", default_value = "00:00",
        value_parser = parse_time)]
    reminder_time: Time,

    /// The zone of the daily puzzle, of --reminder-time and of times in mail, such as Europe/Warsaw
    #[arg(long, env = "PARLOUR_TIME_ZONE", value_name = "ZONE", default_value = "UTC",
        value_parser = TimeZone::get)]
    pub time_zone: TimeZone,

    /// The most mails that the server sends in 24 hours
    #[arg(long, env = "PARLOUR_MAIL_PER_DAY", value_name = "COUNT", default_value_t = 2000)]
    mail_per_day: u32,
}

fn parse_time(text: &str) -> Result<Time, &'static str> {
    Time::strptime("%H:%M", text).map_err(|_| "give a time from 00:00 to 23:59")
}

fn parse_delay(text: &str) -> Result<Duration, &'static str> {
    let delay =
        humantime::parse_duration(text).ok().filter(|delay| *delay <= crate::model::DAY * 30);
    delay.ok_or("give a duration of up to 30 days, such as 0s, 2m or 1h")
}

impl MailOptions {
    /// Nothing without `--smtp`.
    pub fn resolve(
        &self,
        public_url: Option<&Url>,
    ) -> Result<Option<(MailSettings, Smtp)>, Failure> {
        let Some(url) = &self.smtp else { return Ok(None) };
        let from =
            self.mail_from.as_ref().ok_or("--smtp needs a sender. Give --mail-from ADDRESS.")?;
        let settings = MailSettings {
            turn_delay: self.turn_mail_delay,
            trust_addresses: self.trust_addresses,
            reminder_time: self.reminder_time,
            time_zone: self.time_zone.clone(),
            most_per_day: self.mail_per_day,
        };
        Ok(Some((settings, Smtp::new(url, from, public_url)?)))
    }
}
