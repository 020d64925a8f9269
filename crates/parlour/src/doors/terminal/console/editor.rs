//! Line editing with history, on a thread of its own so that news can be printed meanwhile.

use std::io::ErrorKind;
use std::sync::mpsc;

use anstream::adapter::strip_str;
use async_channel::Sender;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{ColorMode, Config};
use tokio::runtime::Runtime;

use super::mirror::{BARE_PROMPT, Mirror};
use super::{LONGEST_LINE, Line, NOT_TEXT, TOO_LONG, modes, signals};

/// Those on which rustyline does not edit.
const PLAIN_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

type Readline = rustyline::Editor<Mirror, DefaultHistory>;

pub struct Editor {
    prompts: mpsc::Sender<String>,
    mirror: Mirror,
    is_reading: bool,
}

impl Editor {
    /// Sends one line for each read that is begun. Nothing on a terminal that cannot edit.
    pub fn start(lines: Sender<Line>, runtime: &Runtime) -> Option<Editor> {
        let terminal = std::env::var("TERM").unwrap_or_default().to_lowercase();
        if PLAIN_TERMINALS.contains(&terminal.as_str()) {
            return None;
        }
        // Without brackets, pasted lines answer one question each. Only with colours on is the
        // mirror called, and a prompt comes with none if none is wanted.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false);
        let mut readline =
            Readline::with_config(config.color_mode(ColorMode::Forced).build()).ok()?;
        let mirror = Mirror::default();
        readline.set_helper(Some(mirror.clone()));
        modes::hold_keys();
        // rustyline resumes by itself, but too early: another thread gets the signal to stop.
        let resumed = mirror.clone();
        signals::on_continue(runtime, move || resumed.resume());
        let (prompts, asked) = mpsc::channel();
        let editor = Editor { prompts, mirror: mirror.clone(), is_reading: false };
        std::thread::spawn(move || {
            for prompt in asked {
                let line = read_line(&mut readline, &mirror, prompt);
                if line.is_none_or(|line| lines.send_blocking(line).is_err()) {
                    return;
                }
            }
        });
        Some(editor)
    }

    /// From the start of a read until its line is taken.
    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    pub fn line_was_taken(&mut self) {
        self.is_reading = false;
    }

    /// Begins a read during which nothing will be printed.
    pub fn read_after(&mut self, prompt: String) {
        self.is_reading = true;
        self.mirror.begin(|| self.prompts.send(prompt).is_ok());
    }

    pub fn read_below_news(&mut self) {
        self.read_after(BARE_PROMPT.to_owned());
    }

    /// Whole lines, above any that is being typed.
    pub fn print(&self, text: &str) -> std::io::Result<()> {
        self.mirror.print_above(text)
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.mirror.close();
        modes::restore();
    }
}

/// Nothing at the end of the input.
fn read_line(readline: &mut Readline, mirror: &Mirror, prompt: String) -> Option<Line> {
    mirror.set_width(readline.dimensions().map_or(80, |(columns, _)| columns.into()));
    let read = readline.readline(&(strip_str(&prompt).to_string(), prompt));
    mirror.finish();
    if mirror.is_closed() {
        // rustyline has just put back the modes that it found, which were ours.
        modes::restore();
    }
    match read {
        Ok(line) if line.len() >= LONGEST_LINE => Some(Err(TOO_LONG.to_owned())),
        Ok(line) => Some(Ok(line.trim().to_owned())),
        // Nobody may be waiting for a line, as while a server is away.
        Err(ReadlineError::Interrupted) => signals::leave(signals::INTERRUPT),
        Err(ReadlineError::Io(cause)) if cause.kind() == ErrorKind::InvalidData => {
            Some(Err(NOT_TEXT.to_owned()))
        }
        Err(_) => None,
    }
}
