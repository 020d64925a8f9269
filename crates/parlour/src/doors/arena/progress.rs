//! All that goes to standard error: progress, forfeits and timings. The report on standard output
//! then depends on nothing but the matches.

use std::collections::HashSet;
use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::referee::Played;
use super::results::Results;
use super::statistics::Sprt;
use super::{Ending, Plan};
use crate::doors::text::{counted, duration};
use crate::model::ForfeitCause;

/// Between lines of progress, where there is no terminal for a bar.
const LINE_INTERVAL: Duration = Duration::from_secs(5);
const MOST_TIMED: usize = 3;

pub struct Progress<'a> {
    plan: &'a Plan,
    bar: ProgressBar,
    total: usize,
    began: Instant,
    last_line: Instant,
    /// Of two players, so far: the first one's wins, draws and losses.
    score: [usize; 3],
    /// The forfeits that have been explained, by contestant.
    taught: HashSet<(usize, ForfeitCause)>,
}

impl<'a> Progress<'a> {
    pub fn new(plan: &'a Plan, total: usize) -> Progress<'a> {
        let layout = match plan.sprt {
            Some(_) => "{pos} matches in {elapsed}  {msg}",
            None => "{bar:24} {pos}/{len} matches, about {eta} left  {msg}",
        };
        let style = ProgressStyle::with_template(layout).expect("a valid layout");
        let bar = ProgressBar::new(total as u64).with_style(style);
        if !plan.is_watched {
            bar.tick();
        }
        let (began, taught) = (Instant::now(), HashSet::new());
        Progress { plan, bar, total, began, last_line: began, score: [0; 3], taught }
    }

    /// Counts a match, and explains a contestant's first forfeit of each kind.
    pub fn note(&mut self, played: &Played) {
        if let Some(points) = played.points_of(0) {
            self.score[(2.0 - 2.0 * points) as usize] += 1;
        }
        let Some((culprit, fault)) = played.forfeit() else { return };
        if self.taught.insert((culprit, fault.cause)) {
            let opponent = self.plan.name(played.fixture.seats[fault.seat.opponent().index()]);
            let occasion = format!("match {} against {opponent}", played.fixture.number);
            self.say(&fault.lesson(self.plan.name(culprit), &occasion));
        }
    }

    pub fn show(&mut self, results: &Results) {
        let (done, [wins, draws, losses]) = (results.matches().len(), self.score);
        let mut message = String::new();
        if self.plan.contestants.len() == 2 {
            message = format!("{} +{wins} ={draws} -{losses}", self.plan.name(0));
        }
        if let Some(llr) = results.llr() {
            message += &format!("  LLR {llr:.2} (ends at ±{:.2})", Sprt::bound());
        }
        if self.bar.is_hidden() && self.last_line.elapsed() >= LINE_INTERVAL {
            self.say(format!("{done}/{} matches  {message}", self.total).trim_end());
            self.last_line = Instant::now();
        }
        self.bar.set_position(done as u64);
        self.bar.set_message(message);
    }

    pub fn finish(self, results: &Results, ending: &Ending) {
        self.bar.finish_and_clear();
        let (done, time) = (results.matches().len(), duration(self.began.elapsed()));
        self.say(&match ending {
            Ending::Complete => format!("Played {} in {time}.", counted(done, "match", "matches")),
            Ending::Interrupted => {
                format!("\nStopped after {done} of {} matches, in {time}.", self.total)
            }
        });
        let mut slowest = Vec::from_iter(
            results.thinking().into_iter().enumerate().filter(|(_, it)| it.moves > 0),
        );
        slowest.sort_by_key(|(_, thinking)| std::cmp::Reverse(thinking.longest));
        for (contestant, thinking) in slowest.into_iter().take(MOST_TIMED) {
            let [mean, longest] = [thinking.total / thinking.moves, thinking.longest].map(duration);
            self.say(&format!(
                "{} took {mean} a move, and at most {longest}.",
                self.plan.name(contestant)
            ));
        }
        for chatty in self.plan.contestants.iter().filter(|it| it.has_written_extra_lines()) {
            self.say(&format!(
                "{} writes more than one line a turn, and each is taken for a move.",
                chatty.name
            ));
        }
        self.say("");
    }

    fn say(&self, text: &str) {
        self.bar.suspend(|| drop(writeln!(std::io::stderr(), "{text}")));
    }
}
