//! The forms of a game's public JSON, for the API's OpenAPI document.

use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

/// One type's schema.
pub struct NamedSchema {
    pub name: String,
    /// Its own definition and those of all that it refers to, each by name.
    pub definitions: Vec<(String, RefOr<Schema>)>,
}

pub struct Schemas {
    pub view: NamedSchema,
    pub notice: NamedSchema,
    pub action: NamedSchema,
    /// `None` if a host can do nothing in the game itself.
    pub host_action: Option<NamedSchema>,
}

impl NamedSchema {
    pub fn of<T: ToSchema>() -> NamedSchema {
        let name = T::name().into_owned();
        let mut definitions = vec![(name.clone(), T::schema())];
        T::schemas(&mut definitions);
        NamedSchema { name, definitions }
    }
}
