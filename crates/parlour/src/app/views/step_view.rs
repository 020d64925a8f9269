//! A step of a match's history.

use parlour_rules::{Position, PublicJson, Viewer};
use serde::Serialize;
use utoipa::ToSchema;

use super::schemas::{AnyNotice, AnyView};
use crate::model::{Moment, Step, TimeLeft};

/// What led to one version of a match.
#[derive(Serialize, ToSchema)]
pub struct StepView {
    pub version: i64,
    pub at: Moment,
    #[schema(value_type = Vec<AnyNotice>)]
    pub notices: Vec<PublicJson>,
    /// The view after the step.
    #[schema(value_type = AnyView)]
    pub view: PublicJson,
    /// Present with a `clock`: what each seat had when the game last moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<u64>>, nullable = false)]
    pub remaining_ms: Option<TimeLeft>,
}

impl StepView {
    pub fn new(version: i64, step: &Step, position: &Position, viewer: Viewer) -> StepView {
        let (notices, view) = (step.notices(viewer), position.view(viewer));
        StepView { version, at: step.at, notices, view, remaining_ms: step.time_left }
    }
}
