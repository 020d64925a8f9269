//! Where a match's own puzzles come from. The JSON form is stored, among the table's fields.

use serde::{Deserialize, Serialize};

use super::{PackId, is_default};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Supply {
    /// The stored pack, which is told of each puzzle that is shown.
    #[serde(alias = "borrowed_pack", skip_serializing_if = "Option::is_none")]
    pub pack: Option<PackId>,
    /// `None` leaves it to the pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shuffled: Option<bool>,
    /// Where in the pack each of the match's puzzles was. An edit may have moved them since.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<usize>,
    /// Without a pack: how many puzzles, at the end of the list, earlier matches have shown.
    #[serde(skip_serializing_if = "is_default")]
    pub shown_earlier: usize,
    /// Whether the match has, or is about to have, a puzzle that was shown before.
    #[serde(skip_serializing_if = "is_default")]
    pub repeats: bool,
}
