//! What a viewer can do at the table now, so that no page or program repeats the permissions.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::offers::{needs_consent, obstacle};
use super::permissions::Right;
use super::roles::{RETIRED, Roles, voice};
use crate::model::{Match, OfferKind, PlayerId};
use Possibility::*;

/// `cancel` is at once, and each `offer_` also accepts the standing offer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Possibility {
    Resign,
    Cancel,
    OfferTakeBack,
    OfferDraw,
    OfferCancel,
    Rematch,
}

const ALL: [Possibility; 6] = [Resign, Cancel, OfferTakeBack, OfferDraw, OfferCancel, Rematch];

/// As JSON, a list of names.
#[derive(Clone, Copy, Default)]
pub struct Possible(u8);

impl Possible {
    pub fn to(current: &Match, player: PlayerId) -> Possible {
        let (roles, mine) = (Roles::of_player(current, player), voice(current, player));
        let may = |right: Right| right.is_held_by(roles, current);
        let may_offer = |kind| {
            may(Right::to_offer(kind))
                && !mine.except(current.table.offers.seats(kind)).is_empty()
                && obstacle(current, mine, kind).is_none()
        };
        let is_possible = |possibility: &Possibility| match possibility {
            Resign => may(Right::Resign) && !roles.any_of(RETIRED),
            Cancel => may(Right::Cancel) && !needs_consent(current),
            OfferTakeBack => may_offer(OfferKind::TakeBack),
            OfferDraw => may_offer(OfferKind::Draw),
            OfferCancel => may_offer(OfferKind::Cancel),
            Rematch => may(Right::Rematch),
        };
        Possible(ALL.into_iter().filter(is_possible).map(|one| 1 << one as u8).sum())
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    fn iter(self) -> impl Iterator<Item = Possibility> {
        ALL.into_iter().filter(move |&one| self.0 & 1 << one as u8 != 0)
    }
}

impl Serialize for Possible {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
