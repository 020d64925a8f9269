//! Ctrl-C, for a command that has something to say or to end before it exits.

use futures_util::FutureExt;

/// The status that shells give a command ended by Ctrl-C.
pub const STATUS: i32 = 130;

#[derive(PartialEq)]
pub enum Ending {
    Complete,
    Interrupted,
}

/// Calls `action` on another thread at the first Ctrl-C or SIGTERM. A second one exits at once.
pub fn notify(action: impl FnOnce() + Send + 'static) -> Result<(), String> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build();
    let runtime = runtime.map_err(|cause| format!("cannot start: {cause}."))?;
    let mut first = Box::pin(signal());
    // It listens only from its first poll.
    let early = runtime.block_on(async { first.as_mut().now_or_never() });
    std::thread::spawn(move || {
        early.unwrap_or_else(|| runtime.block_on(first));
        action();
        runtime.block_on(signal());
        std::process::exit(STATUS);
    });
    Ok(())
}

async fn signal() {
    #[cfg(unix)]
    let terminate = async {
        use tokio::signal::unix::{SignalKind, signal};
        signal(SignalKind::terminate()).ok()?.recv().await
    };
    #[cfg(not(unix))]
    let terminate = std::future::pending::<Option<()>>();
    tokio::select! {
        Ok(()) = tokio::signal::ctrl_c() => {}
        Some(()) = terminate => {}
        else => std::future::pending().await,
    }
}
