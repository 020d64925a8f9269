//! The game that a request names.

use parlour_rules::{Rules, catalog};

use super::{Code, Result};
use crate::model::causes::MatchCause;

pub(super) fn find_game(id: &str) -> Result<&'static Rules> {
    catalog::find(id).ok_or_else(|| {
        let known: Vec<_> = catalog::all().iter().map(|rules| rules.id).collect();
        Code::InvalidRequest
            .because(MatchCause::UnknownGame { known: known.join(", ") })
            .in_field("game")
    })
}
