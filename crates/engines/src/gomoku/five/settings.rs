//! How selective the search is. The example `gomoku_variant` plays with any of these changed.

use serde::{Deserialize, Serialize};

/// Depth is counted in parts of a ply.
pub const PLY: i32 = 8;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Settings {
    /// The depth that it takes to answer a three.
    pub defence_cost: i32,
    /// And to make a four, which is answered at no cost.
    pub four_cost: i32,
    /// How far beyond its depth the search goes on answering threes.
    pub overtime: i32,
    /// How far above the window an evaluation ends the search, and how much further for each ply.
    pub lead: i32,
    pub lead_per_ply: i32,
    /// And how far below it, unless there is a win by fours.
    pub deficit: i32,
    pub deficit_per_ply: i32,
    /// How many moves are tried at depth 0, and how many more for each ply.
    pub breadth: i32,
    pub breadth_per_ply: i32,
    /// A move that lacks more appeal than this to the likeliest is not tried, and more for each ply.
    pub hope: i32,
    pub hope_per_ply: i32,
    /// How much less depth late moves get, in the tree and at the root.
    pub lateness: i32,
    pub root_lateness: i32,
    /// How much less depth a move gets for each thousand of appeal that it lacks to the best.
    pub doubt: i32,
    /// The same for an answer to a three.
    pub defence_doubt: i32,
}

impl Settings {
    pub const CHOSEN: Settings = Settings {
        defence_cost: 3,
        four_cost: 8,
        overtime: 14,
        lead: 40,
        lead_per_ply: 42,
        deficit: 85,
        deficit_per_ply: 120,
        breadth: 3,
        breadth_per_ply: 4,
        hope: 130,
        hope_per_ply: 75,
        lateness: 40,
        root_lateness: 18,
        doubt: 48,
        defence_doubt: 40,
    };

    /// Whether a quiet move that lacks so much appeal is not worth a search of this depth.
    pub fn is_hopeless(&self, doubt: i32, depth: i32) -> bool {
        doubt > self.hope + self.hope_per_ply * depth / PLY
    }
}

/// The depth to take from a move with so many before it. It grows with the logarithm of each.
pub fn late_reduction(lateness: i32, earlier: i32, depth: i32) -> i32 {
    lateness * ((earlier + 1).ilog2() * (depth / 4).max(1).ilog2()) as i32 / 16
}
