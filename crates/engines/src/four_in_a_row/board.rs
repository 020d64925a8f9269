//! Four in a row on bitboards. Bit `7 * col + height` is a cell. The spare bit on top of each
//! column keeps lines from wrapping round.

use crate::search::Move;

pub const COLS: usize = 7;
pub const ROWS: usize = 6;
pub const STRIDE: usize = ROWS + 1;
pub const CENTRE_FIRST: [Move; COLS] = [3, 2, 4, 1, 5, 0, 6];

pub const BOTTOM: u64 = ((1 << (COLS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
pub const CELLS: u64 = BOTTOM * 0b11_1111;
/// The first, third and fifth rows from the bottom.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;

pub const UP: usize = 1;
pub const ACROSS: usize = STRIDE;
pub const DIRECTIONS: [usize; 4] = [UP, ACROSS, ACROSS - UP, ACROSS + UP];

/// A position as the side to move sees it.
#[derive(Clone, Copy, Default)]
pub struct Board {
    pub mine: u64,
    pub theirs: u64,
    /// The empty cells that would complete a line, whether or not a disc can land there yet.
    pub my_threats: u64,
    pub their_threats: u64,
    pub discs: u8,
}

impl Board {
    pub fn new(mine: u64, theirs: u64) -> Board {
        let empty = CELLS & !(mine | theirs);
        let [my_threats, their_threats] = [mine, theirs].map(|discs| completions(discs) & empty);
        Board { mine, theirs, my_threats, their_threats, discs: (mine | theirs).count_ones() as u8 }
    }

    pub fn empty_cells(&self) -> u8 {
        (COLS * ROWS) as u8 - self.discs
    }

    /// 49 bits that differ for every position: the mover's discs, under a bit that caps each column.
    pub fn key(&self) -> u64 {
        self.mine | ((self.mine | self.theirs) + BOTTOM)
    }

    /// The key that it shares with its mirror image.
    pub fn unhanded_key(&self) -> u64 {
        self.key().min(mirrored(self.key()))
    }

    /// Its place in a table of 2^`bits` entries.
    pub fn slot(&self, bits: u32) -> usize {
        (self.key().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
    }

    /// The cells where a disc can land.
    pub fn landings(&self) -> u64 {
        ((self.mine | self.theirs) + BOTTOM) & CELLS
    }

    pub fn wins(&self) -> u64 {
        self.my_threats & self.landings()
    }

    /// The landings after which the opponent cannot win at once.
    pub fn safe_landings(&self) -> u64 {
        let urgent = self.their_threats & self.landings();
        let landings = match urgent {
            0 => self.landings(),
            _ if urgent.is_power_of_two() => urgent,
            _ => 0,
        };
        landings & !(self.their_threats >> UP)
    }

    #[inline]
    pub fn dropped(&self, col: Move) -> Board {
        let cell = self.landings() & column(col);
        let theirs = self.mine | cell;
        Board {
            mine: self.theirs,
            theirs,
            my_threats: self.their_threats & !cell,
            their_threats: completions(theirs) & CELLS & !(theirs | self.theirs),
            discs: self.discs + 1,
        }
    }

    /// The best that the mover can hope for, from −1 (a loss) to 1, by the parity of the rows.
    ///
    /// The second player can always answer on top of the first's disc, or else at the foot of
    /// another column of odd height. That takes every even cell that is not yet a landing.
    pub fn ceiling(&self) -> i8 {
        let empty = CELLS & !(self.mine | self.theirs);
        let claimed = if self.discs & 1 == 0 { empty & !ODD_ROWS & !self.landings() } else { 0 };
        if has_line(self.mine | empty & !claimed) {
            1
        } else {
            -i8::from(has_line(self.theirs | claimed))
        }
    }
}

pub fn column(col: Move) -> u64 {
    0b11_1111 << (STRIDE * usize::from(col))
}

/// The columns that hold any of `cells`, from the centre outwards.
pub fn columns(cells: u64) -> impl Iterator<Item = Move> {
    CENTRE_FIRST.into_iter().filter(move |&col| cells & column(col) != 0)
}

pub fn mirrored(cells: u64) -> u64 {
    let moved = |col| (cells >> (STRIDE * col) & 0x7f) << (STRIDE * (COLS - 1 - col));
    (0..COLS).fold(0, |all, col| all | moved(col))
}

pub fn has_line(discs: u64) -> bool {
    let starts = |step: usize| {
        let pairs = discs & discs >> step;
        pairs & pairs >> (2 * step)
    };
    DIRECTIONS.into_iter().fold(0, |all, step| all | starts(step)) != 0
}

#[inline]
fn completions(discs: u64) -> u64 {
    let upright = discs << UP & discs << (2 * UP) & discs << (3 * UP);
    DIRECTIONS[1..].iter().fold(upright, |all, &step| all | completions_along(discs, step))
}

#[inline]
pub fn completions_along(discs: u64, step: usize) -> u64 {
    let two_before = discs << step & discs << (2 * step);
    let two_after = discs >> step & discs >> (2 * step);
    two_before & (discs << (3 * step) | discs >> step)
        | two_after & (discs >> (3 * step) | discs << step)
}
