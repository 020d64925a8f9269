//! The jobs that play the matches, and the one thread that counts them.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use parlour_rules::grid::View;
use parlour_rules::{Position, Viewer};

use super::export::Output;
use super::openings::Openings;
use super::progress::Progress;
use super::referee::{self, Played, Spectator};
use super::results::Results;
use super::schedule::Schedule;
use super::{Plan, watch};
use crate::doors::flags;
use crate::doors::interrupt::{self, Ending};

/// Openings are drawn from the stream before the first match's.
const OPENINGS_STREAM: u64 = 0;

enum Event {
    Played(Box<Played>),
    Interrupted,
    JobsDone,
}

struct Jobs {
    plan: Arc<Plan>,
    schedule: Schedule,
    openings: Option<Mutex<Openings>>,
    next: AtomicUsize,
    events: SyncSender<Event>,
}

/// Plays until the end, a verdict or Ctrl-C, and reports. Matches still in play are left to the
/// caller, who ends their programs and exits.
pub fn run(plan: Plan, output: Output) -> Result<Ending, String> {
    let plan = Arc::new(plan);
    let start = referee::start(&plan).map_err(flags::explain)?;
    let View { goal, .. } = start.view(Viewer::SPECTATOR).read().expect("a board game's view");
    plan.contestants.iter().try_for_each(|it| it.check_game(plan.rules.id, Some(goal)))?;
    let openings = plan.has_openings.then(|| openings(&plan, &start)).transpose()?;
    let schedule = Schedule::new(plan.contestants.len(), plan.games);
    let (mut progress, mut results) =
        (Progress::new(&plan, schedule.matches()), Results::new(&plan));

    let (events, inbox) = sync_channel(64);
    let on_interrupt = events.clone();
    interrupt::notify(move || drop(on_interrupt.send(Event::Interrupted)))?;
    let jobs = Jobs { plan: plan.clone(), schedule, openings, next: 0.into(), events };
    let is_json = output.is_json;
    std::thread::spawn(move || jobs.run(is_json));

    let mut unwritten = Ok(());
    let ending = loop {
        match inbox.recv().expect("a sender for Ctrl-C") {
            Event::Played(mut played) => {
                unwritten = unwritten.and_then(|()| write_log(&plan, &mut played));
                progress.note(&played);
                results.add(*played);
                progress.show(&results);
            }
            Event::Interrupted => break Ending::Interrupted,
            Event::JobsDone => break Ending::Complete,
        }
        if results.is_test_over() {
            break Ending::Complete;
        }
    };
    drop(inbox);
    progress.finish(&results, &ending);
    output.write(&results, &start, &ending).and(unwritten).map(|()| ending)
}

fn openings(plan: &Plan, start: &Position) -> Result<Mutex<Openings>, String> {
    let openings = Openings::new(plan.rules.id, start.clone(), plan.chance(OPENINGS_STREAM));
    let none = "no opening is level with these options. Give --openings none.";
    openings.map(Mutex::new).ok_or_else(|| none.to_owned())
}

fn write_log(plan: &Plan, played: &mut Played) -> Result<(), String> {
    let Some(folder) = &plan.logs else { return Ok(()) };
    let path = folder.join(format!("{}.log", played.fixture.number));
    let [first, second] = played.fixture.seats.map(|seat| plan.name(seat));
    let text = format!("X is {first}\nO is {second}\n{}", std::mem::take(&mut played.transcript));
    std::fs::write(&path, text)
        .map_err(|cause| format!("cannot write {}: {cause}.", path.display()))
}

impl Jobs {
    fn run(self, is_json: bool) {
        if let Some(first) = self.schedule.fixture(0).filter(|_| self.plan.is_watched) {
            self.play_next(&mut watch::spectator(&self.plan, first, is_json));
        }
        let play_all = || while self.play_next(&mut |_, _| ()) {};
        let outcomes = std::thread::scope(|scope| {
            let count = self.plan.jobs.min(self.schedule.matches());
            let jobs = Vec::from_iter((0..count).map(|_| scope.spawn(play_all)));
            Vec::from_iter(jobs.into_iter().map(|job| job.join()))
        });
        // After a job's panic, what is known is still reported, as incomplete.
        let is_whole = outcomes.iter().all(Result::is_ok);
        let _ = self.events.send(if is_whole { Event::JobsDone } else { Event::Interrupted });
    }

    /// False once there is none left, or nobody to tell.
    fn play_next(&self, spectator: Spectator) -> bool {
        let Some(fixture) = self.schedule.fixture(self.next.fetch_add(1, Relaxed)) else {
            return false;
        };
        let opening = self
            .openings
            .as_ref()
            .map(|it| it.lock().expect("no draw panics").get(fixture.opening));
        let played = referee::play(&self.plan, fixture, opening.unwrap_or_default(), spectator);
        self.events.send(Event::Played(Box::new(played))).is_ok()
    }
}
