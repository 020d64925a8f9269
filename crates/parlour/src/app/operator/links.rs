//! The single-use links that make a browser the operator's. They are kept in memory, and only a
//! start with no arguments has the key that makes them.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::Operator;
use crate::app::players::{NewGuest, SignedIn};
use crate::app::{App, Code, Error, Result, Token};
use crate::model::causes::OperatorCause;
use crate::model::{Agent, OperatorAction, Player};
use crate::store::{audit_log, tokens};
use crate::wording::Language;

const LIFETIME: Duration = Duration::from_secs(3600);
const MOST_LINKS: usize = 20;

/// The hash of each, with when it expires.
#[derive(Default)]
pub(in crate::app) struct Links(Mutex<Vec<(String, Instant)>>);

impl Links {
    fn lock(&self) -> MutexGuard<'_, Vec<(String, Instant)>> {
        self.0.lock().expect("no panic holds this lock")
    }
}

impl App {
    /// The link's path under the site's own.
    pub fn operator_link(&self, key: &Token) -> Result<String> {
        if self.settings.operator_key.as_ref().map(Token::hash) != Some(key.hash()) {
            return Err(Code::Forbidden.because(OperatorCause::OperatorOnly));
        }
        let (token, mut links) = (Token::new(), self.operator_links.lock());
        links.insert(0, (token.hash(), self.clock.instant() + LIFETIME));
        links.truncate(MOST_LINKS);
        Ok(format!("/operator/link/{}", token.reveal()))
    }

    /// Only this one session becomes the operator's. A pupil who was left signed in on the laptop
    /// gains nothing on their own phone.
    pub async fn use_operator_link(
        &self,
        link: &Token,
        visitor: Option<Player>,
        language: Language,
    ) -> Result<SignedIn> {
        let (hash, now) = (link.hash(), self.clock.instant());
        let spent = self.operator_links.lock().extract_if(.., |(known, _)| *known == hash).next();
        spent.filter(|&(_, expires_at)| now < expires_at).ok_or_else(Error::dead_link)?;
        // A new token, since a copy of the browser's old one may be elsewhere.
        let session = match visitor {
            Some(player) => self.players().open_session(player).await?,
            None => {
                let name = Some(self.players().made_up_name(language));
                self.players().create_guest(None, NewGuest { name, bot: false }).await?
            }
        };
        let agent =
            Agent { player: Some(session.player.id), name: session.player.name.to_string() };
        let entry = Operator { app: self.clone(), agent }.entry(OperatorAction::UseLink.alone());
        let hash = session.token.hash();
        let write = self.store.write(move |tx| {
            tokens::make_operators(tx, &hash)?;
            audit_log::append(tx, &entry)
        });
        write.await?;
        Ok(session)
    }
}

#[tokio::test]
async fn a_link_needs_the_key_and_works_once_within_the_hour() {
    let key = Token::new();
    let settings = crate::app::Settings { operator_key: Some(key.clone()), ..Default::default() };
    let room = crate::app::testing::Room::with(settings);
    let make =
        |key| Token::presented(room.app.operator_link(key).unwrap().rsplit('/').next().unwrap());
    let works =
        async |link| room.app.use_operator_link(link, None, Language::english()).await.is_ok();
    assert!(room.app.operator_link(&Token::presented("")).is_err());
    let (first, second) = (make(&key), make(&key));
    assert_eq!([works(&first).await, works(&first).await], [true, false]);
    room.wait(LIFETIME);
    assert!(!works(&second).await);
}
