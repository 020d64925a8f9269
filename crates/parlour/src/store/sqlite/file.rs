//! The database as a file: who may read it, who serves it, and what is wrong when it will not open.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::ErrorKind;
use std::path::Path;

use crate::store::Error;

pub(in crate::store) const SERVED_ALREADY: &str = "another Parlour is already serving it. \
    Stop that one, or choose another --database. Several servers need PostgreSQL.";

/// The file holds answers and hashes, so only its owner may read it.
pub(in crate::store) fn create_private(path: &Path) -> std::io::Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing an existing file would drop the locks that SQLite holds on it in this process.
    match options.write(true).create_new(true).open(path) {
        Err(cause) if cause.kind() != ErrorKind::AlreadyExists => Err(cause),
        _ => Ok(()),
    }
}

/// Keeps other servers off the database until the result is dropped, or the process dies. Two would
/// not hear of each other's moves. `None` where no lock can be had, which is no reason not to serve.
pub(super) fn claim(path: &Path) -> Result<Option<File>, String> {
    // A file of its own, for the same reason as above.
    let lock = path.canonicalize().ok().filter(|path| path.is_file()).and_then(|path| {
        let mut name = path.into_os_string();
        name.push("-lock");
        create_private(name.as_ref()).and_then(|()| File::open(name)).ok()
    });
    match lock.as_ref().map(File::try_lock) {
        Some(Err(TryLockError::WouldBlock)) => Err(SERVED_ALREADY.to_owned()),
        _ => Ok(lock),
    }
}

pub(super) fn advise_on_io(cause: std::io::Error) -> String {
    advise(match cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Error::Full,
        _ => Error::Failed(cause.to_string()),
    })
}

pub(super) fn advise(cause: Error) -> String {
    let advice = match cause {
        Error::Damaged => "Restore a backup, or choose another --database",
        Error::Full => "Make room on it, or choose a file on another with --database",
        Error::Unavailable(_) => "Close the program that has it open, or choose another --database",
        _ => "Choose a file that Parlour may write with --database",
    };
    format!("{cause}. {advice}.")
}
