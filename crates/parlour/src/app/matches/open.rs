//! The one way to open a match from a plan. Its limits are checked here, whoever asks.

use std::sync::Arc;

use serde_json::Value;

use super::Matches;
use super::caps::Caps;
use super::commit::{News, claim};
use super::facts::Showing;
use crate::app::advance::ATTEMPTS;
use crate::app::mail::Letters;
use crate::app::packs::Drawn;
use crate::app::{Code, Error, Result};
use crate::model::causes::MatchCause;
use crate::model::{Match, MatchId, PlayerId};
use crate::store::receipts::Receipt;
use crate::store::{self, Tx, packs};
use crate::table::{self, Context, Opened, PackConsent, Plan};

/// A match that is ready to be stored.
pub(super) struct Prepared {
    opened: Opened,
    options: Value,
    showing: Showing,
    caps: Caps,
    invitations: Option<Letters>,
}

impl Prepared {
    pub fn first(&self) -> Arc<Match> {
        self.opened.first.clone()
    }

    /// A conflict means that its room code is in use, or that meanwhile a cap has been reached or
    /// its first puzzle has been shown elsewhere.
    pub fn insert(&self, tx: &mut dyn Tx) -> store::Result<()> {
        let Opened { first, start } = &self.opened;
        self.caps.guard(tx)?;
        self.showing.write(tx)?;
        store::matches::insert(tx, first, &self.options, start)?;
        self.invitations.as_ref().map_or(Ok(()), |letters| letters.write(tx))
    }
}

impl Matches<'_> {
    pub(super) async fn open(&self, plan: Plan, receipt: Option<Receipt>) -> Result<Arc<Match>> {
        for _ in 0..ATTEMPTS {
            if let Some(earlier) = self.app.repeated(receipt.as_ref()).await? {
                return self.load(earlier).await;
            }
            let prepared = self.prepare(plan.clone(), plan.table.creator).await?;
            let (first, receipt) = (prepared.first(), receipt.clone());
            let write = move |tx: &mut dyn Tx| {
                prepared.insert(tx)?;
                claim(tx, receipt.as_ref(), &prepared.opened.first)
            };
            if self.write_and_publish(write, vec![News::of(None, first.clone())]).await? {
                return Ok(first);
            }
        }
        Err(store::Error::Conflict.into())
    }

    /// The match counts against the limits of `asker`.
    pub(super) async fn prepare(&self, mut plan: Plan, asker: PlayerId) -> Result<Prepared> {
        let caps = self.allow(&plan.table, asker).await?;
        if let Some(Drawn { deck, supply }) = self.draw_deck(&plan).await? {
            (plan.deck, plan.table.supply) = (Some(deck), supply);
        }
        let id = MatchId::new(self.app.now());
        let (opened, showing) =
            self.with_facts(None, |context: Context| table::open(&plan, id, context)).await?;
        self.guard_opening(&opened.first).await?;
        let invitations = self.app.mail().map(|mail| mail.invitations(&opened.first));
        Ok(Prepared { opened, options: plan.options, showing, caps, invitations })
    }

    /// `None` unless the options name a stored pack. The game refuses a name that is no pack's id.
    async fn draw_deck(&self, plan: &Plan) -> Result<Option<Drawn>> {
        let Some(request) = plan.rules.deck_request(&plan.options) else { return Ok(None) };
        let Ok(id) = request.pack.parse() else { return Ok(None) };
        let pack = self.app.store.read(move |tx| packs::by_id(tx, id)).await?;
        let missing = || match plan.is_rematch {
            true => Code::InvalidRequest.because(MatchCause::PackDeleted),
            false => not_your_pack(),
        };
        let pack = pack.ok_or_else(missing)?;
        let consent =
            pack.owner.map_or(PackConsent::Given, |owner| table::pack_consent(&plan.table, owner));
        if consent != PackConsent::Missing {
            return self.app.packs().draw(id, &request).await?.ok_or_else(missing).map(Some);
        }
        Err(match plan.table.offered_after {
            Some(_) => Code::Forbidden.because(MatchCause::PrivatePack),
            None => not_your_pack(),
        })
    }
}

/// Someone else's pack is as good as none.
fn not_your_pack() -> Error {
    Code::InvalidRequest.because(MatchCause::NotYourPack).in_field("options.pack")
}
