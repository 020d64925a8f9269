//! The reasons, cases and `args` of a type of cause, read from its schema.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

/// What all refusals with one reason and case have in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    pub reason: String,
    pub case: Option<String>,
    /// The names in `args`, without `case` and `field`.
    pub args: Vec<String>,
}

/// The schema of each member of an object.
type Members = Map<String, Value>;

/// The schemas that a `$ref` can name.
struct Definitions(BTreeMap<String, Value>);

impl Form {
    pub(super) fn all_of<T: ToSchema>() -> Vec<Form> {
        let mut named = Vec::new();
        T::schemas(&mut named);
        let known = Definitions(named.into_iter().map(|(name, it)| (name, json!(it))).collect());
        let variants = known.variants(&json!(T::schema()));
        variants.into_iter().flat_map(|members| known.forms(members)).collect()
    }
}

impl Definitions {
    fn forms(&self, mut members: Members) -> Vec<Form> {
        let tag = self.values(&members.remove("reason").expect("the tag")).concat();
        let (reason, cases) = match (tag.split_once('.'), members.remove("case")) {
            (Some((reason, case)), _) => (reason, vec![Some(case.to_owned())]),
            (None, Some(cases)) => (&*tag, self.values(&cases).into_iter().map(Some).collect()),
            (None, None) => (&*tag, vec![None]),
        };
        let args: Vec<_> = members.keys().filter(|name| *name != "field").cloned().collect();
        let form = |case| Form { reason: reason.to_owned(), case, args: args.clone() };
        cases.into_iter().map(form).collect()
    }

    /// An enum is `oneOf` its variants, and a variant with a flattened member is `allOf` its parts.
    fn variants(&self, schema: &Value) -> Vec<Members> {
        let schema = self.resolve(schema);
        if let Some(choices) = schema["oneOf"].as_array() {
            return choices.iter().flat_map(|choice| self.variants(choice)).collect();
        }
        let mut variants = vec![schema["properties"].as_object().cloned().unwrap_or_default()];
        for part in schema["allOf"].as_array().into_iter().flatten() {
            let mut joined = Vec::new();
            for more in self.variants(part) {
                let join = |members: &Members| members.clone().into_iter().chain(more.clone());
                joined.extend(variants.iter().map(|members| join(members).collect()));
            }
            variants = joined;
        }
        variants
    }

    fn values(&self, schema: &Value) -> Vec<String> {
        serde_json::from_value(self.resolve(schema)["enum"].clone()).expect("an enum of strings")
    }

    fn resolve<'a>(&'a self, schema: &'a Value) -> &'a Value {
        let name = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next());
        name.map_or(schema, |name| &self.0[name])
    }
}
