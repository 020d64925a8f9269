//! What a stone on a cell would make along one line.

/// From worthless to winning. A stone more turns each open shape into the next open one, and each
/// closed shape into the next closed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No five fits through the cell.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// Two cells at most make it an open three.
    OpenTwo,
    /// Three cells do.
    WideTwo,
    /// Four or more do.
    WidestTwo,
    ClosedThree,
    /// One cell makes it an open four.
    OpenThree,
    /// Two or more do.
    WideThree,
    /// One cell makes it a five.
    ClosedFour,
    /// Two do, so it cannot be blocked.
    OpenFour,
    Five,
}

use Shape::*;

impl Shape {
    #[rustfmt::skip]
    pub const ALL: [Shape; 13] = [
        Dead, ClosedOne, OpenOne, ClosedTwo, OpenTwo, WideTwo, WidestTwo, ClosedThree, OpenThree,
        WideThree, ClosedFour, OpenFour, Five,
    ];

    pub fn is_open_three(self) -> bool {
        matches!(self, OpenThree | WideThree)
    }
}

/// How far a cell looks each way. The fifth cell tells a five from a longer line.
pub const REACH: usize = 5;

/// One side of a cell as one colour sees it: a bit for each cell up to the first that is blocked,
/// nearest lowest and set for its own stones, and then a closing 1.
type Ray = u8;

/// Looks up the shapes of both colours from a line of two bits a cell: 0 for a free cell, 1 and 2
/// for the colours, 3 beyond the edge. Going by way of rays keeps it all within 8 KiB.
pub struct Shapes {
    before: [[Ray; 2]; 1024],
    after: [[Ray; 2]; 1024],
    shapes: [[Shape; 64]; 64],
}

impl Shapes {
    pub fn new(exact: bool) -> Shapes {
        let rays = |bits: usize, order: [usize; REACH]| {
            [1, 2].map(|own| {
                let cells = order.iter().map(|place| bits >> (2 * place) & 3);
                let open = cells.take_while(|&cell| cell == 0 || cell == own);
                let (length, stones) = open
                    .fold((0, 0), |(at, ray), cell| (at + 1, ray | u8::from(cell == own) << at));
                stones | 1 << length
            })
        };
        let mut shapes = [[Dead; 64]; 64];
        // A stone more gives a higher ray, so going down finds those shapes ready.
        for before in (1..64).rev() {
            for after in (1..64).rev() {
                shapes[before][after] = classify(before, after, exact, &shapes);
            }
        }
        Shapes {
            before: std::array::from_fn(|bits| rays(bits, [4, 3, 2, 1, 0])),
            after: std::array::from_fn(|bits| rays(bits, [0, 1, 2, 3, 4])),
            shapes,
        }
    }

    /// The shapes at the cell that is [`REACH`] cells up from the low end of `line`.
    pub fn at(&self, line: u64) -> [Shape; 2] {
        let before = self.before[line as usize & 1023];
        let after = self.after[(line >> (2 * REACH + 2)) as usize & 1023];
        let shape =
            |side: usize| self.shapes[before[side] as usize & 63][after[side] as usize & 63];
        [shape(0), shape(1)]
    }
}

fn classify(before: usize, after: usize, exact: bool, known: &[[Shape; 64]; 64]) -> Shape {
    let run = |ray: usize| ray.trailing_ones().min(ray.ilog2());
    match 1 + run(before) + run(after) {
        5 => return Five,
        6.. => return if exact { Dead } else { Five },
        _ => {}
    }
    let grown = |ray: usize| {
        (0..ray.ilog2().min(4)).map(move |at| ray | 1 << at).filter(move |&more| more != ray)
    };
    let next = grown(before).map(|before| known[before][after]);
    let next = next.chain(grown(after).map(|after| known[before][after]));
    let count = |wanted: fn(Shape) -> bool| next.clone().filter(|&shape| wanted(shape)).count();
    match next.clone().max().unwrap_or(Dead) {
        Five if count(|shape| shape == Five) > 1 => OpenFour,
        Five => ClosedFour,
        OpenFour if count(|shape| shape == OpenFour) > 1 => WideThree,
        OpenFour => OpenThree,
        ClosedFour => ClosedThree,
        OpenThree | WideThree => match count(Shape::is_open_three) {
            ..=2 => OpenTwo,
            3 => WideTwo,
            _ => WidestTwo,
        },
        ClosedThree => ClosedTwo,
        OpenTwo | WideTwo | WidestTwo => OpenOne,
        ClosedTwo => ClosedOne,
        Dead | ClosedOne | OpenOne => Dead,
    }
}
