//! The language that a player has chosen, and that of their big screens.

use super::Players;
use crate::app::{Code, Result};
use crate::model::PlayerId;
use crate::model::causes::PlayerCause;
use crate::store::players::{self, Languages};
use crate::wording::Language;

impl Players<'_> {
    /// None if they cannot be read, since a page is served even then.
    pub async fn languages(&self, player: Option<PlayerId>) -> Languages {
        let Some(id) = player else { return Languages::default() };
        let record = self.app.store.read(move |tx| players::by_id(tx, id)).await;
        record.ok().flatten().map(|record| record.languages).unwrap_or_default()
    }
}

/// The language that a request gives in `field`.
pub(super) fn named(tag: Option<&str>, field: &'static str) -> Result<Option<Language>> {
    let unknown = || {
        let known = Vec::from_iter(Language::all().map(Language::tag)).join(", ");
        Code::InvalidRequest.because(PlayerCause::UntranslatedLanguage { known }).in_field(field)
    };
    tag.map(|tag| Language::find(tag).ok_or_else(unknown)).transpose()
}
