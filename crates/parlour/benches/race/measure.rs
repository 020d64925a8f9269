//! One run's work and figures. It reads `/proc`, so it needs Linux.

use std::io::Write;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};

use crate::runner::{Runner, Seat};

/// In each run.
pub const MATCHES: usize = 1000;
const PACED_MATCHES: usize = 200;
const MOVES: f64 = 9.0 * MATCHES as f64;

pub struct Run {
    pub moves_per_second: f64,
    /// The server's microseconds for a move.
    pub cpu: f64,
    pub cpu_with_set_up: f64,
    /// The share of a core that the driver used.
    pub driver: f64,
}

pub async fn seat_all(runner: &Runner, matches: usize) -> Vec<[Seat; 2]> {
    stream::iter(0..matches).map(|number| runner.seat(number)).buffer_unordered(32).collect().await
}

pub async fn run(runner: &Runner, at_once: usize) -> Run {
    let (server, driver) = (runner.processes(), [std::process::id()]);
    let before_set_up = cpu(&server);
    let mut tables = seat_all(runner, MATCHES).await;
    let (before, driver_before, began) = (cpu(&server), cpu(&driver), Instant::now());
    stream::iter(&mut tables)
        .for_each_concurrent(at_once, async |table| drop(play(table, Duration::ZERO).await))
        .await;
    let (seconds, after) = (began.elapsed().as_secs_f64(), cpu(&server));
    Run {
        moves_per_second: MOVES / seconds,
        cpu: (after - before) / MOVES,
        cpu_with_set_up: (after - before_set_up) / MOVES,
        driver: (cpu(&driver) - driver_before) / 1e6 / seconds,
    }
}

/// The median and the 99th percentile in milliseconds, at about a thousand moves a second.
pub async fn latency(runner: &Runner) -> [f64; 2] {
    let mut tables = seat_all(runner, PACED_MATCHES).await;
    let paced = stream::iter(&mut tables)
        .map(|table| play(table, Duration::from_millis(200)))
        .buffer_unordered(100);
    percentiles(paced.concat().await)
}

/// The same for a page that is added to a file and synced, as often, on the database's disk.
pub fn bare_sync() -> [f64; 2] {
    let mut file = tempfile::tempfile().unwrap();
    let times = (0..9 * PACED_MATCHES).map(|_| {
        std::thread::sleep(Duration::from_millis(1).mul_f64(rand::random()));
        let began = Instant::now();
        file.write_all(&[b'.'; 4096]).and_then(|()| file.sync_all()).unwrap();
        crate::harness::millis_since(began)
    });
    percentiles(times.collect())
}

fn percentiles(mut times: Vec<f64>) -> [f64; 2] {
    times.sort_by(f64::total_cmp);
    [50, 99].map(|percent| times[times.len() * percent / 100])
}

/// Each move is sent once both sockets have seen the one before, after a random part of `pause`.
async fn play(seats: &mut [Seat; 2], pause: Duration) -> Vec<f64> {
    let mut times = Vec::new();
    for turn in 0..9 {
        if !pause.is_zero() {
            tokio::time::sleep(pause.mul_f64(rand::random())).await;
        }
        let (began, message) = (Instant::now(), seats[turn % 2].moves[turn].clone());
        seats[turn % 2].send(message).await;
        for seat in seats.iter_mut() {
            seat.hear_news().await;
        }
        times.push(crate::harness::millis_since(began));
    }
    times
}

/// Microseconds on a core, of all threads.
fn cpu(processes: &[u32]) -> f64 {
    let threads =
        processes.iter().flat_map(|id| std::fs::read_dir(format!("/proc/{id}/task")).unwrap());
    let figures = threads
        .filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    figures.map(|figures| figures.split(' ').next().unwrap().parse::<f64>().unwrap() / 1000.0).sum()
}

pub fn resident_kib(runner: &Runner) -> f64 {
    runner.processes().into_iter().map(|id| crate::harness::memory_kib(id, "VmRSS")).sum()
}

/// The median, with the least and the most.
pub fn spread(values: impl IntoIterator<Item = f64>, decimals: usize) -> String {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    format!(
        "{:.decimals$} ({:.decimals$}–{:.decimals$})",
        values[values.len() / 2],
        values[0],
        values[values.len() - 1]
    )
}
