//! What a stone on a cell would make along all four lines together.

use super::shape::Shape;

/// The four shapes of one colour at one cell, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pattern(pub u16);

/// What a stone would threaten. "Plus" means with a closed three or an open two besides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// Or a lone three, which is left to the network.
    #[default]
    None,
    DoubleThree,
    Four,
    FourPlus,
    FourThree,
    /// Or two closed fours, which win as surely.
    OpenFour,
    Five,
}

pub const THREATS: usize = Threat::Five as usize + 1;

impl Pattern {
    pub fn of(shapes: [Shape; 4]) -> Pattern {
        (0..4).fold(Pattern(0), |pattern, direction| pattern.with(direction, shapes[direction]))
    }

    pub fn with(self, direction: usize, shape: Shape) -> Pattern {
        Pattern(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    pub fn shape(self, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }

    fn shapes(self) -> [Shape; 4] {
        [0, 1, 2, 3].map(|direction| self.shape(direction))
    }

    pub fn threat(self) -> Threat {
        let mut shapes = self.shapes();
        shapes.sort_unstable();
        let [.., second, best] = shapes;
        match best {
            Shape::Five => Threat::Five,
            Shape::OpenFour => Threat::OpenFour,
            Shape::ClosedFour if second == Shape::ClosedFour => Threat::OpenFour,
            Shape::ClosedFour if second.is_open_three() => Threat::FourThree,
            Shape::ClosedFour if second >= Shape::OpenTwo => Threat::FourPlus,
            Shape::ClosedFour => Threat::Four,
            _ if second.is_open_three() => Threat::DoubleThree,
            _ => Threat::None,
        }
    }
}
