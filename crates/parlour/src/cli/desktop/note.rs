//! How a second start finds the first: by a private file beside the database. Being able to read it
//! is what proves that the second is the same user.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::app::Token;
use crate::doors::client::{BREATH, Client, Request};
use crate::doors::private_file;
use crate::store::Database;

/// The first may still be starting, if the two came from one impatient double click.
const PATIENCE: Duration = Duration::from_secs(8);

/// Removes the file when it is dropped. After a crash, the next start replaces it.
pub struct Note(PathBuf);

#[derive(Serialize, Deserialize)]
struct Text {
    url: String,
    key: String,
}

impl Note {
    /// `None` if it cannot be written, which is no reason not to serve.
    pub fn leave(database: &Database, url: &str, key: &Token) -> Option<Note> {
        let text = Text { url: url.to_owned(), key: key.reveal().to_owned() };
        let file = file_for(database)?;
        private_file::replace(&file, &serde_json::to_string(&text).ok()?).ok()?;
        Some(Note(file))
    }
}

impl Drop for Note {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.0);
    }
}

/// A new operator's link. `None` if whatever serves the database is no start of this kind.
pub fn ask_for_link(database: &Database) -> Option<String> {
    let (file, began) = (file_for(database)?, Instant::now());
    let ask = || {
        let Text { url, key } = serde_json::from_slice(&std::fs::read(&file).ok()?).ok()?;
        let request = Request::post("/operator/links".to_owned(), serde_json::json!({}));
        let answer = Client::new(&url.parse().ok()?, Some(key)).send(&request);
        let link: serde_json::Value = answer.ok()?.ok()?;
        Some(format!("{url}{}", link["path"].as_str().filter(|path| path.starts_with('/'))?))
    };
    while began.elapsed() < PATIENCE {
        match ask() {
            Some(link) => return Some(link),
            None => std::thread::sleep(BREATH),
        }
    }
    None
}

/// Any number of servers can share a PostgreSQL, so there a second start is just another.
fn file_for(database: &Database) -> Option<PathBuf> {
    let Database::Sqlite(path) = database else { return None };
    let mut name = path.canonicalize().ok()?.into_os_string();
    name.push("-running");
    Some(name.into())
}
