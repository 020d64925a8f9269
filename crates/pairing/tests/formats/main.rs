//! Seeded tournaments of every format, checked by rules that are written out a second time here.

mod knockout;
mod round_robin;
mod swiss;

use parlour_pairing::{Format, Meeting, Record, Seed, Tally, standings};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

/// A field that people join late, leave, and sit rounds out of.
struct Club {
    record: Record,
    gone: Vec<Seed>,
    chance: SmallRng,
}

impl Club {
    /// Small fields are where pairing gets hard, so half of them have at most ten.
    fn seeded(format: Format, seed: u64, most: usize) -> Club {
        let mut chance = SmallRng::seed_from_u64(seed);
        let entrants = chance.random_range(2..=if seed.is_multiple_of(2) { 10 } else { most });
        let matches_per_pairing = [1, 1, 1, 2, 3][chance.random_range(0..5)];
        let record = Record { format, entrants, matches_per_pairing, rounds: Vec::new() };
        Club { record, gone: Vec::new(), chance }
    }

    /// Who is there for the next round.
    fn turn_out(&mut self) -> Vec<Seed> {
        if self.chance.random_ratio(1, 6) {
            self.record.entrants += 1;
        }
        if self.chance.random_ratio(1, 6) {
            self.gone.push(self.chance.random_range(0..self.record.entrants));
        }
        let sitter = self.chance.random_range(0..self.record.entrants * 5);
        (0..self.record.entrants).filter(|it| *it != sitter && !self.gone.contains(it)).collect()
    }

    fn play(&mut self, mut round: Vec<Meeting>) {
        let mut seeds = Vec::from_iter(round.iter().flat_map(seeds_of));
        seeds.sort_unstable();
        assert!(seeds.windows(2).all(|two| two[0] != two[1]), "someone is on two boards");
        for meeting in &mut round {
            let Some(pair) = meeting.pair() else { continue };
            for _ in 0..self.record.matches_per_pairing {
                match self.chance.random_range(0..5) {
                    4 => meeting.tally.draws += 1,
                    roll => meeting.tally.wins[roll % 2] += 1,
                }
            }
            let lot = self.chance.random_range(0..2);
            meeting.winner = Some(pair[meeting.tally.leader().unwrap_or(lot)]);
        }
        self.record.rounds.push(round);
    }

    fn pairs(&self) -> impl Iterator<Item = [Seed; 2]> {
        self.record.rounds.iter().flatten().filter_map(Meeting::pair)
    }

    fn meetings_of(&self, one: Seed, other: Seed) -> usize {
        self.pairs().filter(|&pair| pair == [one, other] || pair == [other, one]).count()
    }

    /// Points equal a recount, and places follow from points and tie-breaks.
    fn check_standings(&self) {
        let table = standings(&self.record);
        for line in &table {
            let halves = self.record.rounds.iter().flatten().map(|meeting| {
                let Tally { wins, draws, .. } = meeting.tally;
                match (seeds_of(meeting).position(|it| it == line.seed), meeting.second) {
                    (Some(side), Some(_)) => 2 * wins[side] + draws,
                    (Some(_), None) if self.record.format == Format::Swiss => {
                        2 * self.record.matches_per_pairing
                    }
                    _ => 0,
                }
            });
            assert_eq!([line.halves, 2 * line.wins + line.draws], [halves.sum(); 2]);
            let merit = (line.halves, &line.tie_breaks);
            let better = table.iter().filter(|other| (other.halves, &other.tie_breaks) > merit);
            assert_eq!(line.place, better.count() + 1);
        }
        assert!(table.is_sorted_by_key(|line| line.place));
    }
}

fn seeds_of(meeting: &Meeting) -> impl Iterator<Item = Seed> + use<> {
    [meeting.first].into_iter().chain(meeting.second)
}

/// The rounds, each as pairs with the first mover's half points out of 2.
fn record_of(format: Format, entrants: usize, rounds: &[&[(Seed, Seed, u32)]]) -> Record {
    let meeting = |&(first, second, halves): &(Seed, Seed, u32)| {
        let tally = Tally { wins: [halves / 2, (2 - halves) / 2], draws: halves % 2, void: 0 };
        Meeting { tally, ..Meeting::between([first, second]) }
    };
    let rounds = rounds.iter().map(|round| round.iter().map(meeting).collect()).collect();
    Record { format, entrants, matches_per_pairing: 1, rounds }
}
