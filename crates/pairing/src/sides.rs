//! Who moves first. Sides alternate within a pairing, so only its first match is counted.

use crate::{Meeting, Record, Seed};

/// The most by which first moves may outnumber second moves, or the other way round.
const WIDEST_GAP: i32 = 2;

/// Every entrant's sides so far.
pub(crate) struct Sides(Vec<History>);

#[derive(Clone, Copy, Default)]
struct History {
    /// First moves less second moves.
    gap: i32,
    /// How often in a row they have had their latest side: above 0 for the first move.
    run: i32,
}

/// What a choice of sides costs two entrants. The lower the better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Strain {
    /// Those whose gap grows too wide, or who get one side three times running.
    pub breaches: u64,
    /// 2 for each whose gap widens, and otherwise 1 for each who repeats their side.
    pub wishes: u64,
}

impl History {
    /// `side` is 1 for the first move, and -1 for the second.
    fn after(self, side: i32) -> History {
        let run = if self.run * side > 0 { self.run + side } else { side };
        History { gap: self.gap + side, run }
    }

    fn strain(self, side: i32) -> Strain {
        let next = self.after(side);
        let is_breach = next.gap * side > WIDEST_GAP || next.run.abs() > 2;
        let wishes = match self.gap * side {
            1.. => 2,
            0 => u64::from(self.run * side > 0),
            _ => 0,
        };
        Strain { breaches: is_breach.into(), wishes }
    }
}

impl Sides {
    pub fn of(record: &Record) -> Sides {
        let mut histories = vec![History::default(); record.entrants];
        for [first, second] in record.meetings().filter_map(Meeting::pair) {
            histories[first] = histories[first].after(1);
            histories[second] = histories[second].after(-1);
        }
        Sides(histories)
    }

    /// The two with the first mover first. They keep their order if it makes no difference.
    pub fn order(&self, [one, other]: [Seed; 2]) -> [Seed; 2] {
        let is_better = self.strain([other, one]) < self.strain([one, other]);
        if is_better { [other, one] } else { [one, other] }
    }

    pub fn strain(&self, [first, second]: [Seed; 2]) -> Strain {
        let (one, other) = (self.0[first].strain(1), self.0[second].strain(-1));
        Strain { breaches: one.breaches + other.breaches, wishes: one.wishes + other.wishes }
    }
}
