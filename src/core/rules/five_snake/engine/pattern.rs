//! What a stone on a vacant cell would make along all four lines together.

use std::collections::HashMap;

use super::lines::Axis;
use super::model::{ByRole, Inputs, Model, features};
use super::shape::Shape;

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

    pub fn shapes(self) -> [Shape; 4] {
        Axis::ALL.map(|axis| self.shape(axis))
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

/// What the model and the tactics make of a pattern.
pub struct PatternValue {
    /// The pattern's part in the evaluation of a position.
    pub inputs: ByRole<Inputs>,
    /// The pattern's factor in the odds of playing on its cell: first with no threat, then against an open three.
    pub move_odds: [ByRole<f32>; 2],
    pub threat: Threat,
}

impl PatternValue {
    fn of(sorted_shapes: [Shape; 4], model: &Model) -> Self {
        let features: Vec<_> = features(sorted_shapes).collect();
        Self {
            inputs: [0, 1].map(|role| model.inputs_of(&features, role)),
            move_odds: [0, 1].map(|situation| [0, 1].map(|role| model.move_odds_of(&features, situation, role))),
            threat: Threat::of(sorted_shapes[3], sorted_shapes[2]),
        }
    }
}

/// The value of every pattern. Patterns with the same shapes share one value, which keeps the values in the cache.
pub struct PatternValues {
    /// Each pattern's index in `distinct`.
    indices: Box<[u16; 1 << u16::BITS]>,
    distinct: Vec<PatternValue>,
}

impl PatternValues {
    pub fn new(model: &Model) -> Self {
        let mut patterns = vec![Pattern::default()];
        for axis in Axis::ALL {
            let variations = |pattern: Pattern| Shape::ALL.map(|shape| pattern.with(axis, shape));
            patterns = patterns.into_iter().flat_map(variations).collect();
        }
        let mut indices = Box::new([0; _]);
        let mut distinct = Vec::new();
        let mut seen = HashMap::new();
        for pattern in patterns {
            let mut shapes = pattern.shapes();
            shapes.sort_unstable();
            indices[usize::from(pattern.0)] = *seen.entry(shapes).or_insert_with(|| {
                distinct.push(PatternValue::of(shapes, model));
                distinct.len() as u16 - 1
            });
        }
        Self { indices, distinct }
    }

    pub fn of(&self, pattern: Pattern) -> &PatternValue {
        &self.distinct[usize::from(self.indices[usize::from(pattern.0)])]
    }
}
