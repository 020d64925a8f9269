//! Leaving on Ctrl-C or another signal, with the terminal as it was found.

use std::io::{IsTerminal, stdout};

use futures_util::FutureExt;
use tokio::runtime::Runtime;

use super::{modes, print};
use crate::doors::text::has_colour;

pub const INTERRUPT: i32 = 2;

pub fn listen(runtime: &Runtime, is_terminal: bool) {
    let _inside = runtime.enter();
    let mut interrupt = Box::pin(tokio::signal::ctrl_c());
    // It listens only from its first poll, which must come before the first prompt.
    let early = interrupt.as_mut().now_or_never();
    runtime.spawn(async move {
        let heard = if let Some(heard) = early { heard } else { interrupt.await };
        if heard.is_ok() {
            leave(INTERRUPT);
        }
    });
    if is_terminal {
        #[cfg(unix)]
        listen_for_termination();
    }
}

#[cfg(unix)]
fn listen_for_termination() {
    use tokio::signal::unix::{SignalKind, signal};
    for kind in [SignalKind::terminate(), SignalKind::hangup(), SignalKind::quit()] {
        let Ok(mut signals) = signal(kind) else { continue };
        tokio::spawn(async move {
            if signals.recv().await.is_some() {
                leave(kind.as_raw_value());
            }
        });
    }
}

/// Calls `resume` whenever the shell brings the process back after Ctrl-Z.
#[cfg(unix)]
pub fn on_continue(runtime: &Runtime, resume: impl Fn() + Send + 'static) {
    use tokio::signal::unix::{SignalKind, signal};
    let _inside = runtime.enter();
    let kind = SignalKind::from_raw(rustix::process::Signal::CONT.as_raw());
    let Ok(mut signals) = signal(kind) else { return };
    runtime.spawn(async move {
        while signals.recv().await.is_some() {
            resume();
        }
    });
}

#[cfg(not(unix))]
pub fn on_continue(_: &Runtime, _: impl Fn()) {}

/// Exits with the status that shells give a command ended by this signal.
pub fn leave(signal: i32) -> ! {
    // Ctrl-C makes a terminal drop what it has yet to show, which may be the end of a colour.
    if stdout().is_terminal() {
        let reset = if has_colour() { anstyle::Reset.to_string() } else { String::new() };
        let _ = print(&(reset + "\n"));
    }
    modes::restore();
    std::process::exit(128 + signal)
}
