//! What leads from one version of a match to the next.

use parlour_rules::{Events, PublicJson, Seat, Viewer};
use serde::{Deserialize, Serialize};

use super::{MatchId, Moment};

/// The difference between two versions of a match.
#[derive(Clone)]
pub struct Step {
    pub at: Moment,
    pub changes: Vec<Change>,
    pub events: Option<Events>,
}

/// What happened at the table, outside the game. The JSON form is stored, and is also the notice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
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
    HostAdded,
    Paused,
    Resumed,
    Locked,
    Unlocked,
    RotationSet {
        rotate: bool,
    },
    Undone,
    /// The room code was freed.
    Closed,
    Rematch {
        id: MatchId,
    },
}

impl Step {
    pub fn empty(at: Moment) -> Step {
        Step { at, changes: Vec::new(), events: None }
    }

    pub fn notices(&self, viewer: Viewer) -> Vec<PublicJson> {
        let heard = self.events.iter().flat_map(|events| events.notices(viewer));
        self.changes.iter().map(PublicJson::new).chain(heard).collect()
    }
}
