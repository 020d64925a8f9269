//! The Gomocup protocol, by which a tournament manager plays the gomoku engine over two pipes.

mod allowance;
mod brain;
mod command;

use std::io::{self, BufRead, Read, Write};

use parlour_rules::Chance;

use brain::Brain;
use command::Command;

/// More of a line than this is not kept, so that no input can use up the memory.
const LONGEST_LINE: u64 = 4096;

/// Answers commands until `END` or the end of the input.
pub fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    chance: &mut dyn Chance,
) -> io::Result<()> {
    let mut brain = Brain::new();
    while let Some(line) = read_line(&mut input)? {
        let answer = match Command::parse(&line) {
            Ok(Command::End) => break,
            Ok(Command::Blank) => continue,
            command => brain.answer(command, chance),
        };
        match answer {
            Ok(None) => continue,
            Ok(Some(answer)) => writeln!(output, "{answer}")?,
            Err(complaint) => writeln!(output, "{complaint}")?,
        }
        output.flush()?;
    }
    Ok(())
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // What is left of it must not pass for a whole command.
        line.extend("…".bytes());
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}

/// The answer to a line that changed nothing.
#[derive(Clone, Debug, thiserror::Error)]
enum Complaint {
    #[error("UNKNOWN command")]
    Unknown,
    #[error("ERROR {0}")]
    Error(String),
}

fn error(message: impl Into<String>) -> Complaint {
    Complaint::Error(message.into())
}
