//! The order of the matches. All pairs play an opening from both sides before any plays the next,
//! so standings are fair at whatever point the arena is stopped.

use parlour_pairing::{Format, Meeting, Record, round_robin};

pub struct Schedule {
    /// In the order of a round robin's rounds.
    pairs: Vec<[usize; 2]>,
    games: usize,
}

#[derive(Clone, Copy)]
pub struct Fixture {
    /// From 1.
    pub number: usize,
    /// The contestants, first mover first.
    pub seats: [usize; 2],
    /// Which of the arena's openings it is played from.
    pub opening: usize,
}

impl Schedule {
    pub fn new(contestants: usize, games: usize) -> Schedule {
        let (mut record, everyone) =
            (record(contestants, games, Vec::new()), Vec::from_iter(0..contestants));
        while let Some(round) = round_robin::pair(&record, contestants, &everyone) {
            record.rounds.push(round);
        }
        Schedule {
            pairs: record.rounds.iter().flatten().filter_map(Meeting::pair).collect(),
            games,
        }
    }

    pub fn matches(&self) -> usize {
        self.pairs.len() * self.games
    }

    /// `index` counts from 0.
    pub fn fixture(&self, index: usize) -> Option<Fixture> {
        (index < self.matches()).then(|| {
            let (opening, within) =
                (index / (2 * self.pairs.len()), index % (2 * self.pairs.len()));
            // With an odd number of games, the last opening is played from one side.
            let sides = (self.games - 2 * opening).min(2);
            let mut seats = self.pairs[within / sides];
            seats.rotate_left(within % sides);
            Fixture { number: index + 1, seats, opening }
        })
    }
}

pub fn record(entrants: usize, games: usize, rounds: Vec<Vec<Meeting>>) -> Record {
    Record { format: Format::RoundRobin, entrants, matches_per_pairing: games as u32, rounds }
}

#[test]
fn every_pair_meets_as_often_as_asked_and_takes_turns_to_start() {
    for (contestants, games) in (2..8).flat_map(|count| (1..6).map(move |games| (count, games))) {
        let schedule = Schedule::new(contestants, games);
        let mut starts = vec![vec![0usize; contestants]; contestants];
        for Fixture { seats: [first, second], .. } in (0..).map_while(|at| schedule.fixture(at)) {
            starts[first][second] += 1;
        }
        for (one, other) in (0..contestants).flat_map(|one| (0..one).map(move |other| (one, other)))
        {
            let [there, back] = [starts[one][other], starts[other][one]];
            assert_eq!((there + back, there.abs_diff(back)), (games, games % 2));
        }
    }
}
