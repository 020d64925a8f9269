//! The `--database` option, which several commands share.

use super::Failure;
use crate::store::Database;

#[derive(clap::Args)]
pub struct DatabaseOption {
    /// A SQLite file, or a postgres:// URL [default: parlour.db in the user's data folder]
    // Parsed later, since clap's message for a bad value would repeat a password.
    #[arg(long, env = "PARLOUR_DATABASE", value_name = "PATH|URL", hide_env_values = true)]
    database: Option<String>,
}

impl DatabaseOption {
    pub fn resolve(&self) -> Result<Database, Failure> {
        if let Some(given) = &self.database {
            return given.parse().map_err(|advice| format!("--database: {advice}.").into());
        }
        let folder = dirs::data_dir().ok_or("this user has no data folder. Give --database.")?;
        Ok(Database::Sqlite(folder.join("parlour").join("parlour.db")))
    }
}
