//! What a viewer can do at the table now, so that no page or program repeats the permissions.

use serde::{Serialize, Serializer};

use super::offers::{needs_consent, obstacle};
use super::permissions::Right;
use super::roles::{RETIRED, Roles, voice};
use crate::model::{Match, OfferKind, PlayerId};

const NAMES: [&str; 6] =
    ["resign", "cancel", "offer_take_back", "offer_draw", "offer_cancel", "rematch"];

/// As JSON, a list of names.
#[derive(Clone, Copy, Default)]
pub struct Possible(u8);

impl Possible {
    pub fn to(current: &Match, player: PlayerId) -> Possible {
        let (roles, mine) = (Roles::of_player(current, player), voice(current, player));
        let may = |right: Right| right.is_held_by(roles, current);
        let may_offer = |kind| {
            may(Right::Offer)
                && !mine.except(current.table.offers.seats(kind)).is_empty()
                && obstacle(current, mine, kind).is_none()
        };
        let flags = [
            may(Right::Resign) && !roles.any_of(RETIRED),
            may(Right::Cancel) && !needs_consent(current),
            may_offer(OfferKind::TakeBack),
            may_offer(OfferKind::Draw),
            may_offer(OfferKind::Cancel),
            may(Right::Rematch),
        ];
        Possible(flags.into_iter().zip(0..).map(|(flag, bit)| u8::from(flag) << bit).sum())
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        NAMES.into_iter().zip(0..).filter(move |(_, bit)| self.0 & 1 << bit != 0).map(|it| it.0)
    }
}

impl Serialize for Possible {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}
