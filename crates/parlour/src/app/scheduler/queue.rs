//! The jobs of one lane. Requesters take turns, so that one with a thousand jobs delays another by one.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use super::Requester;

pub(super) struct FairQueue<Job> {
    /// A requester stays here while a job of theirs runs.
    waiting: HashMap<Requester, VecDeque<Job>>,
    /// Those with a job waiting and none running.
    order: VecDeque<Requester>,
}

impl<Job> Default for FairQueue<Job> {
    fn default() -> Self {
        FairQueue { waiting: HashMap::new(), order: VecDeque::new() }
    }
}

impl<Job> FairQueue<Job> {
    pub fn push(&mut self, requester: Requester, job: Job) {
        let entry = self.waiting.entry(requester);
        if matches!(entry, Entry::Vacant(_)) {
            self.order.push_back(requester);
        }
        entry.or_default().push_back(job);
    }

    /// The requester gets no further turn before [`FairQueue::finish`].
    pub fn pop(&mut self) -> Option<(Requester, Job)> {
        let requester = self.order.pop_front()?;
        Some((requester, self.waiting.get_mut(&requester)?.pop_front()?))
    }

    pub fn finish(&mut self, requester: Requester) {
        if self.waiting.get(&requester).is_some_and(|jobs| !jobs.is_empty()) {
            self.order.push_back(requester);
        } else {
            self.waiting.remove(&requester);
        }
    }

    /// Into how many parts the requester's running job should divide its time. Their own backlog
    /// counts in full. Someone else's counts for less the longer it is, since its jobs will be short.
    pub fn crowding(&self, requester: Requester, threads: usize) -> f64 {
        let backlog = |whose| self.waiting.get(whose).map_or(0, VecDeque::len) as f64;
        let others: f64 = self.order.iter().map(|other| 1.0 / backlog(other)).sum();
        1.0 + backlog(&requester) + others / threads as f64
    }

    pub fn len(&self) -> usize {
        self.waiting.values().map(VecDeque::len).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newcomer_is_next_and_keeps_nearly_all_of_the_time() {
        let (greedy, ada) = (Requester::of("greedy"), Requester::of("Ada"));
        let mut queue = FairQueue::default();
        (0..250).for_each(|job| queue.push(greedy, job));
        assert_eq!(queue.pop(), Some((greedy, 0)));
        assert_eq!(queue.crowding(greedy, 1), 250.0);
        assert_eq!(queue.pop(), None, "one requester holds one thread");

        queue.push(ada, 1000);
        queue.finish(greedy);
        assert_eq!(queue.pop(), Some((ada, 1000)));
        assert!(queue.crowding(ada, 1) < 1.01);
        queue.finish(ada);
        assert_eq!((queue.pop(), queue.len()), (Some((greedy, 1)), 248));
    }

    #[test]
    fn people_who_wait_together_share_the_threads() {
        let mut queue = FairQueue::default();
        (0..7).for_each(|pupil| queue.push(Requester::of(pupil), ()));
        let (first, ()) = queue.pop().unwrap();
        assert_eq!((queue.crowding(first, 1), queue.crowding(first, 3)), (7.0, 3.0));
    }
}
