//! What is kept from one run to the next for a person at a terminal. A script never meets it.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::console;

/// Anyone can edit the file, so whoever uses a field checks it as if it were typed.
#[derive(Default, Serialize, Deserialize)]
pub struct Memory {
    pub name: Option<String>,
    pub symbol: Option<String>,
    /// The one last joined.
    pub server: Option<String>,
}

impl Memory {
    /// Empty if the file is missing or damaged.
    pub fn load() -> Memory {
        let bytes = file().and_then(std::fs::read).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// Replaces the file whole, since another terminal may be reading it.
    pub fn save(&self) -> io::Result<()> {
        let file = file()?;
        let folder = file.parent().expect("a file in a folder");
        std::fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        writeln!(draft, "{}", serde_json::to_string_pretty(self)?)?;
        draft.persist(&file)?;
        Ok(())
    }
}

fn file() -> io::Result<PathBuf> {
    let folder = console::is_terminal().then(dirs::config_dir).flatten();
    let folder = folder.ok_or_else(|| io::Error::other("there is no folder for settings"))?;
    Ok(folder.join("parlour").join("terminal.json"))
}
