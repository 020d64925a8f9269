//! Signing in and out, and tokens for programs.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::password::Password;
use super::{Players, SignedIn, Token, require_account};
use crate::app::rates::Rate;
use crate::app::{Code, Peer, Result};
use crate::model::causes::PlayerCause;
use crate::model::{DAY, Kind, Moment, Name, Player, TokenId};
use crate::store::players;
use crate::store::tokens::{self, Labelled, Owner};

const FAILURES: &str = "failed sign-ins";
/// The tightest limit is on a name from one address, so that a stranger cannot lock its owner out.
const BY_NAME_AND_ADDRESS: Rate = Rate { of: FAILURES, burst: 10, every: Duration::from_secs(60) };
const BY_NAME: Rate = Rate { of: FAILURES, burst: 100, every: Duration::from_secs(10) };
const BY_ADDRESS: Rate = Rate { of: FAILURES, burst: 300, every: Duration::from_secs(1) };
/// Each is stored for months.
const NEW_SESSIONS: Rate =
    Rate { of: "sign-ins to this account", burst: 500, every: Duration::from_secs(1) };
const MOST_PROGRAM_TOKENS: usize = 50;
/// How long a socket may go on acting with a token that was revoked on another node.
const PASS_LIFETIME: Duration = Duration::from_secs(30);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    pub name: Name,
    pub password: Password,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewToken {
    /// What it is for.
    pub label: Name,
}

#[derive(Serialize, ToSchema)]
pub struct ProgramToken {
    pub id: TokenId,
    pub label: Name,
    pub created_at: Moment,
    /// Only in the answer that made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub token: Option<Token>,
}

/// A token that has been looked up, for a connection that stays open.
pub struct Pass {
    pub player: Player,
    pub token: Token,
    pub is_operator: bool,
    /// Whether that is by an operator's link.
    pub(super) has_used_link: bool,
    checked_at: Instant,
    revocations: u64,
}

impl From<Labelled> for ProgramToken {
    fn from(Labelled { id, label, created_at }: Labelled) -> ProgramToken {
        ProgramToken { id, label, created_at, token: None }
    }
}

impl Players<'_> {
    pub async fn sign_in(&self, from: Peer, credentials: Credentials) -> Result<SignedIn> {
        // A phone types a curly apostrophe, and a keyboard a straight one.
        let spelt = |from, to| Name::stored(credentials.name.as_str().replace(from, to));
        let (straight, curly) = (spelt('’', "'"), spelt('\'', "’"));
        let key = straight.key();
        let turn = self.app.guesses.lock(&key).await;
        let attempts = [
            self.app.attempt(BY_NAME_AND_ADDRESS, (&key, from))?,
            self.app.attempt(BY_ADDRESS, from)?,
            self.app.attempt(BY_NAME, &key)?,
        ];
        // Names are public, so answering sooner for an unknown one gives nothing away.
        let mut found = self.find(Kind::Account, &credentials.name).await?;
        for other in [straight, curly].iter().filter(|&other| *other != credentials.name) {
            found = found.or(self.find(Kind::Account, other).await?);
        }
        match found {
            Some(account) if self.verify(&credentials.password, &account).await? => {
                drop((attempts, turn));
                self.open_session(account.player).await
            }
            _ => {
                attempts.into_iter().for_each(|attempt| attempt.count());
                Err(Code::Unauthenticated.because(PlayerCause::WrongCredentials))
            }
        }
    }

    pub(in crate::app) async fn open_session(&self, player: Player) -> Result<SignedIn> {
        if self.record(player.id).await?.banned {
            return Err(Code::Forbidden.because(PlayerCause::Banned));
        }
        self.app.charge(NEW_SESSIONS, player.id)?;
        let (token, id, now) = (Token::new(), player.id, self.app.now());
        let hash = token.hash();
        self.app.store.write(move |tx| tokens::add_session(tx, id, &hash, now)).await?;
        Ok(SignedIn { player, token })
    }

    pub async fn sign_out(&self, token: &Token) -> Result<()> {
        let hash = token.hash();
        self.app.store.write(move |tx| tokens::revoke(tx, &hash)).await?;
        self.recheck_tokens();
        Ok(())
    }

    pub async fn admit(&self, token: Token) -> Result<Option<Pass>> {
        let (now, checked_at, revocations) =
            (self.app.now(), self.app.clock.instant(), self.app.revocations.load(Ordering::SeqCst));
        let hash = token.hash();
        let owner = self.app.store.read(move |tx| tokens::owner(tx, &hash)).await?;
        let Some(Owner { player, used_at, banned: false, has_used_link, is_operator }) = owner
        else {
            return Ok(None);
        };
        if now > used_at + DAY {
            let (hash, id) = (token.hash(), player.id);
            // With a full disk, people can still look.
            let _ = self.app.store.write(move |tx| tokens::touch(tx, &hash, id, now)).await;
        }
        Ok(Some(Pass { player, token, is_operator, has_used_link, checked_at, revocations }))
    }

    /// A banned player would otherwise be back, as a new guest, with their browser's next press.
    pub async fn refuse_if_banned(&self, token: Option<Token>) -> Result<()> {
        let Some(hash) = token.map(|token| token.hash()) else { return Ok(()) };
        match self.app.store.read(move |tx| tokens::owner(tx, &hash)).await? {
            Some(Owner { banned: true, .. }) => Err(Code::Forbidden.because(PlayerCause::Banned)),
            _ => Ok(()),
        }
    }

    /// Looks the token up again if it may have been revoked, and drops the pass if it was.
    pub async fn renew(&self, held: &mut Option<Pass>) -> Result<()> {
        let is_stale = |pass: &&Pass| {
            pass.revocations != self.app.revocations.load(Ordering::SeqCst)
                || self.app.clock.instant() > pass.checked_at + PASS_LIFETIME
        };
        if let Some(pass) = held.as_ref().filter(is_stale) {
            *held = self.admit(pass.token.clone()).await?;
        }
        Ok(())
    }

    pub(in crate::app) fn recheck_tokens(&self) {
        self.app.revocations.fetch_add(1, Ordering::SeqCst);
    }

    pub async fn make_token(&self, player: &Player, request: NewToken) -> Result<ProgramToken> {
        require_account(player)?;
        let (token, id, now) = (Token::new(), player.id, self.app.now());
        let made = Labelled { id: TokenId::new(now), label: request.label, created_at: now };
        let (hash, stored) = (token.hash(), made.clone());
        let add = self.app.store.write(move |tx| {
            players::lock(tx, id)?;
            let has_room = tokens::labelled(tx, id)?.len() < MOST_PROGRAM_TOKENS;
            has_room.then(|| tokens::add_labelled(tx, id, &hash, &stored)).transpose()
        });
        add.await?.ok_or_else(|| {
            Code::Forbidden.because(PlayerCause::TooManyTokens { max: MOST_PROGRAM_TOKENS })
        })?;
        Ok(ProgramToken { token: Some(token), ..made.into() })
    }

    pub async fn program_tokens(&self, player: &Player) -> Result<Vec<ProgramToken>> {
        let id = player.id;
        let found = self.app.store.read(move |tx| tokens::labelled(tx, id)).await?;
        Ok(found.into_iter().map(ProgramToken::from).collect())
    }

    pub async fn revoke_token(&self, player: &Player, id: &str) -> Result<()> {
        let unknown = || Code::NotFound.because(PlayerCause::UnknownToken);
        let (player, id) = (player.id, id.parse().map_err(|_| unknown())?);
        let was_there =
            self.app.store.write(move |tx| tokens::revoke_labelled(tx, player, id)).await?;
        self.recheck_tokens();
        was_there.then_some(()).ok_or_else(unknown)
    }
}
