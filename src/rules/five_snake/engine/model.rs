//! The numbers that were learnt from games, and the small network that judges a position with them.
//!
//! Its features are pairs of shapes: a vacant cell has six for each side, one for each two of its lines.

use serde::{Deserialize, Serialize};

use super::shape::Shape;

/// The units of the network's one hidden layer.
pub const UNITS: usize = 16;
/// The score of a position whose odds are e to 1.
pub const SCORE_PER_LOGIT: f32 = 200.0;
/// A unit's input of 1, in the whole numbers that positions add up.
const INPUT_SCALE: f32 = 1024.0;

/// Something for the side to move, then for the side that waits.
pub type ByRole<T> = [T; 2];
/// What reaches each hidden unit. Sums wrap, so even one that overflows can be taken back exactly.
pub type Inputs = [i16; UNITS];

/// The contents of `model.json`, which the `gomoku` benchmark's `fit` command writes.
#[derive(Serialize, Deserialize)]
pub struct Model {
    /// What each feature adds to each hidden unit.
    pub inputs: Vec<ByRole<[f32; UNITS]>>,
    pub biases: [f32; UNITS],
    /// What each hidden unit adds to the logit of the mover's winning.
    pub outputs: [f32; UNITS],
    pub tempo: f32,
    /// What each feature adds to the logit of playing on its cell: at leisure, then against an open three.
    pub urges: Vec<[ByRole<f32>; 2]>,
}

impl Model {
    pub(super) fn built_in() -> Self {
        serde_json::from_str(include_str!("model.json")).expect("model.json holds a model")
    }

    pub(super) fn inputs_of(&self, features: &[usize], role: usize) -> Inputs {
        std::array::from_fn(|unit| {
            let sum: f32 = features.iter().map(|&feature| self.inputs[feature][role][unit]).sum();
            (sum * INPUT_SCALE).round() as i16
        })
    }

    pub(super) fn urge_of(&self, features: &[usize], situation: usize, role: usize) -> f32 {
        features.iter().map(|&feature| self.urges[feature][situation][role]).sum::<f32>().exp()
    }

    /// The mover's score, from the totals of both sides' cells.
    pub(super) fn judge(&self, mover: &Inputs, waiter: &Inputs) -> f32 {
        let signals: [f32; UNITS] = std::array::from_fn(|unit| {
            let input = f32::from(mover[unit].wrapping_add(waiter[unit])) / INPUT_SCALE + self.biases[unit];
            input.max(0.0) * self.outputs[unit]
        });
        (signals.iter().sum::<f32>() + self.tempo) * SCORE_PER_LOGIT
    }
}

/// The features of one side's shapes on a cell. A five is none: the search plays or blocks it unweighed.
pub fn features(shapes: [Shape; 4]) -> impl Iterator<Item = usize> {
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].into_iter();
    pairs
        .map(move |(one, other)| (shapes[one].min(shapes[other]), shapes[one].max(shapes[other])))
        .filter(|&(_, high)| high != Shape::Dead && high != Shape::Five)
        .map(|(low, high)| high as usize * (high as usize + 1) / 2 + low as usize)
}
