//! `parlour completions`.

use std::io::{ErrorKind, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Failure};

#[derive(clap::Args)]
pub struct Options {
    shell: Shell,
}

pub fn run(options: Options) -> Result<(), Failure> {
    // The generator panics if it cannot write, so it never meets a pipe.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut Cli::command(), "parlour", &mut script);
    match std::io::stdout().write_all(&script) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(()),
    }
}
