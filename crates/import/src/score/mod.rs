//! How much a grid's columns look like answers, categories and clues.
//!
//! A reading's score is a sum of points: for its separator, its header, its layout and the roles of
//! its columns. They are set by judgement, and only their differences matter.

mod contrast;
mod fitness;
mod profile;
mod roles;

pub use contrast::contrast;
pub use profile::Profile;
pub use roles::{Chosen, Roles, ranked_roles};
