//! A running program and its three pipes. No call waits past its deadline, whatever the program does.

use std::io;
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

use process_wrap::tokio::ChildWrapper;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};
use tokio::runtime::{Builder, Runtime};

use super::launch::Launch;
use super::watchdog;
use crate::doors::client::TOKEN_VARIABLE;

pub const LONGEST_LINE: usize = 4096;
/// How much of the end of its standard error is kept.
const LOG_BYTES: usize = 8192;
/// Once a program has exited, only a child of it can still hold its pipes open.
const LAST_WORDS: Duration = Duration::from_millis(50);

thread_local! {
    /// A match stays on one thread, so a move wakes no other.
    static RUNTIME: io::Result<ThreadsRuntime> =
        Builder::new_current_thread().enable_all().build().map(|made| ThreadsRuntime(Some(made)));
}

/// It does not wait for its helper threads. Windows drops a thread's locals under a lock that those
/// need in order to end, so the arena would hang after its last match.
struct ThreadsRuntime(Option<Runtime>);

impl std::ops::Deref for ThreadsRuntime {
    type Target = Runtime;

    fn deref(&self) -> &Runtime {
        self.0.as_ref().expect("it is taken only when dropped")
    }
}

impl Drop for ThreadsRuntime {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

/// What came of waiting for a line.
pub enum Heard {
    /// Trimmed, and never empty. Bytes that are not UTF-8 show as U+FFFD.
    Line(String),
    /// The start of a line of over [`LONGEST_LINE`] bytes.
    Flood(String),
    Silence,
    /// It has exited, or closed its output.
    End,
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    id: Option<u32>,
    exit: Option<(ExitStatus, Instant)>,
    /// Each is `None` once it is closed.
    input: Option<ChildStdin>,
    output: Option<ChildStdout>,
    errors: Option<ChildStderr>,
    unsent: Vec<u8>,
    unread: Vec<u8>,
    log: Vec<u8>,
    /// Whether it has written an empty line since it was last sent anything.
    pub was_blank: bool,
    /// How much of the log has been taken.
    taken: usize,
}

impl Process {
    pub fn start(launch: &Launch) -> io::Result<Process> {
        let mut command = launch.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env_remove(TOKEN_VARIABLE);
        let mut child = RUNTIME.with(|runtime| {
            let runtime = runtime.as_ref().map_err(|cause| io::Error::other(cause.to_string()))?;
            let _inside = runtime.enter();
            watchdog::spawn(command)
        })?;
        let (input, output) = (child.stdin().take(), child.stdout().take());
        let (errors, id) = (child.stderr().take(), child.id());
        let (unsent, unread, log, was_blank, taken) = Default::default();
        Ok(Process {
            child,
            id,
            exit: None,
            input,
            output,
            errors,
            unsent,
            unread,
            log,
            was_blank,
            taken,
        })
    }

    /// It goes out while an answer is awaited, since a program may never read it.
    pub fn send(&mut self, text: &str) {
        self.was_blank = false;
        self.unsent.extend(text.as_bytes());
    }

    /// Its next line. Those that are `chatter` go to its log.
    pub fn receive(&mut self, deadline: Instant, is_chatter: fn(&str) -> bool) -> Heard {
        // Lines that came in time count, even if this thread was not running to read them.
        let mut late_reads = 0;
        loop {
            while let Some(line) = self.next_line() {
                if is_chatter(&line) {
                    self.log.extend(line.bytes().chain([b'\n']));
                } else if line.is_empty() {
                    self.was_blank = true;
                } else {
                    return Heard::Line(line);
                }
            }
            if self.unread.len() > LONGEST_LINE {
                return Heard::Flood(self.unfinished_line());
            }
            if self.output.is_none() {
                return Heard::End;
            }
            late_reads += usize::from(Instant::now() > deadline);
            if late_reads > 8 || !self.pump(deadline) {
                return Heard::Silence;
            }
        }
    }

    /// Whether it has written something that nobody has asked for yet.
    pub fn has_unread(&self) -> bool {
        !self.unread.trim_ascii().is_empty()
    }

    pub fn unfinished_line(&self) -> String {
        text(&self.unread)
    }

    /// What it has logged since the last call.
    pub fn take_log(&mut self) -> String {
        let from = std::mem::replace(&mut self.taken, self.log.len());
        String::from_utf8_lossy(&self.log[from..]).into_owned()
    }

    pub fn log(&self) -> String {
        text(&self.log)
    }

    /// Sends what fits into the pipe at once, and closes it.
    pub fn close_input(&mut self) {
        if !self.unsent.is_empty() {
            self.pump(Instant::now());
        }
        self.input = None;
    }

    /// Waits for it to exit and to finish its log. What it writes meanwhile is dropped.
    pub fn wait(&mut self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        while (self.exit.is_none() || self.errors.is_some()) && Instant::now() < deadline {
            self.pump(deadline);
            self.unread.clear();
        }
        self.exit.map(|(status, _)| status)
    }

    fn next_line(&mut self) -> Option<String> {
        let end = self.unread.iter().position(|&byte| byte == b'\n');
        let last =
            (self.output.is_none() && !self.unread.is_empty()).then(|| self.unread.len() - 1);
        let end = end.or(last).filter(|&end| end <= LONGEST_LINE)?;
        Some(text(self.unread.drain(..=end).as_slice()))
    }

    /// Waits until something has moved through a pipe. False if the deadline came first.
    fn pump(&mut self, deadline: Instant) -> bool {
        let closing = self.exit.map(|(_, at)| at + LAST_WORDS).filter(|&at| at < deadline);
        let has_moved = RUNTIME.with(|runtime| {
            let runtime = runtime.as_ref().expect("the runtime that started it");
            runtime.block_on(self.transfer(closing.unwrap_or(deadline)))
        });
        let excess = self.log.len().saturating_sub(LOG_BYTES);
        self.log.drain(..excess);
        self.taken = self.taken.saturating_sub(excess);
        if closing.is_some_and(|at| at <= Instant::now()) && !has_moved {
            (self.output, self.errors) = (None, None);
        }
        has_moved || closing.is_some()
    }

    async fn transfer(&mut self, deadline: Instant) -> bool {
        let Process { child, exit, input, output, errors, unsent, unread, log, .. } = self;
        let write = async { Some(input.as_mut()?.write(unsent).await) };
        tokio::select! {
            biased;
            Some(written) = write, if !unsent.is_empty() => match written {
                Ok(count) => drop(unsent.drain(..count)),
                Err(_) => *input = None,
            },
            // Each has its turn, so that a flood on one pipe cannot hide the other.
            () = read_either((output, unread), (errors, log)) => {}
            Ok(status) = child.inner_mut().wait(), if exit.is_none() => {
                *exit = Some((status, Instant::now()));
            }
            () = tokio::time::sleep_until(deadline.into()) => return false,
        }
        true
    }
}

/// Reads from each pipe that has something, once either has.
async fn read_either(
    (output, unread): (&mut Option<ChildStdout>, &mut Vec<u8>),
    (errors, log): (&mut Option<ChildStderr>, &mut Vec<u8>),
) {
    let (mut answer, mut note) =
        (std::pin::pin!(read(output, unread)), std::pin::pin!(read(errors, log)));
    std::future::poll_fn(|context| {
        match (answer.as_mut().poll(context), note.as_mut().poll(context)) {
            (std::task::Poll::Pending, other) => other,
            (ready, _) => ready,
        }
    })
    .await
}

async fn read(pipe: &mut Option<impl AsyncRead + Unpin>, into: &mut Vec<u8>) {
    let Some(open) = pipe else { return std::future::pending().await };
    into.reserve(LOG_BYTES);
    if !matches!(open.take(LOG_BYTES as u64).read_buf(into).await, Ok(1..)) {
        *pipe = None;
    }
}

/// A program on Windows may end its lines in CR LF, and begin with a byte order mark.
fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{FEFF}').trim().to_owned()
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        watchdog::forget(self.id);
    }
}
