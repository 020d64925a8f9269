//! All costly work goes through here. It takes a permit before it takes memory, and then waits
//! for its requester's turn in a lane of its priority.

mod queue;
mod work;
mod workers;

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use tokio::sync::oneshot;

pub use work::{Lane, Work};
use workers::Workers;

use super::{App, Code, Error, Peer, Result};
use crate::model::Player;
use crate::model::causes::ServerCause;

/// What any request holds, in bytes, so that permits for nothing are limited too.
const LIGHTEST: usize = 4 << 10;

/// Whose share work comes out of: a player, or an address where there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Requester(u64);

impl Requester {
    pub fn of(who: impl Hash) -> Requester {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        Requester(HASHER.hash_one(who))
    }

    pub fn of_reader(reader: Option<&Player>, from: Peer) -> Requester {
        reader.map_or(Requester::of(from), |player| Requester::of(player.id))
    }
}

pub(super) struct Scheduler {
    /// The bytes that permits hold. Under `None` is the sum over all requesters.
    held: Mutex<HashMap<(Work, Option<Requester>), usize>>,
    lanes: [Arc<Workers>; Lane::ALL.len()],
}

impl Default for Scheduler {
    fn default() -> Scheduler {
        Scheduler { held: Mutex::default(), lanes: Lane::ALL.map(Workers::of) }
    }
}

impl Scheduler {
    pub fn backlog(&self, lane: Lane) -> usize {
        self.lanes[lane as usize].backlog()
    }
}

/// Leave to hold some memory, until the last clone is dropped.
#[derive(Clone)]
pub struct Permit(Arc<Grant>);

struct Grant {
    app: App,
    work: Work,
    requester: Requester,
    bytes: usize,
}

impl App {
    /// Never waits: the refusal is `rate_limited` if the requester's share is used, and `busy` if
    /// everyone's is. More than a share counts as the whole share.
    pub fn permit(&self, work: Work, requester: Requester, bytes: usize) -> Result<Permit> {
        let budget = work.budget();
        let bytes = bytes.clamp(LIGHTEST, budget.each);
        let mut held = self.scheduler.held.lock().expect("no panic holds this lock");
        let with_this = |whose| held.get(&(work, whose)).unwrap_or(&0) + bytes;
        if with_this(Some(requester)) > budget.each && !self.settings.no_rate_limits {
            let refusal = Code::RateLimited.because(ServerCause::TooMuchAtOnce { what: budget.of });
            return Err(refusal.with_retry_after(1));
        }
        if with_this(None) > budget.in_all {
            return Err(Code::Busy.because(ServerCause::Crowded { what: budget.of }));
        }
        for whose in [Some(requester), None] {
            *held.entry((work, whose)).or_default() += bytes;
        }
        Ok(Permit(Arc::new(Grant { app: self.clone(), work, requester, bytes })))
    }

    /// Runs work that is over in a moment, but too slow for the threads that answer requests.
    pub(super) async fn quickly<T: Send + 'static>(
        &self,
        requester: Requester,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.permit(Work::Quick, requester, 0)?.run(work).await
    }
}

impl Permit {
    /// Trades it for a permit for a large file, if that is what a small one has turned out to be.
    pub(super) fn for_unpacked(self, bytes: usize) -> Result<Permit> {
        // A workbook's XML is mostly tags.
        match (self.0.work, Work::of_file(bytes / 4)) {
            (Work::SmallFile, Work::LargeFile) => {
                self.0.app.permit(Work::LargeFile, self.0.requester, bytes / 4)
            }
            _ => Ok(self),
        }
    }

    /// Runs `work` in its lane. If the caller hangs up while it waits, it is skipped.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.run_among(|_| work()).await
    }

    /// Gives an engine its share of `most`: the more people wait, the less deeply each thinks.
    pub(super) async fn think<T: Send + 'static>(
        &self,
        most: Duration,
        think: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T> {
        // A person is better served by a weaker move than by a late one. Nobody waits for computers.
        let least = Duration::from_millis(if self.0.work == Work::ComputersTurn { 50 } else { 5 });
        self.run_among(move |crowding| think(most.div_f64(crowding).max(least.min(most)))).await
    }

    async fn run_among<T: Send + 'static>(
        &self,
        work: impl FnOnce(f64) -> T + Send + 'static,
    ) -> Result<T> {
        // The job holds the memory, so it holds the permit too, whether or not the caller stays.
        let ((reply, answer), permit) = (oneshot::channel(), self.clone());
        let job = move |crowding| {
            if !reply.is_closed() {
                let _ = reply.send((work(crowding), permit));
            }
        };
        let Grant { app, work, requester, .. } = &*self.0;
        app.scheduler.lanes[work.lane() as usize].submit(*requester, Box::new(job));
        answer.await.map(|(done, _)| done).map_err(|_| Error::internal("slow work panicked"))
    }
}

impl Drop for Grant {
    fn drop(&mut self) {
        let mut held = self.app.scheduler.held.lock().expect("no panic holds this lock");
        for key in [(self.work, Some(self.requester)), (self.work, None)] {
            if let Some(more) = held.remove(&key).filter(|&bytes| bytes > self.bytes) {
                held.insert(key, more - self.bytes);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::app::testing::Room;

    #[test]
    fn a_permit_is_refused_beyond_ones_share_or_the_servers_and_comes_back_when_dropped() {
        let app = Room::new().app;
        let ask = |who: &str, work| app.permit(work, Requester::of(who), 20 << 20);
        let mut held = vec![ask("Ada", Work::LargeFile).unwrap()];
        assert_eq!(ask("Ada", Work::LargeFile).err().unwrap().code, Code::RateLimited);
        held.extend(["Bob", "Cy"].map(|who| ask(who, Work::LargeFile).unwrap()));
        assert_eq!(ask("Di", Work::LargeFile).err().unwrap().code, Code::Busy);
        assert!(ask("Ada", Work::SmallFile).is_ok());
        held.clear();
        assert!(app.scheduler.held.lock().unwrap().is_empty());
    }

    #[tokio::test]
    async fn a_waiting_person_gets_the_full_time_while_every_lower_lane_is_stuck() {
        let (app, gate) = (Room::new().app, Arc::new(std::sync::OnceLock::new()));
        let kinds = [Work::ComputersTurn, Work::Review, Work::LargeFile].repeat(40);
        let permits = (0..).zip(kinds).map(|(who, work)| app.permit(work, Requester::of(who), 0));
        let permits = Vec::from_iter(permits.map(Result::unwrap));
        let others = join_all(permits.iter().map(|permit| {
            let gate = gate.clone();
            permit.run(move || *gate.wait())
        }));
        let person = async {
            let permit = app.permit(Work::Turn, Requester::of("Ada"), 0).unwrap();
            let time = permit.think(Duration::from_millis(650), |time| time).await;
            gate.set(()).unwrap();
            time
        };
        assert_eq!(tokio::join!(others, person).1.unwrap(), Duration::from_millis(650));
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn a_review_runs_only_on_an_idle_core() {
        let permit = Room::new().app.permit(Work::Review, Requester::of("Ada"), 0).unwrap();
        let stat = permit.run(|| std::fs::read_to_string("/proc/thread-self/stat").unwrap());
        // Its 41st field is the policy, and 5 is SCHED_IDLE.
        assert_eq!(stat.await.unwrap().split(' ').nth(40), Some("5"));
    }

    #[tokio::test]
    async fn a_job_that_panics_is_an_error_and_its_lane_goes_on() {
        let (app, ada) = (Room::new().app, Requester::of("Ada"));
        assert_eq!(app.quickly::<()>(ada, || panic!()).await.unwrap_err().code, Code::Internal);
        assert_eq!(app.quickly(ada, || 7).await.unwrap(), 7);
    }
}
