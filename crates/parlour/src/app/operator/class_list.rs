//! From a class list to the accounts that it would make. Nothing here is stored.

use std::collections::HashSet;

use parlour_import::class_list::{self, Fault, Line};
use serde::Serialize;
use utoipa::ToSchema;

use super::Operator;
use crate::app::players::require_addressable;
use crate::app::{Code, Error, Permit, Result};
use crate::model::causes::OperatorCause;
use crate::model::{Kind, Name, NameFault};
use crate::store::players;

const MOST_NAMES: usize = 2000;

#[derive(Serialize, ToSchema)]
pub struct ClassList {
    /// The names in the order of the file, and then what was left out.
    pub lines: Vec<ClassLine>,
}

#[derive(Serialize, ToSchema)]
pub struct ClassLine {
    /// From 1, as an editor or a spreadsheet shows it.
    pub line: usize,
    pub name: String,
    pub status: NameStatus,
}

/// `numbered` is new too, with a number since an earlier line has the same name. `left_out` is a
/// title or a row with no name.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NameStatus {
    New,
    Numbered,
    Taken,
    TooLong,
    Unusable,
    LeftOut,
}

impl Operator {
    pub async fn read_class_list(&self, permit: Permit, file: Vec<u8>) -> Result<ClassList> {
        let (size, file) = permit.run(move || (parlour_import::unpacked_size(&file), file)).await?;
        let mut lines = permit.for_unpacked(size)?.run(move || read(&file)).await??;
        let looked_up = self.store.read(move |tx| {
            for line in lines.iter_mut().filter(|line| line.is_new()) {
                if players::by_name(tx, Kind::Account, &Name::stored(line.name.clone()))?.is_some()
                {
                    line.status = NameStatus::Taken;
                }
            }
            Ok(ClassList { lines })
        });
        Ok(looked_up.await?)
    }
}

impl ClassLine {
    pub fn is_new(&self) -> bool {
        matches!(self.status, NameStatus::New | NameStatus::Numbered)
    }
}

fn read(file: &[u8]) -> Result<Vec<ClassLine>> {
    let invalid = |cause: OperatorCause| Code::InvalidRequest.because(cause);
    let list = class_list::read(file).map_err(|fault| match fault {
        Fault::File(cause) => Error::unreadable_file(cause),
        Fault::UnclearColumns => invalid(OperatorCause::UnclearColumns),
    })?;
    match list.names.len() {
        0 => return Err(invalid(OperatorCause::NoNames)),
        1..=MOST_NAMES => {}
        _ => return Err(invalid(OperatorCause::LongClassList { max: MOST_NAMES })),
    }
    let mut keys = HashSet::new();
    let mut lines = Vec::from_iter(list.names.into_iter().map(|line| judge(line, &mut keys)));
    let left_out = list.left_out.into_iter().take(MOST_NAMES);
    lines.extend(left_out.map(|line| unfit(line, NameStatus::LeftOut)));
    Ok(lines)
}

/// `keys` are those of the names so far.
fn judge(line: Line, keys: &mut HashSet<String>) -> ClassLine {
    let checked = line.text.parse().and_then(|name: Name| {
        let mut numbered = (1..).map(|number| name.numbered(number));
        let free = numbered.find(|name| keys.insert(name.key())).expect("a free number");
        Ok((free.as_str().parse::<Name>()?, free != name))
    });
    match checked {
        Ok((name, is_numbered)) if require_addressable(&name).is_ok() => {
            let status = if is_numbered { NameStatus::Numbered } else { NameStatus::New };
            ClassLine { line: line.number, name: name.to_string(), status }
        }
        Err(NameFault::Long { .. }) => unfit(line, NameStatus::TooLong),
        _ => unfit(line, NameStatus::Unusable),
    }
}

fn unfit(Line { number, text }: Line, status: NameStatus) -> ClassLine {
    ClassLine { line: number, name: text.chars().take(200).collect(), status }
}
