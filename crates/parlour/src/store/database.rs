//! Where the data is.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

/// `Display` leaves out any password, and there is no `Debug`.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for Database {
    type Err = String;

    fn from_str(text: &str) -> Result<Database, String> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Database::Postgres(text.to_owned())),
            Some((scheme, _)) => Err(format!(
                "{scheme}:// is not supported; give a file's path or a postgres:// URL"
            )),
            // SQLite would take these as databases that vanish on exit.
            None if text.is_empty() || text == ":memory:" || text.starts_with("file:") => {
                Err("give a file's path or a postgres:// URL".to_owned())
            }
            None => Ok(Database::Sqlite(text.into())),
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Database::Sqlite(path) => {
                std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(formatter)
            }
            Database::Postgres(url) => {
                let place = url.rsplit('@').next().unwrap_or_default();
                let place = place.rsplit("://").next().unwrap_or_default();
                // An `@` in the query may be a part of the password.
                let hidden = url.split_once('?').is_some_and(|(_, query)| query.contains('@'));
                let place =
                    if hidden { "…" } else { place.split('?').next().unwrap_or_default() };
                write!(formatter, "postgres://{place}")
            }
        }
    }
}

#[test]
fn a_password_is_never_shown() {
    let shown = |url: &str| url.parse::<Database>().unwrap().to_string();
    assert_eq!(shown("postgres://ada:secret@db:5432/games"), "postgres://db:5432/games");
    assert_eq!(shown("postgresql://db/games?password=secret"), "postgres://db/games");
    assert_eq!(shown("postgres://db/games?password=se@cret"), "postgres://…");
}
