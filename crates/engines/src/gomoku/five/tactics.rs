//! What follows from the threats on the board, without a search.

use super::board::{Board, Side};
use super::pattern::Threat;
use super::points::{Point, Points};

impl Board<'_> {
    pub fn has(&self, side: Side, threat: Threat) -> bool {
        self.count(side, threat) > 0
    }

    /// The cell where the opponent is about to make five.
    pub fn forced_block(&self) -> Option<Point> {
        let them = 1 - self.mover();
        if !self.has(them, Threat::Five) {
            return None;
        }
        self.fours(them).iter().find(|&at| self.threat(at, them) == Threat::Five)
    }

    /// Whether the opponent is about to make an open four.
    pub fn is_threatened(&self) -> bool {
        self.has(1 - self.mover(), Threat::OpenFour)
    }

    /// A move by which the mover is sure to win, as its threat and the plies until the five.
    pub fn sure_win(&self) -> Option<(Threat, i32)> {
        let (us, them) = (self.mover(), 1 - self.mover());
        if self.has(us, Threat::Five) {
            Some((Threat::Five, 1))
        } else if self.has(them, Threat::Five) {
            None
        } else if self.has(us, Threat::OpenFour) {
            Some((Threat::OpenFour, 3))
        } else {
            // Only a four could gain the time to stop these.
            let mut doubles = [Threat::FourThree, Threat::DoubleThree].into_iter();
            let double = doubles.find(|&threat| self.has(us, threat))?;
            self.fours(them).is_empty().then_some((double, 5))
        }
    }

    /// Every move that leaves the opponent no open four to make.
    pub fn defences(&self) -> Points {
        let them = 1 - self.mover();
        let mut defences = self.free();
        for at in self.fours(them).iter().filter(|&at| self.threat(at, them) == Threat::OpenFour) {
            let mut ends = self.completions(at, them);
            // Taking one end helps only if that leaves a single other.
            let stops = match [ends.next(), ends.next(), ends.next()] {
                [Some(one), Some(other), None] => [at, one, other],
                _ => [at; 3],
            };
            defences = defences & stops.into_iter().collect();
        }
        defences
    }

    /// The moves worth a look. Under a threat, all others lose.
    pub fn candidates(&self) -> Points {
        if let Some(block) = self.forced_block() {
            [block].into_iter().collect()
        } else if self.is_threatened() {
            self.defences() | self.fours(self.mover())
        } else if self.near().is_empty() {
            self.free()
        } else {
            self.near()
        }
    }
}
