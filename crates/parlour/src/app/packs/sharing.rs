//! A link that gives a copy of a pack.

use serde::Serialize;
use utoipa::ToSchema;

use super::{NewPack, PackView, Packs};
use crate::app::Token;
use crate::app::{Caller, Code, Result};
use crate::model::Player;
use crate::model::causes::PackCause;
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
        if pack.share_token.is_some() == is_shared {
            return Ok(self.view(pack));
        }
        let share_token = is_shared.then(|| Token::new().reveal().to_owned());
        self.save_next(Pack { share_token, ..pack }, None).await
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
