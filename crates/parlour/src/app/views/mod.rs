//! A match as each viewer may see it. Nothing else of a match leaves the server.

mod analysis;
mod host_view;
mod match_view;
pub mod reasons;
pub mod schemas;
mod seat_view;
mod site_view;
mod step_view;
mod table_view;
mod text;

pub use analysis::{Analysis, Entry, LineStep, Mistake};
pub use host_view::HostView;
pub use match_view::MatchView;
pub use seat_view::{SeatKind, SeatView};
pub use site_view::SiteView;
pub use step_view::StepView;
pub(super) use table_view::TableView;
