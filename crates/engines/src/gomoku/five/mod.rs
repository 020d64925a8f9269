//! The search for lines of five. It is public for the sake of the tuner among the examples.

mod board;
mod knowledge;
mod order;
mod pattern;
mod points;
mod root;
mod search;
mod settings;
mod shape;
mod table;
mod tactics;
mod threats;
#[rustfmt::skip]
mod tuned;

pub use board::Board;
pub use knowledge::{APPEAL_SCALE, GRAIN, Knowledge, MANY, OFFSETS, SCORE_SCALE, Weights, offset};
pub use pattern::{FEATURES, Pattern, THREATS};
pub use points::point;
pub use search::Search;
pub use settings::Settings;
pub use table::Table;
