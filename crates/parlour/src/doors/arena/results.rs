//! The matches that have ended, and what they add up to.

use std::collections::{BTreeMap, HashSet};

use parlour_pairing::{Meeting, Tally};
use serde::Serialize;

use super::evidence::Evidence;
use super::referee::{Played, Thinking};
use super::statistics::Hypothesis;
use super::{Plan, schedule};
use crate::doors::programs::Fault;

pub struct Results<'a> {
    pub plan: &'a Plan,
    /// By number. Jobs finish out of order.
    played: BTreeMap<usize, Played>,
    /// From the matches up to `tested`, of which none is missing.
    unbroken: Evidence,
    tested: usize,
}

#[derive(Serialize)]
pub struct Standing<'a> {
    #[serde(skip)]
    pub contestant: usize,
    pub place: usize,
    pub name: &'a str,
    pub points: f64,
    pub wins: u32,
    pub draws: u32,
    /// Forfeits included.
    pub losses: u32,
    pub forfeits: usize,
    #[serde(skip)]
    pub first_fault: Option<&'a Fault>,
}

impl<'a> Results<'a> {
    pub fn new(plan: &'a Plan) -> Results<'a> {
        Results { plan, played: BTreeMap::new(), unbroken: Evidence::default(), tested: 0 }
    }

    /// The sequential test takes whole openings in their order, since short matches end sooner and
    /// would tilt it. Once it is over, later matches are dropped.
    pub fn add(&mut self, played: Played) {
        self.played.insert(played.fixture.number, played);
        while self.plan.sprt.is_some() && !self.is_test_over() {
            let [Some(one), Some(other)] =
                [1, 2].map(|ahead| self.played.get(&(self.tested + ahead)))
            else {
                return;
            };
            self.unbroken.add(&[one, other]);
            self.tested += 2;
        }
        if self.is_test_over() {
            self.played.split_off(&(self.tested + 1));
        }
    }

    pub fn is_test_over(&self) -> bool {
        self.verdict().is_some() || self.unbroken.has_run_dry()
    }

    pub fn verdict(&self) -> Option<Hypothesis> {
        self.plan.sprt?.verdict(self.unbroken.counted)
    }

    pub fn llr(&self) -> Option<f64> {
        Some(self.plan.sprt?.llr(self.unbroken.counted))
    }

    pub fn matches(&self) -> impl ExactSizeIterator<Item = &Played> {
        self.played.values()
    }

    /// `None` unless there are just two players, and they have played.
    pub fn evidence(&self) -> Option<Evidence> {
        let (played, mut evidence) = (Vec::from_iter(self.matches()), Evidence::default());
        (self.plan.contestants.len() == 2 && !played.is_empty()).then(|| {
            let trials = played.chunk_by(|one, next| one.fixture.opening == next.fixture.opening);
            trials.for_each(|trial| evidence.add(trial));
            evidence
        })
    }

    /// Whether it has made a single legal move. It can win without, where the other fails first.
    pub fn has_moved(&self, contestant: usize) -> bool {
        self.matches().any(|Played { fixture, moves, opening, .. }| {
            (*opening..moves.len()).take(2).any(|number| fixture.seats[number % 2] == contestant)
        })
    }

    /// Under each pair that has met, the lower number first.
    pub fn tallies(&self) -> BTreeMap<[usize; 2], Tally> {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for played in self.matches() {
            let [first, second] = played.fixture.seats;
            let tally = tallies.entry([first.min(second), first.max(second)]).or_default();
            match played.winner() {
                Some(seat) => tally.wins[seat ^ usize::from(first > second)] += 1,
                None => tally.draws += 1,
            }
        }
        tallies
    }

    /// Best first, with a tournament's tie-breaks.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let meetings = self
            .tallies()
            .into_iter()
            .map(|(pair, tally)| Meeting { tally, ..Meeting::between(pair) });
        let record = schedule::record(
            self.plan.contestants.len(),
            self.plan.games,
            vec![meetings.collect()],
        );
        let forfeits = Vec::from_iter(self.matches().filter_map(Played::forfeit));
        let standing = |line: parlour_pairing::Standing| {
            let mut faults = forfeits.iter().filter(|(culprit, _)| *culprit == line.seed);
            Standing {
                contestant: line.seed,
                place: line.place,
                name: self.plan.name(line.seed),
                points: f64::from(line.halves) / 2.0,
                wins: line.wins,
                draws: line.draws,
                losses: line.losses,
                forfeits: faults.clone().count(),
                first_fault: faults.next().map(|&(_, fault)| fault),
            }
        };
        parlour_pairing::standings(&record).into_iter().map(standing).collect()
    }

    /// By contestant.
    pub fn thinking(&self) -> Vec<Thinking> {
        let mut all = vec![Thinking::default(); self.plan.contestants.len()];
        for Played { fixture, thinking, .. } in self.matches() {
            (0..2).for_each(|seat| all[fixture.seats[seat]].add(thinking[seat]));
        }
        all
    }

    /// Of the matches that were played out: how many repeat an earlier one move for move.
    pub fn repeats(&self) -> usize {
        let mut seen = HashSet::new();
        let whole = self.matches().filter(|played| played.fault.is_none());
        whole.filter(|played| !seen.insert((played.fixture.seats, &played.moves))).count()
    }
}

impl Standing<'_> {
    pub fn matches(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Of the points that it played for, to one decimal. `None` before its first match.
    pub fn percent(&self) -> Option<f64> {
        (self.matches() > 0)
            .then(|| (1000.0 * self.points / f64::from(self.matches())).round() / 10.0)
    }
}
