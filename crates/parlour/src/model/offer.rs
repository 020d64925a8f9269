//! What the seats may agree on. The JSON form is stored.

use parlour_rules::{Seat, Seats};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::is_default;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    TakeBack,
    Draw,
    Cancel,
}

impl OfferKind {
    pub const ALL: [OfferKind; 3] = [OfferKind::TakeBack, OfferKind::Draw, OfferKind::Cancel];
}

/// For each kind of offer, the seats that have made or accepted it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offers {
    #[serde(default, skip_serializing_if = "is_default")]
    taking_back: Seats,
    #[serde(default, skip_serializing_if = "is_default")]
    drawing: Seats,
    #[serde(default, skip_serializing_if = "is_default")]
    cancelling: Seats,
    /// What a seat may not offer again until it has moved.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    declined: Vec<(OfferKind, Seat)>,
}

impl Offers {
    pub fn seats(&self, kind: OfferKind) -> Seats {
        match kind {
            OfferKind::TakeBack => self.taking_back,
            OfferKind::Draw => self.drawing,
            OfferKind::Cancel => self.cancelling,
        }
    }

    pub fn set(&mut self, kind: OfferKind, seats: Seats) {
        *match kind {
            OfferKind::TakeBack => &mut self.taking_back,
            OfferKind::Draw => &mut self.drawing,
            OfferKind::Cancel => &mut self.cancelling,
        } = seats;
    }

    pub fn standing(&self) -> impl Iterator<Item = (OfferKind, Seats)> {
        let all = OfferKind::ALL.into_iter().map(|kind| (kind, self.seats(kind)));
        all.filter(|(_, seats)| !seats.is_empty())
    }

    pub fn drop_standing(&mut self) {
        OfferKind::ALL.into_iter().for_each(|kind| self.set(kind, Seats::NONE));
    }

    pub fn decline(&mut self, kind: OfferKind) {
        let askers = self.seats(kind);
        self.declined.extend(askers.iter().map(|seat| (kind, seat)));
        self.set(kind, Seats::NONE);
    }

    pub fn was_declined(&self, kind: OfferKind, askers: Seats) -> bool {
        askers.iter().any(|seat| self.declined.contains(&(kind, seat)))
    }

    /// After a move by the holder of these seats, others' offers lapse and their own may be repeated.
    pub fn after_move(&self, mover: Seats) -> Offers {
        let mut offers = self.clone();
        for (kind, _) in self.standing().filter(|(_, seats)| seats.among(mover).is_empty()) {
            offers.set(kind, Seats::NONE);
        }
        offers.declined.retain(|&(_, seat)| !mover.contains(seat));
        offers
    }
}
