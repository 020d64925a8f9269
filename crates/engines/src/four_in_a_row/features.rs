//! What the search and the network see of a position. A change here needs a new network.

use super::board::{Board, COLS, STRIDE, columns};
use crate::search::{Move, Searchable, Value, WON, bits};

pub const WIDTH: usize = 64;

const PLANES: usize = 5;
const PLANE: usize = COLS * STRIDE;

impl Searchable for Board {
    const FEATURES: usize = 2 * PLANES * PLANE;

    fn proof(&self) -> Option<Value> {
        // The margin lets a tree count the moves to the end without falling below `WON`.
        let soon = WON + 50 + Value::from(self.empty_cells());
        if self.empty_cells() == 0 {
            Some(0)
        } else if self.wins() != 0 {
            Some(soon)
        } else if self.safe_landings() == 0 {
            Some(1 - soon)
        } else {
            (self.ceiling() < 0).then_some(-WON - 50)
        }
    }

    /// Leaves out the moves that miss a win in one or allow one, where there are others.
    fn each_move(&self, visit: impl FnMut(Move)) {
        let blocks = self.landings() & self.their_threats;
        let choices = [self.wins(), self.safe_landings(), blocks, self.landings()];
        columns(choices.into_iter().find(|&cells| cells != 0).unwrap_or(0)).for_each(visit);
    }

    fn after(&self, col: Move) -> Board {
        self.dropped(col)
    }

    /// Each seat has weights of its own: threats in odd rows serve the first, even ones the second.
    #[inline(always)]
    fn each_feature(&self, mut visit: impl FnMut(usize)) {
        let planes: [u64; PLANES] =
            [self.mine, self.theirs, self.my_threats, self.their_threats, self.landings()];
        let seat = usize::from(self.discs % 2);
        for (plane, cells) in planes.into_iter().enumerate() {
            for cell in bits(cells) {
                visit((seat * PLANES + plane) * PLANE + cell);
            }
        }
    }
}
