//! Principal variation search, which spends its depth on the likely moves.

use super::board::Board;
use super::pattern::Threat;
use super::points::{POINTS, Point, Points};
use super::table::{Bound, Entry, Table};
use crate::gomoku::limits::{FORCED, Meter, WIN};

/// Depth is counted in parts of a ply.
pub const PLY: i32 = 8;
/// No line is followed further, which bounds the stack.
pub const LONGEST: i32 = 100;
pub const KNOBS: [i32; 20] = [4, 8, 12, 25, 4, 3, 30, 20, 0, 0, 300, 8, 0, 0, 0, 0, 0, 0, 0, 0];

pub struct Search<'a> {
    pub(super) board: Board<'a>,
    pub(super) table: &'a mut Table,
    pub(super) meter: Meter,
    /// Whether a loss counts only once the cells far from every stone have failed too.
    pub(super) proving: bool,
    /// Keeps this search's entries in the table apart from those of other kinds of search.
    pub(super) salt: u64,
    /// The moves still to try at each node of the current line, as appeal and point in one number.
    pub(super) pending: Vec<i32>,
    pub(super) k: [i32; 20],
}

impl Search<'_> {
    pub(super) fn after<T>(&mut self, at: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.meter.count();
        self.board.play(at);
        let found = look(self);
        self.board.undo();
        found
    }

    /// The mover's score. It means nothing once the meter is spent.
    pub(super) fn search(&mut self, mut depth: i32, alpha: i32, beta: i32, ply: i32) -> i32 {
        let k = self.k;
        if let Some((_, plies)) = self.board.sure_win() {
            return WIN - ply - plies;
        }
        if self.board.count(1 - self.board.mover(), Threat::Five) > 1 {
            return ply + 2 - WIN;
        }
        if self.meter.spent || ply >= LONGEST || self.board.free().is_empty() {
            return 0;
        }
        if let Some(block) = self.board.forced_block() {
            return -self.after(block, |search| search.search(depth, -beta, -alpha, ply + 1));
        }
        if alpha >= WIN - ply - 3 {
            return WIN - ply - 3;
        }

        let threatened = self.board.is_threatened();
        let principal = beta - alpha > 1;
        let estimate = self.board.evaluate();
        if depth <= 0 && (!threatened || depth <= -k[1]) {
            return if estimate >= beta {
                estimate
            } else {
                self.forced_win(ply, k[8]).unwrap_or(estimate)
            };
        }
        let key = self.board.key() ^ self.salt;
        let known = self.table.get(key, ply);
        if let Some(Entry { score, bound, depth: searched, .. }) = known {
            let deep = !principal && searched >= depth;
            if (bound != Bound::Upper && score >= beta && (deep || score > FORCED))
                || (bound != Bound::Lower && score <= alpha && (deep || score < -FORCED))
            {
                return score;
            }
        }
        let may_guess = !principal && !threatened && beta.abs() < FORCED;
        if may_guess && estimate - k[12] - k[2] * depth >= beta {
            return estimate;
        }
        if known.is_none()
            && let Some(win) = self.forced_win(ply, if depth >= 3 * PLY { k[9] } else { 0 })
        {
            return win;
        }
        if may_guess && estimate + k[12] + k[3] * depth <= alpha {
            return estimate;
        }
        if known.is_none() && depth >= 4 * PLY {
            depth -= k[11];
        }

        let start = self.pending.len();
        let entry = self.try_moves(depth, alpha, beta, ply, known.map(|entry| entry.best));
        self.pending.truncate(start);
        if !self.meter.spent {
            self.table.put(key, ply, entry);
        }
        entry.score
    }

    fn try_moves(
        &mut self,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        ply: i32,
        hint: Option<Point>,
    ) -> Entry {
        let k = self.k;
        let threatened = self.board.is_threatened();
        let principal = beta - alpha > 1;
        let mut moves = self.moves();
        // Without a move to try, the opponent's open four decides.
        let mut entry = Entry {
            best: hint.unwrap_or(POINTS),
            score: ply + 4 - WIN,
            depth,
            bound: Bound::Upper,
        };
        let mut hint = hint.filter(|&at| moves.contains(at));
        let start = self.pending.len();
        let mut top = None;
        let mut tried = 0;
        loop {
            // The table's move often suffices, and then the others are never weighed.
            let (at, doubt) = if let Some(at) = hint.take() {
                moves.flip(at);
                (at, 0)
            } else {
                if top.is_none() {
                    let board = &self.board;
                    self.pending.extend(moves.iter().map(|at| board.appeal(at) << 9 | at as i32));
                }
                let Some((at, appeal)) = self.take_best(start) else { break };
                (at, *top.get_or_insert(appeal) - appeal)
            };
            // Nothing is left out until some move holds, so that a loss is always a real one.
            let holds = entry.score > -FORCED;
            if holds
                && !threatened
                && (tried >= k[4] + k[5] * depth / PLY || doubt > k[10] + k[13] + 8 * depth)
            {
                break;
            }
            if holds
                && depth <= 0
                && self.board.threat(at, self.board.mover()) >= Threat::Four
                && !self.board.defences().contains(at)
            {
                continue;
            }
            let next = depth - if threatened { k[0] } else { PLY };
            let reduction = if tried == 0 || depth < 2 * PLY {
                0
            } else {
                let late = (tried + 1).ilog2() as i32 * (depth / 4).ilog2() as i32;
                (late * k[7] / 16 + doubt * k[6] / 1000 - if principal { PLY / 2 } else { 0 })
                    .clamp(0, next - 1)
            };
            let score = self.scout(at, next, reduction, tried == 0, [alpha, beta], ply);
            if self.meter.spent {
                break;
            }
            tried += i32::from(score > -FORCED || tried == 0 || k[14] == 1);
            entry.score = entry.score.max(score);
            if score > alpha {
                (alpha, entry.best, entry.bound) = (score, at, Bound::Exact);
                if score >= beta {
                    entry.bound = Bound::Lower;
                    break;
                }
            }
        }
        entry
    }

    /// The score of one move. All but the first have to earn a full search by beating `alpha`.
    pub(super) fn scout(
        &mut self,
        at: Point,
        depth: i32,
        reduction: i32,
        first: bool,
        [alpha, beta]: [i32; 2],
        ply: i32,
    ) -> i32 {
        self.after(at, |search| {
            let mut look = |depth, beta: i32| -search.search(depth, -beta, -alpha, ply + 1);
            if first {
                return look(depth, beta);
            }
            let mut score = look(depth - reduction, alpha + 1);
            if score > alpha && reduction > 0 {
                score = look(depth, alpha + 1);
            }
            if score > alpha && score < beta { look(depth, beta) } else { score }
        })
    }

    pub(super) fn moves(&self) -> Points {
        let open = !self.board.is_threatened() && self.board.forced_block().is_none();
        if self.proving && open { self.board.free() } else { self.board.candidates() }
    }

    /// Few moves are ever tried, so picking each beats sorting all.
    fn take_best(&mut self, start: usize) -> Option<(Point, i32)> {
        let best = *self.pending[start..].iter().max()?;
        let index = self.pending[start..].iter().position(|&packed| packed == best)?;
        self.pending.swap_remove(start + index);
        Some((best as usize & 511, best >> 9))
    }
}
