//! The game that a request names.

use parlour_rules::{Rules, catalog};

use super::{Code, Result};

pub(super) fn find_game(id: &str) -> Result<&'static Rules> {
    catalog::find(id).ok_or_else(|| {
        let known: Vec<_> = catalog::all().iter().map(|rules| rules.id).collect();
        Code::InvalidRequest.because(format!("`game` must be one of: {}.", known.join(", ")))
    })
}
