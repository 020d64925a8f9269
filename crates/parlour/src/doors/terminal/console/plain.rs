//! Lines as they come, from a pipe or from a terminal that edits them itself.

use std::io::{BufRead, Read, stdin};

use async_channel::Sender;

use super::{LONGEST_LINE, Line, NOT_TEXT, TOO_LONG};

pub fn start(lines: Sender<Line>) {
    std::thread::spawn(move || {
        let mut input = stdin().lock();
        while read_line(&mut input).is_some_and(|line| lines.send_blocking(line).is_ok()) {}
    });
}

/// Nothing at the end of the input.
fn read_line(input: &mut impl BufRead) -> Option<Line> {
    let mut bytes = Vec::new();
    match input.take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes).ok()? {
        0 => None,
        LONGEST_LINE if !bytes.ends_with(b"\n") => {
            input.skip_until(b'\n').ok()?;
            Some(Err(TOO_LONG.to_owned()))
        }
        _ => Some(match str::from_utf8(&bytes) {
            // A script saved on Windows may start with a byte order mark.
            Ok(text) => Ok(text.trim_start_matches('\u{FEFF}').trim().to_owned()),
            Err(_) => Err(NOT_TEXT.to_owned()),
        }),
    }
}
