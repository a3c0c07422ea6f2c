//! What a stone on a vacant cell would make along all four lines together.

use super::lines::Axis;
use super::shape::Shape;
use super::weights::{self, Weights};

const SHAPE_BITS: u16 = 4;
const SHAPE_MASK: u16 = (1 << SHAPE_BITS) - 1;

/// One side's four shapes on a cell. By default all are dead.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    pub fn with(self, axis: Axis, shape: Shape) -> Self {
        let shift = axis as u16 * SHAPE_BITS;
        Self(self.0 & !(SHAPE_MASK << shift) | (shape as u16) << shift)
    }

    pub fn shape(self, axis: Axis) -> Shape {
        Shape::ALL[usize::from(self.0 >> (axis as u16 * SHAPE_BITS) & SHAPE_MASK)]
    }
}

/// How hard a move presses the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// An open three.
    Three,
    DoubleThree,
    Four,
    /// A four that also prepares another four.
    LinkedFour,
    /// A four and an open three.
    FourThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    fn of(best: Shape, second: Shape) -> Self {
        use Shape::{ClosedThree, Five, Four, OpenFour, OpenThree, WideThree};
        match (best, second) {
            (Five, _) => Self::Five,
            (OpenFour, _) | (Four, Four) => Self::OpenFour,
            (Four, OpenThree | WideThree) => Self::FourThree,
            (Four, ClosedThree) => Self::LinkedFour,
            (Four, _) => Self::Four,
            (_, OpenThree | WideThree) => Self::DoubleThree,
            (OpenThree | WideThree, _) => Self::Three,
            _ => Self::None,
        }
    }
}

/// What a pattern means to the search. Each field is described with its weights.
#[derive(Clone, Copy, Default)]
pub struct Appraisal {
    pub threat: Threat,
    pub worth_to_mover: i16,
    pub worth_to_waiter: i16,
    pub urge_to_make: i16,
    pub urge_to_block: i16,
}

impl Appraisal {
    fn of(mut shapes: [Shape; 4]) -> Self {
        shapes.sort_unstable();
        let [a, b, c, d] = shapes.map(|shape| shape as usize);
        let pairs = [(b, a), (c, a), (c, b), (d, a), (d, b), (d, c)];
        let total = |weights: &Weights| pairs.iter().map(|&(high, low)| weights[high][low]).sum();
        match Threat::of(shapes[3], shapes[2]) {
            // The search never weighs a five: it plays or blocks it.
            threat @ Threat::Five => Self { threat, ..Self::default() },
            threat => Self {
                threat,
                worth_to_mover: total(&weights::WORTH_TO_MOVER),
                worth_to_waiter: total(&weights::WORTH_TO_WAITER),
                urge_to_make: total(&weights::URGE_TO_MAKE),
                urge_to_block: total(&weights::URGE_TO_BLOCK),
            },
        }
    }
}

/// The appraisal of every pattern.
pub struct Appraisals(Vec<Appraisal>);

impl Appraisals {
    pub fn new() -> Self {
        let mut patterns = vec![Pattern::default()];
        for axis in Axis::ALL {
            let variations = |pattern: Pattern| Shape::ALL.map(|shape| pattern.with(axis, shape));
            patterns = patterns.into_iter().flat_map(variations).collect();
        }
        let mut table = vec![Appraisal::default(); 1 << u16::BITS];
        for pattern in patterns {
            table[usize::from(pattern.0)] = Appraisal::of(Axis::ALL.map(|axis| pattern.shape(axis)));
        }
        Self(table)
    }

    pub fn of(&self, pattern: Pattern) -> &Appraisal {
        &self.0[usize::from(pattern.0)]
    }
}
