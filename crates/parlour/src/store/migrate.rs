//! Brings a database's tables up to this version. A released migration is never edited.

use super::tx::{Row, params};
use super::{Error, Tx, rotations};

const MIGRATIONS: &[&str] = &[
    include_str!("migrations/001_matches.sql"),
    include_str!("migrations/002_met.sql"),
    include_str!("migrations/003_scores.sql"),
    include_str!("migrations/004_mail.sql"),
    include_str!("migrations/005_sandboxes.sql"),
    include_str!("migrations/006_packs.sql"),
    include_str!("migrations/007_table.sql"),
    include_str!("migrations/008_reviews.sql"),
    include_str!("migrations/009_shown.sql"),
    include_str!("migrations/010_quizzes.sql"),
    include_str!("migrations/011_tournaments.sql"),
    include_str!("migrations/012_bots.sql"),
    include_str!("migrations/013_operators.sql"),
    include_str!("migrations/014_languages.sql"),
];

/// The few words in which the databases' table definitions differ.
pub(super) struct Dialect {
    /// For `{key}`: text that is compared and sorted by its bytes.
    pub key: &'static str,
    /// For `{clustered}`: rows kept in the order of their primary key.
    pub clustered: &'static str,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(
        "it was written by a newer Parlour (format {0}; this one knows {known}). \
         Upgrade Parlour, or choose another --database.",
        known = MIGRATIONS.len()
    )]
    Newer(i64),
    #[error(transparent)]
    Store(#[from] Error),
}

/// Runs inside one transaction that keeps other starting servers out.
pub(super) fn run(tx: &mut dyn Tx, dialect: &Dialect) -> Result<(), Failure> {
    tx.script("CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL)")?;
    let found = tx.first("SELECT version FROM schema_version", &[], Row::int)?.unwrap_or(0);
    let pending = MIGRATIONS.get(found as usize..).ok_or(Failure::Newer(found))?;
    for (migration, format) in pending.iter().zip(found + 1..) {
        tx.script(
            &migration.replace("{key}", dialect.key).replace("{clustered}", dialect.clustered),
        )?;
        if format == 9 {
            rotations::adopt_cursors(tx)?;
        }
    }
    // Written even when unchanged, so that a database that cannot be written fails now.
    tx.execute("DELETE FROM schema_version", &[])?;
    tx.execute("INSERT INTO schema_version (version) VALUES ($1)", params![MIGRATIONS.len()])?;
    Ok(())
}
