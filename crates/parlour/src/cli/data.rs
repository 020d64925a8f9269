//! `parlour backup` and `parlour copy`.

use std::io::Write;
use std::path::PathBuf;

use super::Failure;
use super::database::{DatabaseOption, existing, parse};
use crate::store;

#[derive(clap::Args)]
pub struct Backup {
    #[command(flatten)]
    database: DatabaseOption,
    /// The SQLite file to make. To restore it, stop the server and name it with --database
    file: PathBuf,
}

#[derive(clap::Args)]
pub struct Copy {
    /// A SQLite file, or a postgres:// URL
    #[arg(long, value_name = "PATH|URL")]
    from: String,
    /// An empty database of either kind
    #[arg(long, value_name = "PATH|URL")]
    to: String,
}

pub fn backup(Backup { database, file }: Backup) -> Result<(), Failure> {
    let source = existing(database.resolve()?)?;
    if file.exists() {
        return Err(format!("{} is already there. Choose a new file.", file.display()).into());
    }
    store::backup(&source, &file)?;
    Ok(writeln!(std::io::stdout(), "{source} is backed up in {}", file.display())?)
}

pub fn copy(Copy { from, to }: Copy) -> Result<(), Failure> {
    let (from, to) = (existing(parse(&from, "--from")?)?, parse(&to, "--to")?);
    let rows = store::copy(&from, &to)?;
    Ok(writeln!(std::io::stdout(), "{rows} rows were copied from {from} to {to}")?)
}
