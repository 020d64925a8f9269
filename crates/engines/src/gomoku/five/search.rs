//! Principal variation search, which spends its depth on the likely moves.

use super::board::Board;
use super::evaluator::Evaluator;
use super::order::Queue;
use super::pattern::Threat;
use super::points::{POINTS, Point, Points};
use super::settings::{PLY, Settings, late_reduction};
use super::table::{Bound, Entry, Table};
use crate::gomoku::limits::{FORCED, Meter, WIN};

/// No line is followed further, which bounds the stack.
pub const LONGEST: i32 = 100;

pub struct Search<'a> {
    pub(super) board: Board<'a>,
    pub(super) evaluator: Evaluator<'a>,
    pub(super) table: &'a mut Table,
    pub(super) meter: Meter,
    pub(super) settings: Settings,
    /// The moves still to try at each node of the current line.
    pub(super) pending: Vec<i32>,
    /// Whether a loss counts only once the cells far from every stone have failed too.
    pub(super) proving: bool,
    /// Keeps this search's entries in the table apart from those of other kinds of search.
    pub(super) salt: u64,
}

/// The scores that matter to the caller lie between these two.
pub type Window = [i32; 2];

impl Search<'_> {
    pub(super) fn after<T>(&mut self, at: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.meter.count();
        self.board.play(at);
        self.evaluator.play(at);
        let found = look(self);
        self.evaluator.undo();
        self.board.undo();
        found
    }

    pub(super) fn moves(&self) -> Points {
        let quiet = || !self.board.is_threatened() && self.board.forced_block().is_none();
        if self.proving && quiet() { self.board.free() } else { self.board.candidates() }
    }

    /// The mover's score. It means nothing once the meter is spent.
    fn search(&mut self, depth: i32, [alpha, beta]: Window, ply: i32) -> i32 {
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
            return -self.after(block, |search| search.search(depth, [-beta, -alpha], ply + 1));
        }
        // No win from here could be quicker than the one already found.
        if alpha >= WIN - ply - 3 {
            return alpha;
        }

        let Settings { overtime, lead, lead_per_ply, deficit, deficit_per_ply, .. } = self.settings;
        let threatened = self.board.is_threatened();
        let principal = beta - alpha > 1;
        if depth <= if threatened { -overtime } else { 0 } {
            let estimate = self.evaluator.value();
            let win = if estimate < beta { self.forced_win(ply) } else { None };
            return win.unwrap_or(estimate);
        }
        let may_guess = !principal && !threatened && beta.abs() < FORCED;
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
        let estimate = if may_guess { self.evaluator.value() } else { 0 };
        if may_guess && estimate - lead - lead_per_ply * depth / PLY >= beta {
            return estimate;
        }
        // A position in the table has had its search by fours.
        if known.is_none()
            && let Some(win) = self.forced_win(ply)
        {
            return win;
        }
        if may_guess && estimate + deficit + deficit_per_ply * depth / PLY <= alpha {
            return estimate;
        }

        // A position this deep that no earlier iteration met is unlikely to matter.
        let depth = if known.is_none() && depth >= 4 * PLY { depth - PLY } else { depth };
        let entry = self.try_moves(depth, [alpha, beta], ply, known.map(|entry| entry.best));
        if !self.meter.spent {
            self.table.put(key, ply, entry);
        }
        entry.score
    }

    fn try_moves(
        &mut self,
        depth: i32,
        [mut alpha, beta]: Window,
        ply: i32,
        hint: Option<Point>,
    ) -> Entry {
        let settings = self.settings;
        let (us, threatened) = (self.board.mover(), self.board.is_threatened());
        let (cost, wariness) = match threatened {
            true => (settings.defence_cost, settings.defence_doubt),
            false => (PLY, settings.doubt),
        };
        let breadth = settings.breadth + settings.breadth_per_ply * depth / PLY;
        let leniency = if beta - alpha > 1 { PLY / 2 } else { 0 };
        // Without a move to try, the opponent's open four decides.
        let mut entry = Entry {
            best: hint.unwrap_or(POINTS),
            score: ply + 4 - WIN,
            depth,
            bound: Bound::Upper,
        };
        let mut queue = Queue::new(self, hint);
        let mut tried = 0;
        while let Some((at, doubt)) = queue.next(self) {
            // Nothing is left out until some move holds, so that a loss is always a real one.
            let holds = entry.score > -FORCED;
            if holds && !threatened && (tried >= breadth || settings.is_hopeless(doubt, depth)) {
                break;
            }
            if holds && depth <= 0 && self.only_delays(at) {
                continue;
            }
            let is_four = self.board.threat(at, us) >= Threat::Four;
            let next = depth - if is_four { settings.four_cost } else { cost };
            let reduction = (tried > 0).then(|| {
                let late = late_reduction(settings.lateness, tried, depth);
                let reduction = late + doubt * wariness / 1000 - leniency;
                reduction.min(next).max(0)
            });
            let score = self.scout(at, next, reduction, [alpha, beta], ply);
            if self.meter.spent {
                break;
            }
            tried += i32::from(score > -FORCED || tried == 0);
            entry.score = entry.score.max(score);
            if score > alpha {
                (alpha, entry.best, entry.bound) = (score, at, Bound::Exact);
                if score >= beta {
                    entry.bound = Bound::Lower;
                    break;
                }
            }
        }
        self.pending.truncate(queue.start);
        entry
    }

    /// Whether this is a four that leaves the opponent's three standing.
    fn only_delays(&self, at: Point) -> bool {
        self.board.threat(at, self.board.mover()) >= Threat::Four
            && !self.board.defences().contains(at)
    }

    /// The score of one move. One with a reduction has to earn a full search by beating `alpha`.
    pub(super) fn scout(
        &mut self,
        at: Point,
        depth: i32,
        reduction: Option<i32>,
        [alpha, beta]: Window,
        ply: i32,
    ) -> i32 {
        self.after(at, |search| {
            let mut look = |depth, beta: i32| -search.search(depth, [-beta, -alpha], ply + 1);
            let Some(reduction) = reduction else { return look(depth, beta) };
            let mut score = look(depth - reduction, alpha + 1);
            if score > alpha && reduction > 0 {
                score = look(depth, alpha + 1);
            }
            if score > alpha && score < beta { look(depth, beta) } else { score }
        })
    }
}
