//! The numbers that were learnt from games, and the small network that judges a position with them.
//!
//! Its features are pairs of shapes: a vacant cell has six for each side, one for each two of its lines.

use serde::{Deserialize, Serialize};

use super::shape::Shape;

/// The number of units in the network's one hidden layer.
pub const UNITS: usize = 16;
/// The score of a position whose odds are e to 1.
pub const SCORE_PER_LOGIT: f32 = 200.0;
/// Positions add up the units' inputs as whole numbers, in which this number stands for 1.
const INPUT_SCALE: f32 = 1024.0;

/// One value for the side to move (the mover), then one for the side that waits (the waiter).
pub type ByRole<T> = [T; 2];
/// The input of each hidden unit. Sums wrap, so even one that overflows can be taken back exactly.
pub type Inputs = [i16; UNITS];

/// The contents of `model.json`, which the `gomoku` benchmark's `fit` command writes.
#[derive(Serialize, Deserialize)]
pub struct Model {
    /// What each feature adds to each hidden unit.
    pub inputs: Vec<ByRole<[f32; UNITS]>>,
    pub biases: [f32; UNITS],
    /// What each hidden unit adds to the logit of the mover's winning.
    pub outputs: [f32; UNITS],
    /// The bias of the output, which is what having the move is worth.
    pub tempo: f32,
    /// What each feature adds to the logit of playing on its cell: first with no threat, then against an open three.
    #[serde(rename = "urges")]
    pub move_logits: Vec<[ByRole<f32>; 2]>,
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

    /// The factor that these features give to the odds of a move. `situation` is 1 against an open three, and otherwise
    /// 0.
    pub(super) fn move_odds_of(&self, features: &[usize], situation: usize, role: usize) -> f32 {
        features.iter().map(|&feature| self.move_logits[feature][situation][role]).sum::<f32>().exp()
    }

    /// The mover's score, from the totals of both sides' cells.
    pub(super) fn evaluate(&self, mover: &Inputs, waiter: &Inputs) -> f32 {
        let signals: [f32; UNITS] = std::array::from_fn(|unit| {
            let input = f32::from(mover[unit].wrapping_add(waiter[unit])) / INPUT_SCALE + self.biases[unit];
            input.max(0.0) * self.outputs[unit]
        });
        (signals.iter().sum::<f32>() + self.tempo) * SCORE_PER_LOGIT
    }
}

/// The features of one side's shapes on a cell. A five gives none, because the search plays or blocks it without asking
/// the model.
pub fn features(shapes: [Shape; 4]) -> impl Iterator<Item = usize> {
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].into_iter();
    pairs
        .map(move |(one, other)| (shapes[one].min(shapes[other]), shapes[one].max(shapes[other])))
        .filter(|&(_, high)| high != Shape::Dead && high != Shape::Five)
        .map(|(low, high)| high as usize * (high as usize + 1) / 2 + low as usize)
}
