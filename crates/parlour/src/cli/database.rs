//! The `--database` option, which several commands share.

use std::path::PathBuf;
use std::sync::Arc;

use super::Failure;
use crate::app::{self, Addresses, App, Lan, Luck, Settings, Site};
use crate::model::Clock;
use crate::store::{Database, Purpose, Store};

#[derive(clap::Args)]
pub struct DatabaseOption {
    /// A SQLite file, a postgres:// URL, or libpq's "host=… dbname=…" [default: parlour.db in the user's data folder]
    // Parsed later, since clap's message for a bad value would repeat a password.
    #[arg(
        long,
        env = "PARLOUR_DATABASE",
        value_name = "PATH|URL",
        hide_env_values = true,
        global = true
    )]
    database: Option<String>,
}

impl DatabaseOption {
    /// Runs one use case on a database that is already there.
    pub fn operate<T>(
        &self,
        use_case: impl AsyncFnOnce(&App) -> app::Result<T>,
    ) -> Result<T, Failure> {
        let store = Arc::new(Store::open(&existing(self.resolve()?)?, Purpose::Command)?);
        let site = Site::new(Addresses::direct(&[], 0, Lan::Never), "");
        let app = App::new(store.clone(), site, Settings::default(), Clock::System, Luck::System);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let done = runtime.block_on(async {
            app.read_play_clock().await?;
            use_case(&app).await
        });
        store.close();
        Ok(done?)
    }

    pub fn resolve(&self) -> Result<Database, Failure> {
        if let Some(given) = &self.database {
            return parse(given, "--database");
        }
        Ok(Database::Sqlite(usual_file()?))
    }
}

/// Schools put Windows's roaming folder on a share, where SQLite's log does not work. So a new
/// database is local, and one that is in the roaming folder already is still found. Elsewhere the
/// two folders are the same.
pub fn usual_file() -> Result<PathBuf, Failure> {
    let folders = [dirs::data_local_dir(), dirs::data_dir()].into_iter().flatten();
    let files = Vec::from_iter(folders.map(|folder| folder.join("parlour").join("parlour.db")));
    let file = files.iter().find(|file| file.exists()).or(files.first());
    Ok(file.ok_or("this user has no data folder. Give --database.")?.clone())
}

pub fn parse(given: &str, option: &str) -> Result<Database, Failure> {
    given.parse().map_err(|advice| format!("{option}: {advice}.").into())
}

/// A mistyped path must not become a new, empty database.
pub fn existing(database: Database) -> Result<Database, Failure> {
    match database {
        Database::Sqlite(path) if !path.exists() => {
            Err(format!("there is no database at {}. Check its path.", path.display()).into())
        }
        database => Ok(database),
    }
}
