//! What an operator can do about a player.

use super::account::{name_taken, require_addressable};
use super::password::Password;
use super::recovery::replace_password;
use super::{NewAccount, Players, require_account};
use crate::app::{Error, Requester, Result};
use crate::model::{Kind, Name, Player};
use crate::store::{players, tokens, tournament_entrants};

fn new_password() -> Password {
    Password(hex::encode(rand::random::<[u8; 8]>()))
}

impl Players<'_> {
    /// By id, or else by name: an account's before that of an Endpoints user.
    pub async fn identify(&self, typed: &Name) -> Result<Player> {
        let id = typed.as_str().parse().ok();
        let name = typed.clone();
        let found = self.app.store.read(move |tx| {
            let by_id = id.map(|id| players::by_id(tx, id)).transpose()?.flatten();
            Ok(by_id.or(players::by_name(tx, Kind::Account, &name)?).or(players::by_name(
                tx,
                Kind::Named,
                &name,
            )?))
        });
        let player =
            found.await?.map(|found| found.player).filter(|player| player.kind != Kind::Deleted);
        player.ok_or_else(|| Error::no_such_player(typed))
    }

    /// Gives its password.
    pub async fn add_account(&self, name: Name) -> Result<String> {
        let password = new_password();
        self.sign_up(
            None,
            None,
            NewAccount { name, password: password.clone(), email: None, screen_name: None },
        )
        .await?;
        Ok(password.0)
    }

    /// Gives the new password.
    pub async fn reset_password(&self, player: &Player) -> Result<String> {
        require_account(player)?;
        let (id, password) = (player.id, new_password());
        let hash = self.hash(Requester::of(id), &password).await?;
        self.app.store.write(move |tx| replace_password(tx, id, &hash)).await?;
        Ok(password.0)
    }

    /// It also clears the screen name, which may be as unwelcome as the name was.
    pub async fn rename(&self, player: Player, name: Name) -> Result<()> {
        require_addressable(&name)?;
        let renamed = Player { name, ..player };
        let stored = renamed.clone();
        let write = self.app.store.write(move |tx| {
            players::update(tx, &stored, stored.kind)?;
            tournament_entrants::rename(tx, stored.id, &stored.name)?;
            players::set_screen_name(tx, stored.id, None)
        });
        write.await.map_err(|cause| name_taken(cause, &renamed.name))?;
        self.app.matches().announce_name(&renamed).await
    }

    /// A banned player cannot sign in, is not ranked or mailed, and keeps their name from others.
    pub async fn set_banned(&self, player: &Player, banned: bool) -> Result<()> {
        let id = player.id;
        self.app.store.write(move |tx| players::set_banned(tx, id, banned)).await?;
        if banned {
            if player.kind == Kind::Account {
                self.app.store.write(move |tx| tokens::revoke_all(tx, id)).await?;
            }
            self.app.matches().leave_all(id).await?;
        }
        Ok(())
    }
}
