//! Ids are ULIDs: 80 random bits make them unguessable, and the time in front keeps the rows of
//! matches in play close together however large the database grows.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ulid::{ULID_LEN, Ulid};
use utoipa::ToSchema;

use super::Moment;

#[derive(Debug, thiserror::Error)]
#[error("not an id")]
pub struct NotAnId;

macro_rules! id {
    ($name:ident) => {
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, ToSchema,
        )]
        #[serde(try_from = "String")]
        #[schema(value_type = String)]
        pub struct $name(u128);

        impl $name {
            pub fn new(now: Moment) -> $name {
                $name(Ulid::from_parts(now.millis().unsigned_abs(), rand::random()).0)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(spell(self.0, &mut [0; ULID_LEN]))
            }
        }

        impl FromStr for $name {
            type Err = NotAnId;

            fn from_str(text: &str) -> Result<$name, NotAnId> {
                read(text).map($name)
            }
        }

        impl TryFrom<String> for $name {
            type Error = NotAnId;

            fn try_from(text: String) -> Result<$name, NotAnId> {
                text.parse()
            }
        }

        impl Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(spell(self.0, &mut [0; ULID_LEN]))
            }
        }
    };
}

id!(AuditId);
id!(MatchId);
id!(PackId);
id!(PlayerId);
id!(QuizId);
id!(TokenId);
id!(TournamentId);

fn spell(id: u128, buffer: &mut [u8; ULID_LEN]) -> &str {
    let text = Ulid(id).array_to_str(buffer);
    text.make_ascii_lowercase();
    text
}

fn read(text: &str) -> Result<u128, NotAnId> {
    let id = Ulid::from_string(text).map_err(|_| NotAnId)?.0;
    // The first character has two spare bits, which would give each id four spellings.
    spell(id, &mut [0; ULID_LEN]).eq_ignore_ascii_case(text).then_some(id).ok_or(NotAnId)
}

#[test]
fn an_id_has_one_spelling_and_sorts_by_time() {
    let [early, late] = [1_000, 2_000].map(|millis| MatchId::new(Moment::from_millis(millis)));
    assert!(early.to_string() < late.to_string());
    assert_eq!(early.to_string().parse::<MatchId>().unwrap(), early);
    assert!(format!("8{}", &early.to_string()[1..]).parse::<MatchId>().is_err());
    assert!("é".repeat(13).parse::<MatchId>().is_err());
}
