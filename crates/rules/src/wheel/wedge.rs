//! What the wheel can stop on.

use serde::de::Error;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::openapi::{ObjectBuilder, OneOfBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::Points;
use Wedge::{Bankrupt, LoseTurn, Points as P};

/// With the limits on tiles and rounds, this keeps every score exact in JavaScript too.
pub const MOST_POINTS: Points = 1_000_000;

/// As JSON: a number, `"bankrupt"` or `"lose_turn"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Wedge {
    Bankrupt,
    LoseTurn,
    #[serde(untagged)]
    Points(Points),
}

#[rustfmt::skip]
pub(super) const STANDARD: [Wedge; 24] = [
    P(1000), P(300), P(550), P(400), Bankrupt, P(800), P(350), P(500),
    P(700), P(250), P(600), LoseTurn, P(900), P(300), P(450), P(650),
    Bankrupt, P(750), P(400), P(500), P(850), P(350), P(600), P(450),
];

#[derive(Debug, thiserror::Error)]
#[error("a wedge is 0 to {MOST_POINTS} points, \"bankrupt\" or \"lose_turn\"")]
pub struct NotAWedge;

impl<'de> Deserialize<'de> for Wedge {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Wedge, D::Error> {
        let value = Value::deserialize(deserializer)?;
        match (value.as_u64(), value.as_str()) {
            (Some(points @ 0..=MOST_POINTS), _) => Ok(P(points)),
            (_, Some("bankrupt")) => Ok(Bankrupt),
            (_, Some("lose_turn")) => Ok(LoseTurn),
            _ => Err(D::Error::custom(NotAWedge)),
        }
    }
}

// utoipa cannot derive an enum of which only one variant is untagged.
impl PartialSchema for Wedge {
    fn schema() -> RefOr<Schema> {
        let points = ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0));
        let setbacks = [Bankrupt, LoseTurn].map(|wedge| serde_json::json!(wedge));
        OneOfBuilder::new()
            .item(points.maximum(Some(MOST_POINTS)))
            .item(ObjectBuilder::new().schema_type(Type::String).enum_values(Some(setbacks)))
            .into()
    }
}

impl ToSchema for Wedge {}
