//! Guests and accounts.

mod account;
mod guest_names;
mod languages;
mod password;
mod profile;
mod recovery;
mod sessions;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use account::{NewAccount, PasswordChange, PasswordProof};
pub(super) use account::{name_taken, require_addressable};
pub use password::{LENGTH as PASSWORD_LENGTH, Password};
pub use profile::{Profile, ProfileChange};
pub use recovery::{NewPassword, ResetRequest};
pub use sessions::{Credentials, NewToken, Pass, ProgramToken};

use super::rates::NEW_PLAYERS;
use super::{App, Code, Error, Peer, Result, Token};
use crate::model::causes::PlayerCause;
use crate::model::{Kind, Name, Player, PlayerId};
use crate::store::players::{self, Record};
use crate::store::tokens;
use crate::wording::Language;

#[derive(Clone, Copy)]
pub struct Players<'a> {
    pub(super) app: &'a App,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGuest {
    /// Left out, the server thinks of one, in the language of `Accept-Language`.
    pub name: Option<Name>,
    /// Marks the guest as a program, wherever they are shown.
    #[serde(default)]
    pub bot: bool,
}

#[derive(Serialize, ToSchema)]
pub struct SignedIn {
    pub player: Player,
    /// Send it as `Authorization: Bearer TOKEN`. It cannot be shown again.
    pub token: Token,
}

impl Players<'_> {
    pub async fn create_guest(&self, from: Option<Peer>, request: NewGuest) -> Result<SignedIn> {
        request.name.iter().try_for_each(|name| self.app.filter_name(name.as_str(), "name"))?;
        from.map(|from| self.app.charge(NEW_PLAYERS, from)).transpose()?;
        let now = self.app.now();
        let name = request.name.unwrap_or_else(|| self.made_up_name(Language::english()));
        let player = Player { id: PlayerId::new(now), name, kind: Kind::Guest, bot: request.bot };
        let token = Token::new();
        let (stored, hash) = (player.clone(), token.hash());
        let write = self.app.store.write(move |tx| {
            players::insert(tx, &stored, now)?;
            tokens::add_session(tx, stored.id, &hash, now)
        });
        write.await?;
        Ok(SignedIn { player, token })
    }

    pub fn made_up_name(&self, language: Language) -> Name {
        self.app.draw(|chance| guest_names::draw(language, chance))
    }

    pub(super) async fn find(&self, kind: Kind, name: &Name) -> Result<Option<Record>> {
        let name = name.clone();
        Ok(self.app.store.read(move |tx| players::by_name(tx, kind, &name)).await?)
    }

    /// The player of this kind with this name, however it was typed.
    pub async fn named(&self, kind: Kind, typed: &str) -> Result<Record> {
        let name = Name::try_from(typed.to_owned()).map_err(|_| Error::no_such_player("that"))?;
        self.find(kind, &name)
            .await?
            .filter(|found| !found.banned)
            .ok_or_else(|| Error::no_such_player(name))
    }

    fn allow_sign_up(&self, from: Option<Peer>) -> Result<()> {
        match from {
            Some(_) if !self.app.switches().sign_up => {
                Err(Code::Forbidden.because(PlayerCause::NoSignUp))
            }
            Some(from) => self.app.charge(NEW_PLAYERS, from),
            None => Ok(()),
        }
    }

    async fn record(&self, id: PlayerId) -> Result<Record> {
        let record = self.app.store.read(move |tx| players::by_id(tx, id)).await?;
        record.ok_or_else(|| Code::Unauthenticated.because(PlayerCause::PlayerDeleted))
    }
}

pub(super) fn require_account(player: &Player) -> Result<()> {
    match player.kind {
        Kind::Account => Ok(()),
        _ => Err(Code::Forbidden.because(PlayerCause::NeedsAccount)),
    }
}
