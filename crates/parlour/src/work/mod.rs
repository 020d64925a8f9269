//! What the server does with no request: deadlines, computer turns, mail, clearing up and backups.

mod due;
mod mail;
mod smtp;

use std::time::Duration;

use tokio::time::MissedTickBehavior;

pub use smtp::Smtp;

use crate::app::{App, HEARTBEAT, Result};

pub fn start(app: &App, smtp: Option<Smtp>) {
    app.tasks.spawn(due::run(app.clone()));
    if let Some(smtp) = smtp {
        app.tasks.spawn(mail::run(app.clone(), smtp));
    }
    let follower = app.clone();
    app.tasks.spawn(async move {
        follower.stopping.run_until_cancelled(follower.follow_signals()).await
    });
    every(app, Duration::from_secs(5), |app| async move { app.repair_watched().await });
    every(app, HEARTBEAT, |app| async move {
        app.beat().await?;
        app.read_switches().await?;
        app.recover_due().await
    });
    every(app, Duration::from_secs(600), |app| async move { app.tidy().await });
    every(app, Duration::from_secs(600), |app| async move { app.back_up_today().await });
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
            app.stopping.run_until_cancelled(chore(app.clone())).await;
        }
    });
}
