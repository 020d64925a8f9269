//! What the server does with no request: timers, computer turns and clearing up.

mod due;

use std::time::Duration;

use tokio::time::MissedTickBehavior;

use crate::app::{App, Result};

pub fn start(app: &App) {
    app.tasks.spawn(due::run(app.clone()));
    every(app, Duration::from_secs(2), |app| async move { app.matches().recover_due().await });
    every(app, Duration::from_secs(3600), |app| async move { app.drop_expired_receipts().await });
}

/// Runs a chore now and then again and again. A failure has been logged, and the next run mends it.
fn every<Run: Future<Output = Result<()>> + Send>(
    app: &App,
    period: Duration,
    chore: impl Fn(App) -> Run + Send + 'static,
) {
    let (tasks, app) = (&app.tasks, app.clone());
    tasks.spawn(async move {
        let mut ticks = tokio::time::interval(period);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while app.stopping.run_until_cancelled(ticks.tick()).await.is_some() {
            let _ = chore(app.clone()).await;
        }
    });
}
