//! Lines in and lines out, on a terminal or on pipes.

use std::io::{BufRead, ErrorKind, IsTerminal, Read, Stdout, Write, stdin, stdout};

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;
use async_channel::Receiver;
use futures_util::FutureExt;
use tokio::runtime::{Builder, Runtime};

use super::{Result, Stop};
use crate::doors::text::styled;

const LONGEST_LINE: u64 = 4096;
/// The status that shells give a command ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// What was typed, trimmed, or why it cannot be read.
pub type Line = Result<String, String>;

pub enum Heard<News> {
    Line(Line),
    News(News),
}

pub struct Console {
    output: AutoStream<Stdout>,
    lines: Receiver<Line>,
    /// Whether a person types and reads, rather than a script.
    pub is_terminal: bool,
    is_at_prompt: bool,
    runtime: Runtime,
}

impl Console {
    pub fn open() -> Result<Console> {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_io().build();
        let runtime = runtime.map_err(|cause| Stop::Failed(format!("cannot start: {cause}.")))?;
        leave_on_interrupt(&runtime);
        let (sender, lines) = async_channel::bounded(1);
        // A read cannot be interrupted, and a match on a server moves on during one.
        std::thread::spawn(move || {
            let mut input = stdin().lock();
            while read_line(&mut input).is_some_and(|line| sender.send_blocking(line).is_ok()) {}
        });
        let colour = if stdout().is_terminal() { ColorChoice::Auto } else { ColorChoice::Never };
        let is_terminal = stdin().is_terminal() && stdout().is_terminal();
        let output = AutoStream::new(stdout(), colour);
        Ok(Console { output, lines, is_terminal, is_at_prompt: false, runtime })
    }

    pub fn say(&mut self, text: &str) -> Result {
        self.write(&format!("{text}\n"))
    }

    pub fn object(&mut self, cause: &str) -> Result {
        self.say(&styled(cause, AnsiColor::Yellow.on_default()))
    }

    /// Only a terminal echoes the Enter that ends the prompt's line.
    pub fn prompt(&mut self, question: &str) -> Result {
        self.write(&format!("{question}:{}", if self.is_terminal { ' ' } else { '\n' }))?;
        self.is_at_prompt = self.is_terminal;
        Ok(())
    }

    pub fn answer(&mut self, question: &str) -> Result<Line> {
        self.prompt(question)?;
        self.take(self.lines.recv_blocking().ok())
    }

    /// Asks until `read` accepts a line.
    pub fn ask<T>(
        &mut self,
        question: &str,
        mut read: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T> {
        loop {
            match self.answer(question)?.and_then(|line| read(&line)) {
                Ok(answer) => return Ok(answer),
                Err(cause) => self.object(&cause)?,
            }
        }
    }

    /// Whichever comes first: a line, if one is wanted, or news.
    pub fn hear<News>(&mut self, wanted: bool, news: &Receiver<News>) -> Result<Heard<News>> {
        let heard = self.runtime.block_on(async {
            tokio::select! {
                biased;
                news = news.recv() => news.map(Heard::News),
                line = self.lines.recv(), if wanted => line.map(Heard::Line),
            }
        });
        match heard {
            Ok(Heard::News(news)) => Ok(Heard::News(news)),
            Ok(Heard::Line(line)) => self.take(Some(line)).map(Heard::Line),
            Err(_) => self.take(None).map(Heard::Line),
        }
    }

    /// Never on a pipe, where the result must stay the last line.
    pub fn wants_rematch(&mut self) -> Result<bool> {
        let read = |line: &str| match line.to_lowercase().as_str() {
            "y" | "yes" => Ok(true),
            "" | "n" | "no" | "quit" => Ok(false),
            _ => Err("That is neither y nor n.".to_owned()),
        };
        Ok(self.is_terminal && self.ask("Play again? (y/N)", read)?)
    }

    fn take(&mut self, line: Option<Line>) -> Result<Line> {
        let Some(line) = line else { return self.write("").and(Err(Stop::Left)) };
        self.is_at_prompt = false;
        Ok(line)
    }

    /// Ends an unanswered prompt's line first.
    fn write(&mut self, text: &str) -> Result {
        let start = if std::mem::take(&mut self.is_at_prompt) { "\n" } else { "" };
        let written = self.output.write_all(format!("{start}{text}").as_bytes());
        written.and_then(|()| self.output.flush()).map_err(|cause| match cause.kind() {
            ErrorKind::BrokenPipe => Stop::Left,
            _ => Stop::Failed(format!("cannot write to the output: {cause}.")),
        })
    }
}

/// Ctrl-C makes a terminal drop what it has yet to show, which may be the end of a colour.
fn leave_on_interrupt(runtime: &Runtime) {
    let _inside = runtime.enter();
    let mut interrupt = Box::pin(tokio::signal::ctrl_c());
    // It listens only from its first poll, which must come before the first prompt.
    let early = interrupt.as_mut().now_or_never();
    runtime.spawn(async move {
        let heard = if let Some(heard) = early { heard } else { interrupt.await };
        if heard.is_ok() {
            if stdout().is_terminal() {
                let _ = writeln!(AutoStream::auto(stdout()), "{}", anstyle::Reset);
            }
            std::process::exit(INTERRUPTED);
        }
    });
}

/// Nothing at the end of the input.
fn read_line(input: &mut impl BufRead) -> Option<Line> {
    let mut bytes = Vec::new();
    match input.take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok()? as u64 {
        0 => None,
        LONGEST_LINE if !bytes.ends_with(b"\n") => {
            input.skip_until(b'\n').ok()?;
            Some(Err("That line is too long.".to_owned()))
        }
        _ => Some(match str::from_utf8(&bytes) {
            // A script saved on Windows may start with a byte order mark.
            Ok(text) => Ok(text.trim_start_matches('\u{FEFF}').trim().to_owned()),
            Err(_) => Err("That line is not UTF-8 text.".to_owned()),
        }),
    }
}
