//! Swiss pairing. It follows the usual aims, and is not FIDE's Dutch system.

use std::cmp::Reverse;

use crate::sides::Sides;
use crate::{Meeting, Record, Seed, matching, round_robin, standings};

/// Fewer than this leave too much to the tie-breaks.
const FEWEST_SUGGESTED: usize = 3;

/// Enough to leave at most one entrant with a perfect score.
pub fn suggested_rounds(entrants: usize) -> usize {
    let halvings = entrants.next_power_of_two().ilog2() as usize;
    halvings.max(FEWEST_SUGGESTED).min(round_robin::scheduled_rounds(entrants.max(2)))
}

/// The next round among `present`, top board first and any bye last. `None` if it cannot be paired
/// without a second meeting or a second bye. Then, in this order of importance:
///
/// 1. The bye goes to the fewest points.
/// 2. The rules for sides are breached as seldom as can be.
/// 3. Of those on the fewest points, the bye goes to the lowest in the standings.
/// 4. The squares of the gaps between opponents' points add up to the least.
/// 5. Sides alternate.
/// 6. Among those on equal points, the upper half of the seeds meets the lower half in order.
pub fn pair(record: &Record, present: &[Seed]) -> Option<Vec<Meeting>> {
    let mut field = standings(record).into_iter().enumerate().collect::<Vec<_>>();
    field.retain(|(_, standing)| present.contains(&standing.seed));
    field.sort_by_key(|(_, standing)| (Reverse(standing.halves), standing.seed));
    let count = field.len();
    let (met, sides) = (record.have_met(), Sides::of(record));
    // With an even number of matches, both entrants have each side equally often.
    let do_sides_matter = u64::from(record.matches_per_pairing % 2);
    let groups = field.chunk_by(|one, other| one.1.halves == other.1.halves);
    let half_groups: Vec<usize> = groups.flat_map(|it| vec![it.len() / 2; it.len()]).collect();

    // In an odd field, whoever is paired with the number after the last has the bye.
    let pairs = matching::cheapest(count.next_multiple_of(2), |high, low| {
        let (row, one) = &field[high];
        let Some((_, other)) = field.get(low) else {
            let rows_below = (record.entrants - row) as u64;
            return (one.byes == 0).then_some([one.halves.into(), 0, rows_below, 0, 0, 0]);
        };
        let strain = sides.strain(sides.order([one.seed, other.seed]));
        let gap = u64::from(one.halves - other.halves);
        let usual_distance = if gap == 0 { half_groups[high] } else { 1 };
        let detour = (low - high).abs_diff(usual_distance) as u64;
        let (breaches, wishes) = (strain.breaches * do_sides_matter, strain.wishes);
        let costs = [0, breaches, 0, gap * gap, wishes * do_sides_matter, detour * detour];
        (!met[one.seed][other.seed]).then_some(costs)
    });
    if count < 2 || pairs.len() * 2 < count {
        return None;
    }

    let (boards, byes): (Vec<_>, Vec<_>) = pairs.into_iter().partition(|&[_, low]| low < count);
    let boards = boards.into_iter().enumerate().map(|(board, pair)| {
        let [high, low] = pair.map(|at| field[at].1.seed);
        // Or the whole upper half would move first in round 1.
        Meeting::between(sides.order(if board % 2 == 0 { [high, low] } else { [low, high] }))
    });
    Some(boards.chain(byes.into_iter().map(|[at, _]| Meeting::bye(field[at].1.seed))).collect())
}
