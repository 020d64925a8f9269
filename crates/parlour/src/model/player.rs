//! A person or a program that can hold a seat.

use serde::{Serialize, Serializer};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::{Name, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub kind: Kind,
    /// Whether a program plays for them, by their own word.
    pub bot: bool,
}

impl Player {
    pub fn new(id: PlayerId, name: Name, kind: Kind) -> Player {
        Player { id, name, kind, bot: false }
    }
}

// A player as JSON, where the kind is two flags.
#[derive(Serialize, ToSchema)]
struct PublicPlayer<'a> {
    id: PlayerId,
    name: &'a Name,
    /// False only for an account. A guest has no password, and a name that others may have too.
    guest: bool,
    /// Present and true if the player has been deleted. `name` is then only a stand-in.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    deleted: bool,
    /// Present and true if a program plays for them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    bot: bool,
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

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (guest, deleted) = (self.kind != Kind::Account, self.kind == Kind::Deleted);
        PublicPlayer { id: self.id, name: &self.name, guest, deleted, bot: self.bot }
            .serialize(serializer)
    }
}

impl PartialSchema for Player {
    fn schema() -> RefOr<Schema> {
        PublicPlayer::schema()
    }
}

impl ToSchema for Player {
    fn schemas(all: &mut Vec<(String, RefOr<Schema>)>) {
        PublicPlayer::schemas(all);
    }
}
