//! `parlour engine`.

use std::io::{ErrorKind, stdin, stdout};

use super::Failure;
use crate::doors::gomocup;

pub fn run() -> Result<(), Failure> {
    match gomocup::serve(stdin().lock(), stdout().lock(), &mut rand::rng()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(()),
    }
}
