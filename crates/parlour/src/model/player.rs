//! A person or a program that can hold a seat.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::{Name, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// False only for an account. A guest has no password, and a name that others may have too.
    #[serde(rename = "guest", serialize_with = "as_guest_flag")]
    #[schema(value_type = bool)]
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Guest,
    Account,
    /// Made through the Endpoints dialect: a unique name among its kind, and no password.
    Named,
    /// What is left of a player in other people's history.
    Deleted,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Guest, Kind::Account, Kind::Named, Kind::Deleted];

    pub fn as_str(self) -> &'static str {
        match self {
            Kind::Guest => "guest",
            Kind::Account => "account",
            Kind::Named => "named",
            Kind::Deleted => "deleted",
        }
    }

    /// Whether players of this kind have unique names, a ranking and mail.
    pub fn is_registered(self) -> bool {
        matches!(self, Kind::Account | Kind::Named)
    }
}

fn as_guest_flag<S: Serializer>(kind: &Kind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(*kind != Kind::Account)
}
