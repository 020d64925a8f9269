//! What is kept from one run to the next for a person at a terminal. A script never meets it.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::console;
use crate::doors::private_file;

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

    pub fn save(&self) -> io::Result<()> {
        private_file::replace(&file()?, &serde_json::to_string_pretty(self)?)
    }
}

fn file() -> io::Result<PathBuf> {
    let folder = console::is_terminal().then(dirs::config_dir).flatten();
    let folder = folder.ok_or_else(|| io::Error::other("there is no folder for settings"))?;
    Ok(folder.join("parlour").join("terminal.json"))
}
