//! The daily backup, and one to download.

use std::fs::File;
use std::io::Read;
use std::sync::{Mutex, MutexGuard};

use serde::Serialize;
use tempfile::TempDir;
use utoipa::ToSchema;

use super::Operator;
use crate::app::{App, Code, Error, Permit, Requester, Result, Work};
use crate::model::causes::OperatorCause;
use crate::model::{Moment, OperatorAction};
use crate::store;
pub use crate::store::backup_folder::BackupFolder;
use crate::store::backup_folder::DAYS_KEPT;

const CHUNK: u64 = 256 << 10;

#[derive(Clone, Serialize, ToSchema)]
pub struct BackupStatus {
    folder: String,
    /// How many are in it.
    count: usize,
    /// How many are kept.
    most: usize,
    #[schema(required)]
    last_made_at: Option<Moment>,
    /// Why the last attempt failed, in English.
    #[schema(required)]
    failure: Option<String>,
}

/// As the last attempt left them.
#[derive(Default)]
pub(in crate::app) struct Backups(Mutex<Option<BackupStatus>>);

/// A backup that is deleted when this is dropped.
pub struct BackupFile {
    // Closed first, since Windows deletes no open file.
    file: File,
    _folder: TempDir,
    pub size: u64,
}

impl Backups {
    fn lock(&self) -> MutexGuard<'_, Option<BackupStatus>> {
        self.0.lock().expect("no panic holds this lock")
    }
}

impl App {
    /// Does nothing if there is one for today, or no folder for them.
    pub async fn back_up_today(&self) -> Result<()> {
        let Some(folder) = self.settings.backups.clone() else { return Ok(()) };
        let (database, today) = (self.store.database().clone(), self.date_of(self.now()));
        let status = tokio::task::spawn_blocking(move || {
            let failure = folder.keep_up(&database, today).err().map(|cause| cause.to_string());
            failure.iter().for_each(|cause| tracing::error!(%cause, "the daily backup failed"));
            let times = folder.times();
            let last = times.iter().max().and_then(|&time| jiff::Timestamp::try_from(time).ok());
            BackupStatus {
                count: times.len(),
                last_made_at: last.map(|time| Moment::from_millis(time.as_millisecond())),
                failure,
                ..BackupStatus::of(&folder)
            }
        });
        let status = status.await?;
        *self.backups.lock() = Some(status);
        Ok(())
    }
}

impl BackupStatus {
    fn of(folder: &BackupFolder) -> BackupStatus {
        let folder = folder.path.display().to_string();
        BackupStatus { folder, count: 0, most: DAYS_KEPT, last_made_at: None, failure: None }
    }
}

impl Operator {
    pub(super) fn backup_status(&self) -> Option<BackupStatus> {
        self.backups.lock().clone().or_else(|| self.settings.backups.as_ref().map(BackupStatus::of))
    }

    /// One at a time, since each takes the database's size on the disk until it has been sent.
    pub async fn make_backup(&self) -> Result<(BackupFile, Permit)> {
        let permit = self.permit(Work::Download, Requester::of("backups"), usize::MAX)?;
        let (database, held) = (self.store.database().clone(), permit.clone());
        let make = move || -> std::result::Result<_, Box<dyn std::error::Error + Send + Sync>> {
            let (folder, _held) = (tempfile::tempdir()?, held);
            let path = folder.path().join("backup.db");
            store::backup(&database, &path)?;
            Ok(BackupFile {
                file: File::open(&path)?,
                size: path.metadata()?.len(),
                _folder: folder,
            })
        };
        let made = tokio::task::spawn_blocking(make).await?.map_err(|cause| {
            Code::Busy.because(OperatorCause::BackupFailed { failure: cause.to_string() })
        })?;
        self.write_recorded(self.entry(OperatorAction::DownloadBackup.alone()), |_| Ok(true))
            .await?;
        Ok((made, permit))
    }
}

impl BackupFile {
    /// Empty at the end.
    pub async fn next_chunk(self) -> Result<(BackupFile, Vec<u8>)> {
        let read = move || {
            let mut chunk = Vec::new();
            (&self.file).take(CHUNK).read_to_end(&mut chunk).map_err(Error::internal)?;
            Ok((self, chunk))
        };
        tokio::task::spawn_blocking(read).await?
    }
}
