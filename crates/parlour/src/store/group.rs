//! Writes that are waiting together share a transaction, and so one sync to disk.
//!
//! A savepoint for each would copy every page that it touches. Failures are rare, so instead the
//! group is undone at the first one, and is run again in two parts.

use std::sync::Arc;

use super::queue::Queue;
use super::{Error, Job, Result, Tx};

pub(super) trait Writer: Tx {
    /// Bounds how long the first job of a group waits for the last.
    const LARGEST_GROUP: usize;
    /// Whether it can merge the rows that several jobs [put](Tx::put) into one statement.
    const MERGES: bool;

    /// If it `merges`, rows may be held back until [`Writer::settle`].
    fn begin(&mut self, merges: bool) -> Result<()>;

    /// Other jobs are about to follow the first in this transaction.
    fn share(&mut self) -> Result<()> {
        Ok(())
    }

    /// Writes the rows that were held back.
    fn settle(&mut self) -> Result<()> {
        Ok(())
    }

    /// False once an error has ended or spoilt the transaction.
    fn is_intact(&self) -> bool;

    fn commit(&mut self) -> Result<()>;

    /// Undoes the transaction, if one is still open.
    fn roll_back(&mut self);
}

pub(super) fn serve_writes<W: Writer>(writer: &mut W, queue: &Arc<Queue>) {
    let mut is_busy = false;
    while let Some((mut group, turn)) = queue.next_group(W::LARGEST_GROUP, is_busy) {
        let mut size = group.len();
        is_busy = size > 1;
        let mut merges = W::MERGES && is_busy;
        loop {
            let part = &mut group[..size];
            let attempt =
                if merges { commit_merged(writer, part) } else { commit_each(writer, part) };
            writer.roll_back();
            match attempt.unwrap_or_else(|cause| Attempt::Ended(size, Err(cause))) {
                Attempt::Ended(jobs, ending) if jobs == group.len() => {
                    break queue.answer(group, ending, Some(turn));
                }
                Attempt::Ended(jobs, ending) => {
                    queue.answer(group.drain(..jobs).collect(), ending, None);
                    size = group.len();
                }
                Attempt::FailedAt(place) => size = place,
                Attempt::FailedSomewhere => merges = false,
            }
        }
    }
}

enum Attempt {
    /// So many jobs, from the first, can be answered.
    Ended(usize, Result<()>),
    /// Nothing was stored. The job may have failed on writes that were never committed.
    FailedAt(usize),
    /// Nothing was stored. A merged statement does not tell for which job it failed.
    FailedSomewhere,
}

fn commit_merged(writer: &mut impl Writer, group: &mut [Job]) -> Result<Attempt> {
    writer.begin(true)?;
    let has_succeeded = group.iter_mut().all(|job| job.run(writer) && writer.is_intact())
        && writer.settle().is_ok()
        // Settling may have taken longer than the callers wait.
        && !group.iter().any(Job::is_late);
    if !has_succeeded {
        return Ok(Attempt::FailedSomewhere);
    }
    writer.commit().map(|()| Attempt::Ended(group.len(), Ok(())))
}

fn commit_each(writer: &mut impl Writer, group: &mut [Job]) -> Result<Attempt> {
    writer.begin(false)?;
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
    writer.commit().map(|()| Attempt::Ended(group.len(), Ok(())))
}
