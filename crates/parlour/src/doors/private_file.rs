//! A small file of the user's own, such as a token or a remembered name.

use std::io::{self, Write};
use std::path::Path;

/// Whole or not at all, since another run may be reading it, and readable by this user alone.
pub fn replace(file: &Path, text: &str) -> io::Result<()> {
    let folder = file.parent().expect("a file in a folder");
    std::fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    writeln!(draft, "{text}")?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(file).map(drop)?)
}
