//! Ctrl-C, for a command that has something to say or to end before it exits.

/// The status that shells give a command ended by Ctrl-C.
pub const STATUS: i32 = 130;

#[derive(PartialEq)]
pub enum Ending {
    Complete,
    Interrupted,
}

/// Calls `action` on another thread at the first Ctrl-C or SIGTERM. A second one exits at once.
pub fn notify(action: impl FnOnce() + Send + 'static) -> Result<(), String> {
    let unable = |cause| format!("cannot start: {cause}.");
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_io().build().map_err(unable)?;
    let first = runtime.block_on(async { stop_signal() }).map_err(unable)?;
    std::thread::spawn(move || {
        runtime.block_on(async {
            first.await;
            action();
            if let Ok(second) = stop_signal() {
                second.await;
                std::process::exit(STATUS);
            }
        })
    });
    Ok(())
}

/// Listens from now on, so that a signal is not missed before it is awaited.
#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
