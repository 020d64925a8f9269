//! The operator's packs, which everyone on a server can play.

use std::io::Write;
use std::path::PathBuf;

use super::Failure;
use super::database::DatabaseOption;
use super::puzzles::{FileHints, NO_PUZZLES, remarks};
use crate::app::packs::{NewPack, Puzzles};
use crate::app::{Requester, Work};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add a file as a pack that everyone on the server can play
    ///
    /// Its answers are no secret: any guest can host matches from it, and a host sees each answer.
    Add {
        /// A workbook, a document, CSV, JSON or text, or - for standard input
        file: PathBuf,
        /// What players see it as [default: the file's name]
        #[arg(long)]
        name: Option<String>,
        /// Play it in the file's order, not shuffled
        #[arg(long)]
        in_order: bool,
        #[command(flatten)]
        database: DatabaseOption,
        #[command(flatten)]
        hints: Box<FileHints>,
    },
    /// List those packs
    List(DatabaseOption),
    /// Remove one of them
    Remove {
        id: String,
        #[command(flatten)]
        database: DatabaseOption,
    },
}

pub fn run(command: Command) -> Result<(), Failure> {
    let packs = match command {
        Command::Add { file, name, in_order, database, hints } => {
            let report = hints.read(&file)?;
            remarks(&report).try_for_each(|line| writeln!(std::io::stderr(), "{line}"))?;
            if report.puzzles.is_empty() {
                return Err(NO_PUZZLES.into());
            }
            let name = name.unwrap_or_else(|| {
                file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
            });
            let pack = NewPack {
                name,
                language: Some(report.language.to_string()),
                puzzles: Puzzles(report.puzzles),
                shuffled: Some(!in_order),
            };
            vec![database.operate(async |app| {
                let permit = app.permit(Work::LargeFile, Requester::of("operator"), 0)?;
                app.packs().create(permit, None, pack).await
            })?]
        }
        Command::List(database) => database.operate(async |app| app.packs().list(None).await)?,
        Command::Remove { id, database } => {
            return database.operate(async |app| app.packs().delete(None, &id).await);
        }
    };
    for pack in packs {
        writeln!(
            std::io::stdout(),
            "{}  {}  {:>5} puzzles  {}",
            pack.id,
            pack.language,
            pack.size,
            pack.name
        )?;
    }
    Ok(())
}
