//! What a server says of itself.

use parlour_engines::Level;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::limits::Limits;
use crate::app::quizzes::daily_languages;
use crate::app::{Addresses, App, Lan, Reach};

#[derive(Serialize, ToSchema)]
#[schema(as = Site)]
pub struct SiteView {
    /// The first is used in links. A machine on several networks has one for each.
    urls: Vec<String>,
    reach: Reach,
    lan: Lan,
    /// How many other devices have connected since the first of `urls` last changed. It stays 0
    /// where `lan` is `never`.
    devices: usize,
    /// Whether this server sends mail.
    mail: bool,
    /// Whether anyone may make an account.
    sign_up: bool,
    /// Whether matches and tournaments can be listed.
    lobby: bool,
    /// Changes with the pages, so that an open one can tell that it is out of date.
    build: &'static str,
    limits: Limits,
    /// The computer's highest level. The lowest is 1.
    levels: u8,
    /// The languages that have a daily puzzle.
    daily_languages: Vec<&'static str>,
}

impl App {
    pub fn site_view(&self) -> SiteView {
        let (Addresses { urls, reach, lan }, switches) = (self.site.addresses(), self.switches());
        SiteView {
            urls,
            reach,
            lan,
            devices: self.site.devices(),
            mail: self.mail().is_some(),
            sign_up: switches.sign_up,
            lobby: switches.lobby,
            build: self.site.build,
            limits: Limits::default(),
            levels: Level::BEST.number(),
            daily_languages: daily_languages().map(|alphabet| alphabet.tag).collect(),
        }
    }
}
