//! Ultimate on bitboards. Bit `3 * row + col` is a place in a three by three, small or large,
//! and move `9 * board + place` marks one.

use crate::search::{Move, bits};

pub const ALL: u16 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set of marks, the places that would complete a line, taken or not.
static COMPLETIONS: [u16; 512] = {
    let mut table = [0; 512];
    let mut at = 0;
    while at < 512 * LINES.len() {
        let (marks, line) = (at / LINES.len(), LINES[at % LINES.len()]);
        let missing = line & !(marks as u16);
        table[marks] |= match missing.count_ones() {
            0 => line,
            1 => missing,
            _ => 0,
        };
        at += 1;
    }
    table
};

/// For each set of places, a bit for each line that lies within it.
static WITHIN: [u8; 512] = {
    let mut table = [0; 512];
    let mut at = 0;
    while at < 512 * LINES.len() {
        let (places, line) = (at / LINES.len(), at % LINES.len());
        table[places] |= ((LINES[line] & !(places as u16) == 0) as u8) << line;
        at += 1;
    }
    table
};

pub fn lines_within(places: u16) -> u8 {
    WITHIN[usize::from(places & ALL)]
}

pub fn completions(marks: u16) -> u16 {
    COMPLETIONS[usize::from(marks & ALL)]
}

pub fn has_line(marks: u16) -> bool {
    lines_within(marks) != 0
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Side {
    pub marks: [u16; 9],
    pub won: u16,
    /// The open small boards that one more mark would win.
    pub threatened: u16,
    /// The open small boards that still have room for its line.
    pub winnable: u16,
}

impl Side {
    /// Whether a line of small boards is still possible.
    pub fn has_hope(&self) -> bool {
        has_line(self.won | self.winnable)
    }
}

/// What the side to move thinks of a draw. The game is drawish, so to beat a weaker player one has to
/// keep it alive.
#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    Even,
    Pressing,
    /// The opponent presses.
    Holding,
}

/// A position as the side to move sees it.
#[derive(Clone, Copy, PartialEq)]
pub struct Board {
    pub mine: Side,
    pub theirs: Side,
    pub open: u16,
    pub playable: u16,
    pub stance: Stance,
}

impl Board {
    pub fn new(mine: [u16; 9], theirs: [u16; 9], playable: u16) -> Board {
        let side = |marks| Side { marks, ..Side::default() };
        let (mine, theirs) = (side(mine), side(theirs));
        let mut board = Board { mine, theirs, open: ALL, playable, stance: Stance::Even };
        (0..9).for_each(|small| board.review(small));
        board.playable &= board.open;
        board
    }

    pub fn free(&self, small: usize) -> u16 {
        ALL & !(self.mine.marks[small] | self.theirs.marks[small])
    }

    /// The same marks with the other side to move.
    pub fn passed(&self) -> Board {
        let stance = match self.stance {
            Stance::Even => Stance::Even,
            Stance::Pressing => Stance::Holding,
            Stance::Holding => Stance::Pressing,
        };
        Board { mine: self.theirs, theirs: self.mine, stance, ..*self }
    }

    #[inline(always)]
    pub fn marked(&self, step: Move) -> Board {
        let (small, place) = (usize::from(step / 9), 1 << (step % 9));
        let mut next = self.passed();
        next.theirs.marks[small] |= place;
        next.review(small);
        next.playable = if next.open & place != 0 { place } else { next.open };
        next
    }

    pub fn is_lost(&self) -> bool {
        has_line(self.theirs.won)
    }

    pub fn can_win_now(&self) -> bool {
        completions(self.mine.won) & self.mine.threatened & self.playable != 0
    }

    pub fn moves_in(&self, small: usize) -> impl Iterator<Item = Move> + use<> {
        bits(self.free(small)).map(move |place| (9 * small + place) as Move)
    }

    #[inline(always)]
    fn review(&mut self, small: usize) {
        let free = self.free(small);
        let is_open =
            free != 0 && !has_line(self.mine.marks[small]) && !has_line(self.theirs.marks[small]);
        self.open &= !(u16::from(!is_open) << small);
        for side in [&mut self.mine, &mut self.theirs] {
            let threatens = is_open && completions(side.marks[small]) & free != 0;
            let has_room = is_open && has_line(side.marks[small] | free);
            side.winnable = side.winnable & !(1 << small) | u16::from(has_room) << small;
            side.won |= u16::from(has_line(side.marks[small])) << small;
            side.threatened = side.threatened & !(1 << small) | u16::from(threatens) << small;
        }
    }
}
