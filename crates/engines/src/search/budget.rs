//! When a search must stop.

use std::time::{Duration, Instant};

/// Reading the clock costs about as much as a node.
const NODES_PER_READING: u64 = 32;

#[derive(Clone)]
pub struct Budget {
    start: Instant,
    time: Duration,
    nodes: u64,
    spent: u64,
}

impl Budget {
    /// Starts the clock. A little of `time` is kept back for giving the answer.
    pub fn new(time: Duration, nodes: u64) -> Budget {
        let time = (time - time / 32).saturating_sub(Duration::from_micros(300));
        Budget { start: Instant::now(), time, nodes, spent: 0 }
    }

    /// With no clock, so that a search does the same each time.
    pub fn of_nodes(nodes: u64) -> Budget {
        Budget::new(Duration::MAX, nodes)
    }

    pub fn at_most(self, nodes: u64) -> Budget {
        Budget { nodes: self.nodes.min(nodes), ..self }
    }

    /// A stage of the search that ends when `percent` of the whole time has gone.
    pub fn until(&self, percent: u32) -> Budget {
        let nodes = self.nodes / 100 * u64::from(percent);
        Budget { time: self.time / 100 * percent, nodes, ..*self }
    }

    pub fn time(&self) -> Duration {
        self.time
    }

    /// Runs a search on at most so many of the nodes that are left.
    pub fn lend<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Budget) -> T) -> T {
        let mut part = self.clone().at_most(self.spent + nodes);
        let found = search(&mut part);
        self.spent = part.spent;
        found
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays for one node, if anything is left.
    pub fn spend(&mut self) -> Option<()> {
        let is_late =
            || self.spent.is_multiple_of(NODES_PER_READING) && self.start.elapsed() >= self.time;
        if self.spent >= self.nodes || is_late() {
            return None;
        }
        self.spent += 1;
        Some(())
    }
}
