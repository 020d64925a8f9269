//! The search for lines of five. It is public for the sake of the trainer among the examples.

mod board;
pub mod codes;
mod evaluator;
mod knowledge;
pub mod network;
mod order;
mod pattern;
pub mod points;
mod root;
mod search;
mod settings;
mod shape;
mod surroundings;
mod table;
mod tactics;
mod threats;

pub use board::Board;
pub use evaluator::{Evaluator, expected_points};
pub use knowledge::Knowledge;
pub use search::Search;
pub use settings::Settings;
pub use shape::{Shape, Shapes};
pub use surroundings::Surroundings;
pub use table::Table;
