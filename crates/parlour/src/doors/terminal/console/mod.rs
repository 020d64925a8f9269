//! Lines in and lines out, on a terminal or on pipes.

mod draft;
mod editor;
mod mirror;
mod modes;
mod plain;
mod signals;

use std::io::{ErrorKind, IsTerminal, stdin, stdout};

use anstream::adapter::strip_str;
use anstyle::AnsiColor;
use async_channel::Receiver;
use tokio::runtime::{Builder, Runtime};

use super::{Result, Stop};
use crate::doors::text::{has_colour, print, styled};
use editor::Editor;

const LONGEST_LINE: usize = 4096;
const TOO_LONG: &str = "That line is too long.";
const NOT_TEXT: &str = "That line is not UTF-8 text.";

/// What was typed, trimmed, or why it cannot be read.
pub type Line = Result<String, String>;

pub enum Heard<News> {
    Line(Line),
    News(News),
}

/// Whether a person types and reads, rather than a script.
pub fn is_terminal() -> bool {
    stdin().is_terminal() && stdout().is_terminal()
}

pub struct Console {
    /// Read on a thread, since a match on a server moves on during a read.
    lines: Receiver<Line>,
    /// Nothing on a pipe, or on a terminal that cannot move its cursor.
    editor: Option<Editor>,
    pub is_terminal: bool,
    has_colour: bool,
    is_at_prompt: bool,
    runtime: Runtime,
}

impl Console {
    pub fn open() -> Result<Console> {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_io().build();
        let runtime = runtime.map_err(|cause| Stop::Failed(format!("cannot start: {cause}.")))?;
        let is_terminal = is_terminal();
        signals::listen(&runtime, is_terminal);
        let (sender, lines) = async_channel::bounded(1);
        let editor = is_terminal.then(|| Editor::start(sender.clone(), &runtime)).flatten();
        if editor.is_none() {
            plain::start(sender);
        }
        let has_colour = has_colour();
        Ok(Console { lines, editor, is_terminal, has_colour, is_at_prompt: false, runtime })
    }

    pub fn say(&mut self, text: &str) -> Result {
        self.write(&format!("{text}\n"))
    }

    pub fn object(&mut self, cause: &str) -> Result {
        self.say(&styled(cause, AnsiColor::Yellow.on_default()))
    }

    /// Asks a question that news may overtake, and whose answer `hear` waits for.
    pub fn prompt(&mut self, question: &str) -> Result {
        // Only a terminal echoes the Enter that ends the prompt's line, and an editor has a line
        // of its own.
        let is_inline = self.is_terminal && self.editor.is_none();
        self.write(&format!("{question}:{}", if is_inline { ' ' } else { '\n' }))?;
        self.is_at_prompt = is_inline;
        Ok(())
    }

    pub fn answer(&mut self, question: &str) -> Result<Line> {
        let prompt = self.coloured(&format!("{question}: "));
        match &mut self.editor {
            Some(editor) if !editor.is_reading() => editor.read_after(prompt),
            _ => self.prompt(question)?,
        }
        self.take(self.lines.recv_blocking().ok())
    }

    /// Whichever comes first: a line, if one is wanted, or news.
    pub fn hear<News>(&mut self, wanted: bool, news: &Receiver<News>) -> Result<Heard<News>> {
        if let Some(editor) = self.editor.as_mut().filter(|it| wanted && !it.is_reading()) {
            editor.read_below_news();
        }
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

    fn take(&mut self, line: Option<Line>) -> Result<Line> {
        let Some(line) = line else { return self.write("").and(Err(Stop::Left)) };
        self.is_at_prompt = false;
        if let Some(editor) = &mut self.editor {
            editor.line_was_taken();
        }
        Ok(line)
    }

    fn coloured(&self, text: &str) -> String {
        if self.has_colour { text.to_owned() } else { strip_str(text).to_string() }
    }

    /// Ends an unanswered prompt's line first.
    fn write(&mut self, text: &str) -> Result {
        let start = if std::mem::take(&mut self.is_at_prompt) { "\n" } else { "" };
        let text = self.coloured(&format!("{start}{text}"));
        let written = match &self.editor {
            Some(editor) => editor.print(&text),
            None => print(&text),
        };
        written.map_err(|cause| match cause.kind() {
            ErrorKind::BrokenPipe => Stop::Left,
            _ => Stop::Failed(format!("cannot write to the output: {cause}.")),
        })
    }
}
