//! A link that gives a copy of a pack.

use serde::Serialize;
use utoipa::ToSchema;

use super::changing::Edit;
use super::{NewPack, PackView, Packs};
use crate::app::Token;
use crate::app::{Caller, Code, Result};
use crate::model::Player;
use crate::model::causes::PackCause;
use crate::store::Error::Conflict;
use crate::store::packs::{self, Pack};

#[derive(Serialize, ToSchema)]
pub struct SharedPack {
    pub name: String,
    pub language: &'static str,
    pub size: usize,
}

impl Packs<'_> {
    pub async fn set_shared(&self, owner: &Player, id: &str, is_shared: bool) -> Result<PackView> {
        let pack = self.owned(Some(owner.id), id).await?;
        let edit = Edit::of_link(is_shared.then(|| Token::new().reveal().to_owned()));
        Ok(self.edit(pack.id, owner.id, edit).await?.ok_or(Conflict)?)
    }

    pub async fn describe_shared(&self, token: String) -> Result<SharedPack> {
        let Pack { name, alphabet, size, .. } = self.shared(token).await?;
        Ok(SharedPack { name, language: alphabet.tag, size })
    }

    pub async fn copy_shared(&self, caller: &Caller, token: String) -> Result<PackView> {
        let pack = self.shared(token).await?;
        let (puzzles, permit) = self.read_whole(&pack, caller.player.id).await?;
        let (language, shuffled) = (Some(pack.alphabet.tag.to_owned()), Some(pack.shuffled));
        self.create(permit, Some(caller), NewPack { name: pack.name, language, puzzles, shuffled })
            .await
    }

    async fn shared(&self, token: String) -> Result<Pack> {
        let found = self.app.store.read(move |tx| packs::by_share_token(tx, &token)).await?;
        found.ok_or_else(|| Code::NotFound.because(PackCause::NotShared))
    }
}
