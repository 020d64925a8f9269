//! The table of standings. It costs one pass over the results for each column, and a sort.

use std::cmp::Reverse;

use crate::{Format, Record, Seed, tie_breaks};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub seed: Seed,
    /// From 1. Entrants whom nothing separates share it.
    pub place: usize,
    /// Half points.
    pub halves: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub byes: u32,
    /// In quarter points, in the order of [`TieBreak::of`](crate::TieBreak::of).
    pub tie_breaks: Vec<u64>,
    /// In a knockout, the round in which they lost, from 0.
    pub out_in: Option<usize>,
}

/// Best first: by points and tie-breaks, or in a knockout by how far each has come.
pub fn standings(record: &Record) -> Vec<Standing> {
    let mut table: Vec<_> =
        (0..record.entrants).map(|seed| Standing { seed, ..Standing::default() }).collect();
    for (round, meetings) in record.rounds.iter().enumerate() {
        for meeting in meetings {
            let tally = record.tally_of(meeting);
            for (side, seed) in meeting.sides() {
                let line = &mut table[seed];
                line.halves += tally.halves()[side];
                line.wins += tally.wins[side];
                line.draws += tally.draws;
                line.losses += tally.wins[1 - side] + tally.void;
                line.byes += u32::from(meeting.second.is_none());
                if record.format == Format::Knockout && meeting.winner.is_some_and(|it| it != seed)
                {
                    line.out_in = Some(round);
                }
            }
        }
    }
    let halves: Vec<u64> = table.iter().map(|line| line.halves.into()).collect();
    for (line, values) in table.iter_mut().zip(tie_breaks::of_all(record, &halves)) {
        line.tie_breaks = values;
    }

    let merit = |line: &Standing| match record.format {
        Format::Knockout => (line.out_in.unwrap_or(usize::MAX), Vec::new()),
        _ => (line.halves as usize, line.tie_breaks.clone()),
    };
    table.sort_by_cached_key(|line| (Reverse(merit(line)), Reverse(line.halves), line.seed));
    for row in 0..table.len() {
        let is_shared = row > 0 && merit(&table[row - 1]) == merit(&table[row]);
        table[row].place = if is_shared { table[row - 1].place } else { row + 1 };
    }
    table
}
