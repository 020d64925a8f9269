//! Guests, their names and their tokens.

mod guest_names;
mod token;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use token::Token;

use super::{App, Caller, Result};
use crate::model::{Name, Player, PlayerId};
use crate::store::players;

pub struct Players<'a> {
    pub(super) app: &'a App,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGuest {
    /// Left out, the server thinks of one.
    pub name: Option<Name>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ProfileChange {
    pub name: Option<Name>,
}

#[derive(Serialize, ToSchema)]
pub struct SignedIn {
    pub player: Player,
    /// Send it as `Authorization: Bearer TOKEN`. It cannot be shown again.
    pub token: Token,
}

impl Players<'_> {
    pub async fn create_guest(&self, request: NewGuest) -> Result<SignedIn> {
        let now = self.app.now();
        let name = request.name.unwrap_or_else(|| self.app.draw(guest_names::draw));
        let player = Player { id: PlayerId::new(now), name, guest: true };
        let token = Token::new();
        let (stored, hash) = (player.clone(), token.hash());
        let write = self.app.store.write(move |tx| {
            players::insert(tx, &stored, now)?;
            players::add_token(tx, stored.id, &hash, now)
        });
        write.await?;
        Ok(SignedIn { player, token })
    }

    pub async fn by_token(&self, token: &Token) -> Result<Option<Player>> {
        let hash = token.hash();
        Ok(self.app.store.read(move |tx| players::by_token(tx, &hash)).await?)
    }

    pub async fn change_profile(&self, caller: &Caller, change: ProfileChange) -> Result<Player> {
        let Some(name) = change.name.filter(|name| *name != caller.player.name) else {
            return Ok(caller.player.clone());
        };
        let player = Player { name, ..caller.player.clone() };
        let stored = player.clone();
        self.app.store.write(move |tx| players::rename(tx, stored.id, &stored.name)).await?;
        self.app.matches().announce_name(&player).await?;
        Ok(player)
    }
}
