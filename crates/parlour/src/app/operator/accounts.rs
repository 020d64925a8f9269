//! Making accounts for other people.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Operator;
use crate::app::players::{Password, name_taken, require_addressable};
use crate::app::{Code, Result};
use crate::model::causes::OperatorCause;
use crate::model::{Kind, Name, OperatorAction, Player, PlayerId};
use crate::store::{self, audit_log, players};

/// Each password takes some tens of milliseconds to hash, and a request should not take long.
const MOST_AT_ONCE: usize = 100;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAccounts {
    /// At most 100.
    pub names: Vec<Name>,
}

/// What someone needs to sign in. The password cannot be shown again.
#[derive(Serialize, ToSchema)]
pub struct Card {
    pub id: PlayerId,
    pub name: Name,
    pub password: String,
}

#[derive(Serialize, ToSchema)]
pub struct Cards {
    pub made: Vec<Card>,
    /// These had an account already, which is left as it is.
    pub taken: Vec<Name>,
}

impl Card {
    pub(super) fn new(Player { id, name, .. }: Player, password: Password) -> Card {
        Card { id, name, password: password.reveal() }
    }
}

impl Operator {
    pub async fn add_account(&self, name: Name, password: Password) -> Result<Card> {
        let Cards { mut made, .. } = self.insert(vec![(name.clone(), password)]).await?;
        made.pop().ok_or_else(|| name_taken(store::Error::Conflict, &name))
    }

    /// With passwords that a child can type.
    pub async fn add_accounts(&self, NewAccounts { names }: NewAccounts) -> Result<Cards> {
        if names.len() > MOST_AT_ONCE {
            let cause = OperatorCause::LongClassList { max: MOST_AT_ONCE };
            return Err(Code::InvalidRequest.because(cause).in_field("names"));
        }
        self.insert(names.into_iter().map(|name| (name, Password::for_a_card())).collect()).await
    }

    /// In one transaction, so that a failure leaves no account whose password nobody was told.
    async fn insert(&self, wanted: Vec<(Name, Password)>) -> Result<Cards> {
        let (mut accounts, mut rows, now) = (Vec::new(), Vec::new(), self.now());
        for (name, password) in wanted {
            require_addressable(&name)?;
            let hash = self.players().hash(self.requester(), &password).await?;
            let player = Player::new(PlayerId::new(self.now()), name, Kind::Account);
            let entry = self.entry(OperatorAction::AddAccount.on(player.id, &player.name));
            rows.push((player.clone(), hash, entry));
            accounts.push((player, password));
        }
        let write = self.store.write(move |tx| {
            let mut are_new = Vec::new();
            for (player, hash, entry) in &rows {
                let is_new = players::by_name(tx, Kind::Account, &player.name)?.is_none();
                if is_new {
                    players::insert(tx, player, now)?;
                    players::set_password(tx, player.id, hash)?;
                    audit_log::append(tx, entry)?;
                }
                are_new.push(is_new);
            }
            Ok(are_new)
        });
        let mut cards = Cards { made: Vec::new(), taken: Vec::new() };
        for ((player, password), is_new) in accounts.into_iter().zip(write.await?) {
            match is_new {
                true => cards.made.push(Card::new(player, password)),
                false => cards.taken.push(player.name),
            }
        }
        Ok(cards)
    }
}
