//! Types that exist only to describe a refusal's `reason` and `args` in the OpenAPI document.

use std::collections::BTreeSet;

use utoipa::openapi::schema::AdditionalProperties;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::model::causes::{self, Form};

pub struct ProblemReason;

impl PartialSchema for ProblemReason {
    fn schema() -> RefOr<Schema> {
        let reasons = BTreeSet::from_iter(causes::forms().into_iter().map(|form| form.reason));
        text("The cause, for programs and translations. Later versions may have more.")
            .enum_values(Some(reasons))
            .into()
    }
}

impl ToSchema for ProblemReason {}

pub struct ProblemArgs;

impl PartialSchema for ProblemArgs {
    fn schema() -> RefOr<Schema> {
        let row = |Form { reason, case, args }| {
            format!("| {reason} | {} | {} |", case.unwrap_or_default(), args.join(", "))
        };
        let mut forms = BTreeSet::from_iter(causes::forms());
        forms.retain(|form| form.case.is_some() || !form.args.is_empty());
        let rows = Vec::from_iter(forms.into_iter().map(row)).join("\n");
        let head = "| `reason` | `case` | Other `args` |\n| --- | --- | --- |";
        ObjectBuilder::new()
            .description(Some(format!("The values in `detail`, by name.\n\n{head}\n{rows}")))
            .property("case", text("Which cause it is, where one reason has several."))
            .property("field", text("The request's field that caused it, such as `options.line`."))
            .additional_properties(Some(AdditionalProperties::FreeForm(true)))
            .into()
    }
}

impl ToSchema for ProblemArgs {}

fn text(description: &str) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String).description(Some(description))
}
