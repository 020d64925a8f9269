//! A copy of what the editor has on the screen, so that news can be printed above it.
//!
//! rustyline's external printer only queues its text, which is lost if the match ends first, and
//! it can block for good if Enter comes first.

use std::borrow::Cow;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use anstream::adapter::strip_str;
use rustyline::Helper;
use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::Validator;

use super::draft::{Draft, ERASE_BELOW};
use super::{modes, print};

/// rustyline cannot change a prompt during a read, so a question that may change goes above this.
pub const BARE_PROMPT: &str = "> ";

#[derive(Clone, Default)]
pub struct Mirror {
    state: Arc<Mutex<State>>,
    has_started: Arc<Condvar>,
}

#[derive(Default)]
struct State {
    phase: Phase,
    draft: Draft,
    was_redrawn: bool,
}

#[derive(Default, PartialEq)]
enum Phase {
    #[default]
    Idle,
    Starting,
    Typing,
    Closed,
}

impl Mirror {
    /// If `start` begins a read, waits for its prompt. Until then the editor could still change
    /// the terminal's modes after they were restored.
    pub fn begin(&self, start: impl FnOnce() -> bool) {
        let mut state = self.lock();
        if start() {
            state.phase = Phase::Starting;
            drop(self.has_started.wait_while(state, |state| state.phase == Phase::Starting));
        }
    }

    pub fn set_width(&self, columns: usize) {
        self.lock().draft.columns = columns;
    }

    pub fn print_above(&self, text: &str) -> std::io::Result<()> {
        let mut state = self.lock();
        if state.phase != Phase::Typing {
            return print(text);
        }
        state.was_redrawn = true;
        print(&format!("{}{text}{}", state.draft.erase(), state.draft.draw()))
    }

    /// After the shell has had the terminal, with modes and output of its own.
    pub fn resume(&self) {
        let state = self.lock();
        if state.phase != Phase::Closed {
            modes::hold_keys();
        }
        if state.phase == Phase::Typing {
            let _ = print(&format!("{ERASE_BELOW}{}", state.draft.draw()));
        }
    }

    /// After a read.
    pub fn finish(&self) {
        let mut state = self.lock();
        // News that came together with Enter has drawn the line once more, below itself.
        if std::mem::take(&mut state.was_redrawn) {
            let _ = print(ERASE_BELOW);
        }
        self.enter(&mut state, Phase::Idle);
    }

    /// Takes an unfinished line off the screen.
    pub fn close(&self) {
        let mut state = self.lock();
        if std::mem::replace(&mut state.phase, Phase::Closed) == Phase::Typing {
            let _ = print(&state.draft.erase());
        }
    }

    pub fn is_closed(&self) -> bool {
        self.lock().phase == Phase::Closed
    }

    fn enter(&self, state: &mut State, phase: Phase) {
        if state.phase != Phase::Closed {
            state.phase = phase;
            self.has_started.notify_all();
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// rustyline shows its highlighter all that it is about to draw.
impl Highlighter for Mirror {
    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        self.lock().draft.prompt = strip_str(prompt).to_string();
        prompt.into()
    }

    fn highlight<'l>(&self, line: &'l str, cursor: usize) -> Cow<'l, str> {
        let mut state = self.lock();
        (state.draft.text, state.draft.cursor) = (line.to_owned(), cursor);
        self.enter(&mut state, Phase::Typing);
        line.into()
    }

    /// Where news may come, every key draws the whole line, so it does not matter who draws last.
    fn highlight_char(&self, line: &str, cursor: usize, _: CmdKind) -> bool {
        let draft = &mut self.lock().draft;
        (draft.text, draft.cursor) = (line.to_owned(), cursor);
        draft.prompt == BARE_PROMPT
    }
}

impl Completer for Mirror {
    type Candidate = String;
}

impl Hinter for Mirror {
    type Hint = String;
}

impl Validator for Mirror {}

impl Helper for Mirror {}
