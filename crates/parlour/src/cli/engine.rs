//! `parlour engine`.

use std::io::{ErrorKind, stdin, stdout};
use std::path::Path;

use super::Failure;
use crate::doors::gomocup;

/// Whether the program was started as Piskvork starts an engine: by a name that begins with
/// `pbrain-`, with no argument.
pub fn is_brain() -> bool {
    let [program] = &Vec::from_iter(std::env::args_os())[..] else { return false };
    let name = Path::new(program).file_name().unwrap_or_default();
    name.to_string_lossy().to_lowercase().starts_with("pbrain-")
}

pub fn run() -> Result<(), Failure> {
    match gomocup::serve(stdin().lock(), stdout().lock(), &mut rand::rng()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(()),
    }
}
