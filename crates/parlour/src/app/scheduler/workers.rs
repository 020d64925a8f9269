//! The threads of one lane. They start with its first job.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, Once};
use std::time::Instant;

use super::queue::FairQueue;
use super::work::Priority;
use super::{Lane, Requester};

/// It is told how crowded its lane is.
pub(super) type Job = Box<dyn FnOnce(f64) + Send>;

pub(super) struct Workers {
    lane: Lane,
    queue: Mutex<FairQueue<Job>>,
    has_work: Condvar,
    started: Once,
}

impl Workers {
    pub fn of(lane: Lane) -> Arc<Workers> {
        let (queue, has_work) = Default::default();
        Arc::new(Workers { lane, queue, has_work, started: Once::new() })
    }

    pub fn submit(self: &Arc<Self>, requester: Requester, job: Job) {
        self.started.call_once(|| self.start());
        self.queue().push(requester, job);
        self.has_work.notify_one();
    }

    pub fn backlog(&self) -> usize {
        self.queue().len()
    }

    fn queue(&self) -> MutexGuard<'_, FairQueue<Job>> {
        self.queue.lock().expect("no panic holds this lock")
    }

    fn start(self: &Arc<Self>) {
        let threads = self.lane.threads();
        for workers in vec![self.clone(); threads] {
            std::thread::Builder::new()
                .name(self.lane.name().to_owned())
                .stack_size(8 << 20)
                .spawn(move || workers.serve(threads))
                .expect("room for a thread");
        }
    }

    fn serve(&self, threads: usize) {
        lower_priority(self.lane.priority());
        let mut queue = self.queue();
        loop {
            let Some((requester, job)) = queue.pop() else {
                queue = self.has_work.wait(queue).expect("no panic holds this lock");
                continue;
            };
            let crowding = queue.crowding(requester, threads);
            drop(queue);
            let began = Instant::now();
            let _ = catch_unwind(AssertUnwindSafe(|| job(crowding)));
            std::thread::sleep(self.lane.pace().saturating_sub(began.elapsed()));
            queue = self.queue();
            queue.finish(requester);
        }
    }
}

#[cfg(target_os = "linux")]
fn lower_priority(priority: Priority) {
    use thread_priority::{NormalThreadSchedulePolicy, ThreadPriority, ThreadSchedulePolicy};
    let Priority::Nice(niceness) = priority else {
        let idle = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
        let (thread, any) = (thread_priority::thread_native_id(), ThreadPriority::Min);
        let _ = thread_priority::set_thread_priority_and_policy(thread, any, idle);
        // In case that was refused.
        return lower_priority(Priority::Nice(19));
    };
    let _ = rustix::process::nice(niceness);
}

/// Elsewhere `nice` would lower the whole process.
#[cfg(not(target_os = "linux"))]
fn lower_priority(priority: Priority) {
    if matches!(priority, Priority::Idle) {
        let _ = thread_priority::set_current_thread_priority(thread_priority::ThreadPriority::Min);
    }
}
