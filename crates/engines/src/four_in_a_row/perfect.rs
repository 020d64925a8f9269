//! Level 5. It settles who wins, then how soon, then which of the best moves to play. Whenever its
//! time runs out it has a move in hand: the best one proved, or else the likeliest not refuted.

use parlour_rules::Chance;

use super::board::{Board, COLS, columns, mirrored};
use super::deepening::Deepening;
use super::score::{self, Score};
use super::solver::{self, Solver};
use crate::search::budget::Budget;
use crate::search::{Move, Value};

/// The search that says in which order to try the moves gets this much, at most.
const RANKING_NODES: u64 = 4_000;
const RANKING_PERCENT: u32 = 25;
/// From this estimate on it looks for a win before it makes sure of a draw.
const HOPEFUL: Value = 3_000;
/// Drawing moves are equal if their estimates are this close. The others set fewer problems.
const EQUAL_DRAWS: Value = 2_500;
/// A loss is obvious unless it is so many moves later than the earliest that any can be.
const OBVIOUS_MOVES: Score = 5;
/// The moves of a long defence that it gives up to leave fewer winning replies.
const SPARE_MOVES: Score = 2;

struct Candidate {
    col: Move,
    next: Board,
    estimate: Value,
    /// The bounds of the mover's score after it.
    low: Score,
    high: Score,
}

/// The choice of one move. Its steps give nothing if the budget runs out.
pub struct Deliberation<'a> {
    board: Board,
    /// The likeliest first.
    candidates: Vec<Candidate>,
    solver: &'a mut Solver<'static>,
    pub budget: Budget,
}

impl<'a> Deliberation<'a> {
    /// The game must not be over.
    pub fn new(
        board: &Board,
        search: &mut Deepening,
        solver: &'a mut Solver<'static>,
        budget: Budget,
    ) -> Deliberation<'a> {
        let mut ranking = search.begin(board, EQUAL_DRAWS);
        let mut stage = budget.until(RANKING_PERCENT).at_most(RANKING_NODES);
        search.deepen(board, &mut ranking, u8::MAX, &mut stage);
        let most = solver::known(board).unwrap_or(Score::MAX);
        let candidate = |(col, estimate)| {
            let next = board.dropped(col);
            let (low, high) = solver::known(&next).map_or(score::range(&next), |it| (it, it));
            Candidate { col, next, estimate, low: -high, high: most.min(-low) }
        };
        let mut candidates: Vec<_> = ranking.moves.into_iter().map(candidate).collect();
        if is_symmetric(board) {
            candidates.retain(|candidate| usize::from(candidate.col) <= COLS / 2);
        }
        solver.move_on();
        Deliberation { board: *board, candidates, solver, budget }
    }

    pub fn choice(mut self, chance: &mut dyn Chance) -> Move {
        let settled = self.settle_result().and_then(|()| self.settle_distance());
        let col = settled.and_then(|()| self.among_the_best(chance));
        let col = col.unwrap_or_else(|| self.candidates[self.in_hand()].col);
        if is_symmetric(&self.board) && chance.percent(50) { COLS as Move - 1 - col } else { col }
    }

    /// After this the move in hand gives no value away.
    pub fn settle_result(&mut self) -> Option<()> {
        // This costs little, and keeps a short budget from ending on a move that loses soon.
        let soon = score::range(&self.board).0 + 3;
        for at in 0..self.candidates.len() {
            self.reaches(at, soon.min(0))?;
        }
        let is_hopeful = self.candidates[0].estimate >= HOPEFUL || self.is_known_win();
        for goal in if is_hopeful { [1, 0] } else { [0, 1] } {
            self.first_to_reach(goal, 0..self.candidates.len())?;
        }
        Some(())
    }

    /// After this the move in hand is a quickest win or a longest defence.
    pub fn settle_distance(&mut self) -> Option<()> {
        let known = solver::known(&self.board);
        loop {
            let (low, high) = self.bounds();
            let rivals = self.candidates.iter().filter(|candidate| candidate.high >= low).count();
            if low >= high || low > 0 && rivals == 1 {
                return Some(());
            }
            let goal = known.unwrap_or(1.clamp(low + 1, high));
            // Estimates say who wins but not how soon, so the solver's own order serves better.
            let cols = solver::order::TRAINED.moves(&self.board, goal);
            let place = |col| self.candidates.iter().position(|candidate| candidate.col == col);
            let winner = (low > 0).then(|| self.in_hand());
            let order: Vec<_> =
                winner.into_iter().chain(cols.into_iter().filter_map(place)).collect();
            self.first_to_reach(goal, order)?;
        }
    }

    fn among_the_best(&mut self, chance: &mut dyn Chance) -> Option<Move> {
        let (score, _) = self.bounds();
        let mut order: Vec<_> = (0..self.candidates.len()).collect();
        chance.shuffle(&mut order);
        if score < 0 {
            return Some(self.hardest_to_beat(score, &order));
        }
        let least = self.candidates[self.in_hand()].estimate - EQUAL_DRAWS;
        for at in order {
            if (score > 0 || self.candidates[at].estimate >= least) && self.reaches(at, score)? {
                return Some(self.candidates[at].col);
            }
        }
        None
    }

    /// Of the long defences, the one after which the fewest replies win. The longer, if two tie.
    fn hardest_to_beat(&mut self, longest: Score, order: &[usize]) -> Move {
        let obvious = score::range(&self.board).0 + OBVIOUS_MOVES;
        let shortest = (longest - SPARE_MOVES).max(obvious).min(longest);
        let (mut hardest, mut least_share) = (self.in_hand(), usize::MAX);
        let mut untried = order.to_vec();
        let mut try_each = || {
            for goal in (shortest..=longest).rev() {
                for at in std::mem::take(&mut untried) {
                    if !self.reaches(at, goal)? {
                        untried.push(at);
                    } else if let share = self.share_of_winning_replies(at, least_share)?
                        && share < least_share
                    {
                        (hardest, least_share) = (at, share);
                    }
                }
            }
            Some(())
        };
        try_each();
        self.candidates[hardest].col
    }

    /// In percent of the replies that do not lose at once, so that a forced block is no problem.
    /// It stops counting at `enough`.
    fn share_of_winning_replies(&mut self, at: usize, enough: usize) -> Option<usize> {
        let next = self.candidates[at].next;
        if score::plain(&next).is_some() {
            return Some(100);
        }
        let (replies, mut winning) = (next.safe_landings().count_ones() as usize, 0);
        for col in columns(next.safe_landings()) {
            if 100 * winning / replies < enough {
                let bound = self.solver.bound(&next.dropped(col), 0, &mut self.budget)?;
                winning += usize::from(bound < 0);
            }
        }
        Some(100 * winning / replies)
    }

    /// Tries candidates until one is known to reach the goal.
    fn first_to_reach(
        &mut self,
        goal: Score,
        order: impl IntoIterator<Item = usize>,
    ) -> Option<()> {
        for at in order {
            self.deduce_from_the_book();
            if self.bounds().0 >= goal || self.reaches(at, goal)? {
                break;
            }
        }
        Some(())
    }

    /// Some move keeps the book's score, so the last that could needs no proof.
    fn deduce_from_the_book(&mut self) {
        let Some(known) = solver::known(&self.board) else { return };
        let mut hopefuls = self.candidates.iter_mut().filter(|candidate| candidate.high >= known);
        if let (Some(last), None) = (hopefuls.next(), hopefuls.next()) {
            last.low = known;
        }
    }

    fn reaches(&mut self, at: usize, goal: Score) -> Option<bool> {
        let candidate = &mut self.candidates[at];
        if candidate.low < goal && goal <= candidate.high {
            match -self.solver.bound(&candidate.next, 1 - goal, &mut self.budget)? {
                found if found >= goal => candidate.low = found,
                found => candidate.high = found,
            }
        }
        Some(candidate.low >= goal)
    }

    /// A proven win, or a proven draw unless the book knows better. Failing that, the likeliest
    /// move that may still do as well as any.
    fn in_hand(&self) -> usize {
        let (low, high) = self.bounds();
        let hope = high.min(Score::from(self.is_known_win()));
        let will_do = |it: &Candidate| if low >= hope { it.low == low } else { it.high >= hope };
        self.candidates.iter().position(will_do).unwrap_or(0)
    }

    /// Of the position's score.
    fn bounds(&self) -> (Score, Score) {
        let widen =
            |(low, high): (Score, Score), it: &Candidate| (low.max(it.low), high.max(it.high));
        self.candidates.iter().fold((Score::MIN, Score::MIN), widen)
    }

    fn is_known_win(&self) -> bool {
        solver::known(&self.board).is_some_and(|score| score > 0)
    }
}

fn is_symmetric(board: &Board) -> bool {
    mirrored(board.key()) == board.key()
}
