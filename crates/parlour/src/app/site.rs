//! The addresses under which people reach this server. Links come from here, never from a request.

use parlour_engines::Level;
use serde::Serialize;
use url::Url;
use utoipa::ToSchema;

use super::limits::Limits;
use super::quizzes::daily_languages;
use crate::model::{MatchId, QuizId, TournamentId};

#[derive(Clone, Serialize, ToSchema)]
pub struct Site {
    /// The first is used in links. A machine on several networks has one for each.
    urls: Vec<String>,
    pub reach: Reach,
    /// Whether this server sends mail.
    pub mail: bool,
    /// Whether anyone may make an account.
    pub sign_up: bool,
    /// Changes with the pages, so that an open one can tell that it is out of date.
    pub build: &'static str,
    limits: Limits,
    /// The computer's highest level. The lowest is 1.
    levels: u8,
    /// The languages that have a daily puzzle.
    daily_languages: Vec<&'static str>,
    /// Empty, or a path such as `/games`, under which every route lies.
    #[serde(skip)]
    path: String,
}

/// Who can open this server's links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Machine,
    Network,
    /// Whoever can reach the address that the operator gave.
    Public,
}

impl Site {
    pub fn new(url: &Url, other_urls: &[Url], reach: Reach) -> Site {
        let trimmed = |text: &str| text.trim_end_matches('/').to_owned();
        let urls = [url].into_iter().chain(other_urls).map(|url| trimmed(url.as_str())).collect();
        Site {
            urls,
            reach,
            mail: false,
            sign_up: true,
            build: "",
            limits: Limits::default(),
            levels: Level::BEST.number(),
            daily_languages: daily_languages().map(|alphabet| alphabet.tag).collect(),
            path: trimmed(url.path()),
        }
    }

    /// With no slash at its end.
    pub fn url(&self) -> &str {
        &self.urls[0]
    }

    pub fn urls(&self) -> &[String] {
        &self.urls
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// The scheme, host and port of [`Site::url`].
    pub fn origin(&self) -> &str {
        &self.url()[..self.url().len() - self.path.len()]
    }

    pub fn is_secure(&self) -> bool {
        self.url().starts_with("https:")
    }

    pub fn quiz_url(&self, id: QuizId) -> String {
        format!("{}/q/{id}", self.url())
    }

    pub fn tournament_url(&self, id: TournamentId) -> String {
        format!("{}/t/{id}", self.url())
    }

    pub fn match_url(&self, id: MatchId) -> String {
        format!("{}/m/{id}", self.url())
    }
}
