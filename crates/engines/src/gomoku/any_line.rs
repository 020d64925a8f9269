//! A plain alpha-beta search for lines of any length.

use std::cmp::Reverse;

use parlour_rules::{Chance, Seat};

use super::limits::{FORCED, Limits, Meter, Report, WIN};
use super::position::Position;
use super::survey::{Stretches, Survey};

/// How many of the most promising moves are tried at each node.
const BREADTH: usize = 16;
/// A board of so many cells is solved in a moment, so the clock does not stop its search.
const TINY: usize = 9;

struct Search {
    stretches: Stretches,
    stones: Vec<Option<Seat>>,
    meter: Meter,
    /// Whether this iteration stopped anywhere short of the end of the game.
    cut_short: bool,
}

/// Nothing on a full board. Every forced win or loss that it reports is proven.
pub fn search(position: &Position, mut limits: Limits, chance: &mut dyn Chance) -> Option<Report> {
    let cells: Vec<_> = position.cells().collect();
    if cells.len() <= TINY {
        limits.time = Limits::NONE.time;
    }
    let mut search = Search {
        meter: Meter::start(limits, 1),
        stretches: Stretches::of(position),
        stones: cells.iter().map(|&cell| position.stone(cell)).collect(),
        cut_short: false,
    };
    let survey = search.stretches.survey(&search.stones, position.mover);
    if let Some(&at) = chance.pick(&survey.wins[0]) {
        return Some(Report::unsearched(cells[at], WIN - 1));
    }
    let mut moves = search.moves(&survey);
    moves.sort_by_cached_key(|&at| (Reverse(promise(&survey, at)), chance.below(1 << 16)));
    let mut report = Report::unsearched(cells[*moves.first()?], 0);
    for depth in 1..=limits.depth {
        search.cut_short = false;
        let score = search.try_moves(&mut moves, position.mover, depth, [-WIN, WIN], 0);
        if search.meter.spent {
            break;
        }
        report = Report { cell: cells[moves[0]], score, depth, nodes: search.meter.nodes };
        if score.abs() > FORCED || !search.cut_short {
            break;
        }
    }
    Some(report)
}

impl Search {
    fn score(&mut self, mover: Seat, depth: i32, window: [i32; 2], ply: i32) -> i32 {
        self.meter.count();
        let survey = self.stretches.survey(&self.stones, mover);
        match (survey.wins[0].len(), survey.wins[1].len()) {
            (1.., _) => WIN - ply - 1,
            (_, 2..) => ply + 2 - WIN,
            _ if survey.total == [0; 2] => 0,
            (_, 0) if depth <= 0 => {
                self.cut_short = true;
                // Having the move is worth something.
                (survey.total[0] * 5 / 4 - survey.total[1]).clamp(-FORCED / 2, FORCED / 2)
            }
            (_, threats) => {
                let mut moves = self.moves(&survey);
                moves.sort_by_key(|&at| Reverse(promise(&survey, at)));
                // A forced block takes no depth.
                self.try_moves(&mut moves, mover, depth + threats as i32, window, ply)
            }
        }
    }

    /// Brings the best move to the front.
    fn try_moves(
        &mut self,
        moves: &mut [usize],
        mover: Seat,
        depth: i32,
        [alpha, beta]: [i32; 2],
        ply: i32,
    ) -> i32 {
        let mut best = if moves.is_empty() { 0 } else { -WIN };
        for index in 0..moves.len() {
            // Nothing is left out until some move holds, so that a loss is always a real one.
            if best >= beta || self.meter.spent || (index >= BREADTH && best > -FORCED) {
                break;
            }
            self.stones[moves[index]] = Some(mover);
            let score =
                -self.score(mover.opponent(), depth - 1, [-beta, -alpha.max(best)], ply + 1);
            self.stones[moves[index]] = None;
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        best
    }

    fn moves(&self, survey: &Survey) -> Vec<usize> {
        match survey.wins[1].first() {
            Some(&block) => vec![block],
            None => (0..self.stones.len()).filter(|&at| self.stones[at].is_none()).collect(),
        }
    }
}

fn promise(survey: &Survey, at: usize) -> i32 {
    survey.promise[at].iter().sum()
}
