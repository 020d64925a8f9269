//! What leads from one version of a match to the next.

use parlour_rules::{Events, PublicJson, Seat, Viewer};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ForfeitCause, MatchId, Moment, OfferKind, TimeLeft};

/// The difference between two versions of a match.
#[derive(Clone)]
pub struct Step {
    pub at: Moment,
    pub changes: Vec<Change>,
    pub events: Option<Events>,
    /// With a total clock, what each seat had when the game last moved.
    pub time_left: Option<TimeLeft>,
}

/// What happened at the table, outside the game. The JSON form is stored, and is also the notice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = TableNotice, description = "What happened at the table, outside the game.")]
pub enum Change {
    Created,
    Joined {
        seat: Seat,
    },
    Started,
    Renamed {
        seat: Seat,
    },
    Declined {
        seat: Seat,
    },
    CancelOffered {
        seat: Seat,
    },
    DrawOffered {
        seat: Seat,
    },
    TakeBackOffered {
        seat: Seat,
    },
    OfferWithdrawn {
        kind: OfferKind,
        seat: Seat,
    },
    OfferDeclined {
        kind: OfferKind,
        seat: Seat,
    },
    /// So many moves were taken back, and play is as it was at version `to`.
    TakenBack {
        moves: usize,
        to: i64,
    },
    /// The seat's program failed, and so it resigns in this step.
    Forfeited {
        seat: Seat,
        cause: ForfeitCause,
    },
    Cancelled,
    Expired,
    Left {
        seat: Seat,
    },
    Removed {
        seat: Seat,
    },
    /// A participant was moved to this seat.
    Moved {
        seat: Seat,
    },
    /// The host removed someone who had no seat.
    Barred,
    Readmitted,
    SeatAdded {
        seat: Seat,
    },
    /// The seats after it have moved up by one.
    SeatDeleted {
        seat: Seat,
    },
    HostAdded,
    HostRevoked,
    Paused,
    Resumed,
    Locked,
    Unlocked,
    RotationSet {
        rotate: bool,
    },
    /// Play is as it was at version `to`, which steps of format 6 do not name.
    Undone {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        to: Option<i64>,
    },
    /// The room code was freed.
    Closed,
    Rematch {
        id: MatchId,
    },
    /// The rematch that was on offer will not be played.
    RematchWithdrawn,
    /// The operator took the match out of the lobby.
    Unlisted,
}

impl Change {
    /// For an undo or a take-back, the version whose play it restores.
    pub fn goes_back_to(&self) -> Option<i64> {
        match *self {
            Change::TakenBack { to, .. } => Some(to),
            Change::Undone { to } => to,
            _ => None,
        }
    }
}

impl Step {
    pub fn notices(&self, viewer: Viewer) -> Vec<PublicJson> {
        let heard = self.events.iter().flat_map(|events| events.notices(viewer));
        self.changes.iter().map(PublicJson::new).chain(heard).collect()
    }
}
