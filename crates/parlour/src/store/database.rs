//! Where the data is.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use super::postgres::Conninfo;

/// `Display` leaves out any password, and there is no `Debug`.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Conninfo),
}

impl FromStr for Database {
    type Err = String;

    fn from_str(text: &str) -> Result<Database, String> {
        const ADVICE: &str = "give a file's path, a postgres:// URL or host=… dbname=…";
        if let Some(conninfo) = Conninfo::read(text, |name| std::env::var(name).ok()) {
            return conninfo.map(Database::Postgres);
        }
        let lower = text.to_lowercase();
        // SQLite would take these as databases that vanish on exit.
        let is_passing = text.is_empty() || text == ":memory:" || text.starts_with("file:");
        // As a file's name, a mistyped setting would be shown with its password.
        let is_mistyped = lower.contains("password=")
            || ["postgres:", "postgresql:", "postgres//", "postgresql//"]
                .iter()
                .any(|start| lower.trim_start().starts_with(start));
        match text.split_once("://") {
            _ if is_mistyped => Err(ADVICE.to_owned()),
            Some((scheme, _)) => Err(format!("{scheme}:// is not supported; {ADVICE}")),
            None if is_passing => Err(ADVICE.to_owned()),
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
            Database::Postgres(conninfo) => conninfo.fmt(formatter),
        }
    }
}

#[test]
fn what_is_meant_for_postgresql_never_becomes_a_file() {
    for text in
        ["postgres:/ada:secret@db/games", "Host=db;Password=secret", "hots=db password=secret"]
    {
        assert!(!text.parse::<Database>().err().unwrap().contains("secret"));
    }
    assert!(matches!("host=db".parse(), Ok(Database::Postgres(_))));
    assert!(matches!("year=2027/games.db".parse(), Ok(Database::Sqlite(_))));
}
