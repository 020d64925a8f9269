//! Writes that are waiting together share a transaction, and so one sync to disk.
//!
//! A savepoint for each would copy every page that it touches. Failures are rare, so instead the
//! group is undone at the first one, and is run again in two parts.

use super::{Error, Job, Jobs, Result, Tx};

pub(super) trait Writer: Tx {
    /// Bounds how long the first job of a group waits for the last.
    const LARGEST_GROUP: usize;

    fn begin(&mut self) -> Result<()>;

    /// Other jobs are about to follow the first in this transaction.
    fn share(&mut self) -> Result<()> {
        Ok(())
    }

    /// False once an error has ended or spoilt the transaction.
    fn is_intact(&self) -> bool;

    fn commit(&mut self) -> Result<()>;

    /// Undoes the transaction, if one is still open.
    fn roll_back(&mut self);
}

pub(super) fn serve_writes<W: Writer>(writer: &mut W, jobs: &Jobs) {
    let mut is_busy = false;
    while let Ok(first) = jobs.recv_blocking() {
        let mut group = vec![*first];
        gather(&mut group, jobs, W::LARGEST_GROUP, is_busy);
        let mut size = group.len();
        is_busy = size > 1;
        while !group.is_empty() {
            match attempt(writer, &mut group[..size]) {
                Attempt::Ended(jobs, ending) => {
                    group.drain(..jobs).for_each(|job| job.finish(ending.clone()));
                    size = group.len();
                }
                Attempt::FailedAt(place) => size = place,
            }
        }
    }
}

/// A writer that wakes often takes the core from a thread with more jobs to send. So under load it
/// hands the core back for as long as that brings more. No job waits for a timer.
fn gather(group: &mut Vec<Job>, jobs: &Jobs, largest: usize, is_busy: bool) {
    loop {
        if is_busy {
            std::thread::yield_now();
        }
        let before = group.len();
        let waiting = std::iter::from_fn(|| jobs.try_recv().ok().map(|job| *job));
        group.extend(waiting.take(largest - before));
        if !is_busy || group.len() == before || group.len() == largest {
            return;
        }
    }
}

enum Attempt {
    /// So many jobs, from the first, can be answered.
    Ended(usize, Result<()>),
    /// Nothing was stored. The job may have failed on writes that were never committed.
    FailedAt(usize),
}

fn attempt(writer: &mut impl Writer, group: &mut [Job]) -> Attempt {
    let attempt = commit_all(writer, group);
    writer.roll_back();
    attempt.unwrap_or_else(|cause| Attempt::Ended(group.len(), Err(cause)))
}

fn commit_all(writer: &mut impl Writer, group: &mut [Job]) -> Result<Attempt> {
    writer.begin()?;
    for (place, job) in group.iter_mut().enumerate() {
        if place == 1 {
            writer.share()?;
        }
        let has_succeeded = job.run(writer);
        if has_succeeded && writer.is_intact() {
            continue;
        }
        return Ok(match place {
            0 if has_succeeded => {
                Attempt::Ended(1, Err(Error::Failed("a write hid an error".to_owned())))
            }
            0 => Attempt::Ended(1, Ok(())),
            _ => Attempt::FailedAt(place),
        });
    }
    writer.commit()?;
    Ok(Attempt::Ended(group.len(), Ok(())))
}
