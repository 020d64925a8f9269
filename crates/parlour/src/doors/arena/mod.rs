//! `parlour arena`: a round robin between programs, with no server and no database.

mod evidence;
mod export;
mod openings;
mod progress;
mod referee;
mod replay_page;
mod report;
mod results;
mod run;
mod schedule;
mod statistics;
mod watch;

use std::path::PathBuf;
use std::sync::Arc;

use parlour_rules::Rules;
use serde_json::Value;

pub use export::{Output, OutputFile};
pub use run::run;
pub use statistics::Sprt;

use super::interrupt::Ending;
use super::programs::{Contestant, Skipped, Timing};

pub struct Plan {
    pub rules: &'static Rules,
    /// As in the API.
    pub options: Value,
    pub contestants: Vec<Arc<Contestant>>,
    pub skipped: Vec<Skipped>,
    /// For each pair.
    pub games: usize,
    pub timing: Timing,
    pub has_openings: bool,
    pub seed: u64,
    pub jobs: usize,
    pub sprt: Option<Sprt>,
    /// Whether the first match is shown as it is played.
    pub is_watched: bool,
    /// A folder for a transcript of each match.
    pub logs: Option<PathBuf>,
}

impl Plan {
    fn name(&self, contestant: usize) -> &str {
        &self.contestants[contestant].name
    }

    /// Each use has a stream of its own, so that no draw depends on which job came first.
    fn chance(&self, stream: u64) -> rand::rngs::Xoshiro256PlusPlus {
        use sha2::Digest;
        let hash = sha2::Sha256::digest([self.seed.to_le_bytes(), stream.to_le_bytes()].concat());
        rand::SeedableRng::from_seed(hash.into())
    }
}
