//! `parlour players import`.

use std::io::{Read, Write, stderr, stdin, stdout};
use std::path::PathBuf;

use parlour_import::LARGEST_FILE;

use super::Failure;
use crate::app::Work;
use crate::app::operator::{ClassList, NameStatus, NewAccounts, Operator};
use crate::doors::spreadsheet::guarded;
use crate::doors::text::harmless;
use crate::model::Name;

/// Each batch is printed before the next is made, so a failure loses few passwords.
const BATCH: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// Text, CSV, a workbook or a document; or - for standard input
    file: PathBuf,
    /// Print the names that it would take, and make no account
    #[arg(long)]
    dry_run: bool,
}

pub async fn import(operator: &Operator, options: &Options) -> Result<(), Failure> {
    let file = read(options)
        .map_err(|cause| format!("cannot read {}: {cause}.", options.file.display()))?;
    let permit = operator.permit(Work::LargeFile, operator.requester(), 0)?;
    let names = new_names(operator.read_class_list(permit, file).await?)?;
    if options.dry_run {
        return Ok(names.iter().try_for_each(|name| writeln!(stdout(), "{name}"))?);
    }
    let mut out = csv::Writer::from_writer(stdout());
    out.write_record(["name", "password"])?;
    for batch in names.chunks(BATCH) {
        // If nobody is reading, this fails before a password is lost.
        out.flush()?;
        let cards = operator.add_accounts(NewAccounts { names: batch.to_vec() }).await?;
        for card in cards.made {
            out.write_record([guarded(card.name.as_str()), card.password])?;
        }
        cards
            .taken
            .iter()
            .try_for_each(|name| writeln!(stderr(), "{name} has just been taken."))?;
    }
    Ok(out.flush()?)
}

fn read(Options { file, .. }: &Options) -> std::io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if file.as_os_str() == "-" {
        Box::new(stdin())
    } else {
        Box::new(std::fs::File::open(file)?)
    };
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// Tells of every line that is not simply a new name, and fails if one needs mending.
fn new_names(ClassList { lines }: ClassList) -> Result<Vec<Name>, Failure> {
    for line in &lines {
        let remark = match line.status {
            NameStatus::New => continue,
            NameStatus::Numbered => "is numbered, since an earlier line has the same name",
            NameStatus::Taken => "has an account already, which is left as it is",
            NameStatus::TooLong => "is too long: a name has at most 32 characters",
            NameStatus::Unusable => "cannot be a name",
            NameStatus::LeftOut => "is not taken for a name",
        };
        writeln!(stderr(), "Line {}: {} {remark}.", line.line, harmless(&line.name))?;
    }
    if lines.iter().any(|line| matches!(line.status, NameStatus::TooLong | NameStatus::Unusable)) {
        return Err("no account was made. Mend the names above, and import the list again.".into());
    }
    Ok(lines.into_iter().filter(|line| line.is_new()).map(|line| Name::stored(line.name)).collect())
}
