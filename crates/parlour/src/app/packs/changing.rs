//! Changing a pack. A change applies to the pack as it is in the transaction, so only one that
//! names a `version` can be stale.

use std::sync::Arc;

use parlour_rules::alphabet::Alphabet;
use serde::Deserialize;
use utoipa::ToSchema;

use super::identity::{self, Fingerprint};
use super::saving::{Checked, Puzzles, checked, checked_name, no_room};
use super::{PackView, Packs, alphabet, edited_elsewhere, unknown_pack};
use crate::app::views::schemas::NewPuzzle;
use crate::app::{Code, Permit, Result};
use crate::model::causes::PackCause;
use crate::model::{PackId, Player, PlayerId};
use crate::store::packs::{self, Pack};
use crate::store::{self, Tx, players, rotations};

/// Each lost attempt means that another list was stored meanwhile, and costs a check of this one.
const ATTEMPTS: usize = 10;

/// A field that is left out stays as it is.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PackChange {
    pub name: Option<String>,
    pub language: Option<String>,
    /// The whole list, in its new order. What was shown stays shown, wherever it now is.
    #[schema(value_type = Option<Vec<NewPuzzle>>)]
    pub puzzles: Option<Puzzles>,
    pub shuffled: Option<bool>,
    /// Where the next match starts, from 1. The puzzles before it count as shown, and the rest as
    /// new. So 1 begins the pack again.
    #[schema(minimum = 1)]
    pub next: Option<i64>,
    /// Refuses the change unless the pack is still at this version.
    pub version: Option<i64>,
}

/// A change whose parts have been checked.
#[derive(Clone, Default)]
pub(super) struct Edit {
    name: Option<String>,
    shuffled: Option<bool>,
    next: Option<i64>,
    version: Option<i64>,
    /// `Some(None)` ends the link. A link that there is already stays.
    share_token: Option<Option<String>>,
    list: Option<Arc<NewList>>,
}

struct NewList {
    checked: Checked,
    alphabet: &'static Alphabet,
    /// The edition that it replaces, and where each of that one's puzzles goes.
    replaces: i64,
    moves: Vec<Option<usize>>,
    _permit: Permit,
}

impl Packs<'_> {
    pub async fn change(
        &self,
        permit: Permit,
        owner: &Player,
        id: &str,
        change: PackChange,
    ) -> Result<PackView> {
        let PackChange { name, language, puzzles, shuffled, next, version } = change;
        let puzzles = puzzles.map(Arc::new);
        for _ in 0..ATTEMPTS {
            let pack = self.owned(Some(owner.id), id).await?;
            if version.is_some_and(|version| version != pack.version) {
                return Err(edited_elsewhere());
            }
            let name = name.as_deref().map(checked_name).transpose()?;
            let alphabet = language.as_deref().map_or(Ok(pack.alphabet), alphabet)?;
            let mut edit = Edit { name, shuffled, next, version, ..Edit::default() };
            if puzzles.is_some() || alphabet.tag != pack.alphabet.tag {
                let given = puzzles.clone().map(|puzzles| (puzzles, permit.clone()));
                edit.list = match self.new_list(&pack, owner.id, given, alphabet).await {
                    Err(error) if error.code == Code::StaleVersion => continue,
                    list => Some(Arc::new(list?)),
                };
            }
            if let Some(changed) = self.edit(pack.id, owner.id, edit).await? {
                return Ok(changed);
            }
        }
        Err(edited_elsewhere())
    }

    /// Returns `None` if the edit has a list, and another was stored first.
    pub(super) async fn edit(
        &self,
        id: PackId,
        owner: PlayerId,
        edit: Edit,
    ) -> Result<Option<PackView>> {
        match self.app.store.write_at_length(move |tx| edit.write(tx, id, owner)).await {
            Err(store::Error::Conflict) => Ok(None),
            written => Ok(Some(self.view(written??))),
        }
    }

    /// With no puzzles given, the pack's own are checked against `alphabet`.
    async fn new_list(
        &self,
        pack: &Pack,
        owner: PlayerId,
        given: Option<(Arc<Puzzles>, Permit)>,
        alphabet: &'static Alphabet,
    ) -> Result<NewList> {
        let (puzzles, permit) = match given {
            Some(given) => given,
            None => self.read_whole(pack, owner).await.map(|(all, it)| (Arc::new(all), it))?,
        };
        let checked = permit.run(move || checked(&puzzles, alphabet)).await??;
        self.charge_for_saving(owner, checked.parts.bytes())?;
        let mut old = Vec::with_capacity(pack.size);
        self.visit_parts(pack, |part| old.extend(part.iter().map(Fingerprint::of))).await?;
        let pair = move || (identity::moves(&old, &checked.fingerprints), checked);
        let (moves, checked) = permit.run(pair).await?;
        Ok(NewList { checked, alphabet, replaces: pack.edition, moves, _permit: permit })
    }
}

impl Edit {
    pub fn of_link(token: Option<String>) -> Edit {
        Edit { share_token: Some(token), ..Edit::default() }
    }

    /// The inner error is a refusal, before which nothing has been changed.
    fn write(&self, tx: &mut dyn Tx, id: PackId, owner: PlayerId) -> store::Result<Result<Pack>> {
        // The owner before the pack, as when a match opens.
        if self.list.is_some() {
            players::lock(tx, owner)?;
        }
        let pack = packs::lock(tx, id)?.filter(|pack| pack.owner == Some(owner));
        let Some((mut pack, mut stored)) = pack.zip(rotations::load(tx, id)?) else {
            return Ok(Err(unknown_pack()));
        };
        if self.version.is_some_and(|version| version != pack.version) {
            return Ok(Err(edited_elsewhere()));
        }
        if let Some(token) = &self.share_token {
            if token.is_some() == pack.share_token.is_some() {
                return Ok(Ok(pack));
            }
            pack.share_token = token.clone();
        }
        pack.version += 1;
        pack.name = self.name.clone().unwrap_or(pack.name);
        pack.shuffled = self.shuffled.unwrap_or(pack.shuffled);
        if let Some(list) = &self.list {
            if list.replaces != pack.edition {
                return Err(store::Error::Conflict);
            }
            (pack.size, pack.bytes) = (list.checked.size(), list.checked.parts.bytes());
            (pack.alphabet, pack.edition) = (list.alphabet, pack.edition + 1);
            if let Some(refusal) = no_room(tx, &pack)? {
                return Ok(Err(refusal));
            }
            stored.rotation = stored.rotation.after_edit(pack.size, &list.moves);
            pack.follow(&stored.rotation);
        }
        // A program that sends back the `next` that it read means no change by it.
        if let Some(next) = self.next.filter(|&next| next == 1 || next != pack.next() as i64) {
            if !(1..=pack.size as i64).contains(&next) {
                let cause = PackCause::NextRange { min: 1, max: pack.size };
                return Ok(Err(Code::InvalidRequest.because(cause).in_field("next")));
            }
            stored.rotation.wind_to(next as usize - 1, pack.shuffled);
            pack.follow(&stored.rotation);
        }
        packs::save(tx, &pack, self.list.as_ref().map(|list| &list.checked.parts))?;
        if self.list.is_some() || self.next.is_some() {
            rotations::save(tx, &stored)?;
        }
        Ok(Ok(pack))
    }
}
