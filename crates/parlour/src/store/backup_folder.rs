//! A folder with a backup for each of the last few days on which the server ran.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::civil::Date;

use super::{Database, Result, backup};

pub const DAYS_KEPT: usize = 7;

#[derive(Clone)]
pub struct BackupFolder {
    pub path: PathBuf,
    /// A file is called `STEM-2030-01-31.db`. No other is ever deleted.
    stem: String,
}

impl BackupFolder {
    pub fn new(path: PathBuf, database: &Database) -> BackupFolder {
        let stem = match database {
            Database::Sqlite(file) => file.file_stem().unwrap_or_default().to_string_lossy(),
            Database::Postgres(_) => "postgres".into(),
        };
        BackupFolder { path, stem: stem.into_owned() }
    }

    /// Makes today's if it is missing, and only then lets old ones go. Blocks.
    pub fn keep_up(&self, database: &Database, today: Date) -> Result<()> {
        if self.file(today).exists() {
            return Ok(());
        }
        // A server that died in the middle of a backup has left its part.
        let parts = self.dated(|rest| rest.starts_with(".db.partial-"));
        parts.iter().for_each(|(_, part)| _ = std::fs::remove_file(part));
        backup(database, &self.file(today))?;
        // Not by date alone: a clock that was once set ahead must not push today's out.
        let others = self.dated(|rest| rest == ".db").into_iter().filter(|(day, _)| *day != today);
        others.rev().skip(DAYS_KEPT - 1).for_each(|(_, old)| _ = std::fs::remove_file(old));
        Ok(())
    }

    /// When each was made.
    pub fn times(&self) -> Vec<SystemTime> {
        let files = self.dated(|rest| rest == ".db");
        files.iter().filter_map(|(_, file)| file.metadata().ok()?.modified().ok()).collect()
    }

    fn file(&self, day: Date) -> PathBuf {
        self.path.join(format!("{}-{day}.db", self.stem))
    }

    /// The files whose name goes on after its date as `ends` wants, oldest first.
    fn dated(&self, ends: fn(&str) -> bool) -> Vec<(Date, PathBuf)> {
        let day = |file: &Path| {
            let name = file.file_name()?.to_str()?.strip_prefix(&self.stem)?.strip_prefix('-')?;
            let (day, rest) = name.split_at_checked("2030-01-31".len())?;
            day.parse().ok().filter(|_| ends(rest))
        };
        let files = std::fs::read_dir(&self.path).into_iter().flatten().flatten();
        let dated = files.map(|file| file.path()).filter_map(|file| Some((day(&file)?, file)));
        std::collections::BTreeSet::from_iter(dated).into_iter().collect()
    }
}

#[test]
fn seven_days_are_kept_and_nothing_else_is_touched() {
    let scratch = super::tests::Scratch::sqlite();
    super::tests::open(&scratch).unwrap().close();
    let database = scratch.database.parse().unwrap();
    let folder = BackupFolder::new(scratch.folder.path().join("backups"), &database);
    let day = |number| jiff::civil::date(2030, 1, number);
    let names = || {
        let files = std::fs::read_dir(&folder.path).unwrap();
        let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
        Vec::from_iter(std::collections::BTreeSet::from_iter(names))
            .join(" ")
            .replace("test-2030-01-", "")
    };
    folder.keep_up(&database, day(10)).unwrap();
    for name in ["test-2030-01-01 copy.db", "test-2030-01-09.db.partial-7"] {
        std::fs::write(folder.path.join(name), "").unwrap();
    }
    (11..=18).for_each(|number| folder.keep_up(&database, day(number)).unwrap());
    assert_eq!(names(), "01 copy.db 12.db 13.db 14.db 15.db 16.db 17.db 18.db");
    folder.keep_up(&database, day(2)).unwrap();
    assert_eq!(names(), "01 copy.db 02.db 13.db 14.db 15.db 16.db 17.db 18.db");

    std::fs::write(&scratch.database, "damaged").unwrap();
    folder.keep_up(&database, day(19)).unwrap_err();
    assert_eq!(folder.times().len(), 7, "a failure costs no earlier backup");
}
