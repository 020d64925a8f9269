//! Runs slow work, such as engines and password hashes, off the request threads, a few at a time.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{Error, Result};

pub struct Pool(Arc<Semaphore>);

impl Default for Pool {
    /// Leaves a core for people's moves.
    fn default() -> Pool {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Pool(Arc::new(Semaphore::new(cores.saturating_sub(1).max(1))))
    }
}

impl Pool {
    pub async fn run<T: Send + 'static>(
        &self,
        think: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let permit = self.0.clone().acquire_owned().await.map_err(Error::internal)?;
        let thought = tokio::task::spawn_blocking(move || {
            let _held = permit;
            think()
        });
        Ok(thought.await?)
    }
}
