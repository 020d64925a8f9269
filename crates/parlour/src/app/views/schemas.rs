//! Types that exist only to describe JSON in the OpenAPI document: what comes from any game.

use std::borrow::Cow;

use parlour_rules::wheel::Puzzle;
use parlour_rules::{NamedSchema, Rules, Schemas, catalog};
use utoipa::openapi::schema::AnyOfBuilder;
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::model::Change;
use crate::table::HostCommand;

/// A type whose schema is any of `$members`. Not `oneOf`, since games share some forms.
macro_rules! union {
    ($marker:ident as $name:literal, $members:expr) => {
        pub struct $marker;

        impl PartialSchema for $marker {
            fn schema() -> RefOr<Schema> {
                any_of($members)
            }
        }

        impl ToSchema for $marker {
            fn name() -> Cow<'static, str> {
                $name.into()
            }

            fn schemas(all: &mut Vec<(String, RefOr<Schema>)>) {
                all.extend($members.flat_map(|member| member.definitions));
            }
        }
    };
}

union!(AnyView as "View", games().map(|game| game.view));
union!(AnyAction as "Action", games().map(|game| game.action));
union!(AnyNotice as "Notice", games().map(|game| game.notice).chain([NamedSchema::of::<Change>()]));
union!(
    AnyHostAction as "HostAction",
    games().filter_map(|game| game.host_action).chain([NamedSchema::of::<HostCommand>()])
);

fn games() -> impl Iterator<Item = Schemas> {
    catalog::all().iter().map(Rules::schemas)
}

fn any_of(members: impl Iterator<Item = NamedSchema>) -> RefOr<Schema> {
    let names = std::collections::BTreeSet::from_iter(members.map(|member| member.name));
    let union =
        names.into_iter().map(Ref::from_schema_name).fold(AnyOfBuilder::new(), AnyOfBuilder::item);
    Schema::AnyOf(union.build()).into()
}

/// A puzzle in a request, where only the answer is needed.
pub struct NewPuzzle;

impl PartialSchema for NewPuzzle {
    fn schema() -> RefOr<Schema> {
        let mut schema = Puzzle::schema();
        if let RefOr::T(Schema::Object(puzzle)) = &mut schema {
            puzzle.required.retain(|field| field == "answer");
        }
        schema
    }
}

impl ToSchema for NewPuzzle {}

/// The JSON Schema of one of a game's options, with the keywords that the games use.
#[derive(serde::Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OptionSchema {
    #[schema(nullable = false)]
    r#type: Option<String>,
    #[schema(nullable = false)]
    title: Option<String>,
    #[schema(nullable = false)]
    description: Option<String>,
    #[schema(nullable = false)]
    default: Option<OptionValue>,
    #[schema(nullable = false)]
    minimum: Option<i64>,
    #[schema(nullable = false)]
    maximum: Option<i64>,
    #[schema(nullable = false)]
    max_length: Option<usize>,
    #[schema(nullable = false)]
    r#const: Option<String>,
    #[schema(nullable = false)]
    r#enum: Option<Vec<String>>,
    #[schema(nullable = false, no_recursion)]
    one_of: Option<Vec<OptionSchema>>,
    #[schema(nullable = false, no_recursion)]
    any_of: Option<Vec<OptionSchema>>,
    #[schema(nullable = false, no_recursion)]
    items: Option<Box<OptionSchema>>,
    #[schema(nullable = false)]
    min_items: Option<usize>,
    #[schema(nullable = false)]
    max_items: Option<usize>,
    #[schema(nullable = false, no_recursion)]
    properties: Option<std::collections::BTreeMap<String, OptionSchema>>,
    #[schema(nullable = false)]
    required: Option<Vec<String>>,
}

#[derive(serde::Serialize, ToSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it only describes JSON")]
enum OptionValue {
    Flag(bool),
    Number(i64),
    Text(String),
    #[schema(no_recursion)]
    List(Vec<OptionValue>),
}
