//! Stochastic gradient descent with Adam's step sizes.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

const BATCH_SIZE: usize = 256;
const FIRST_LEARNING_RATE: f32 = 0.005;
/// Weight decay keeps the weights of rare features small.
const DECAY: f32 = 3e-5;

/// Lowers a loss over `steps` random batches. `add_gradient` adds one sample's gradient, and gives its loss.
pub fn minimise<S>(
    weights: &mut [f32],
    samples: &[S],
    steps: usize,
    random: &mut Xoshiro256PlusPlus,
    add_gradient: impl Fn(&[f32], &S, &mut [f32]) -> f32,
) {
    let mut moments = vec![(0.0, 0.0); weights.len()];
    for step in 0..steps {
        let mut gradient = vec![0.0; weights.len()];
        for _ in 0..BATCH_SIZE {
            add_gradient(weights, &samples[random.random_range(0..samples.len())], &mut gradient);
        }
        let rate = FIRST_LEARNING_RATE * (1.0 - step as f32 / steps as f32);
        for ((weight, sum), (mean, square)) in weights.iter_mut().zip(gradient).zip(&mut moments) {
            let slope = sum / BATCH_SIZE as f32 + DECAY * *weight;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight -= rate * *mean / (f32::sqrt(*square) + 1e-8);
        }
    }
    let mut unused = vec![0.0; weights.len()];
    let loss: f64 = samples.iter().map(|sample| f64::from(add_gradient(weights, sample, &mut unused))).sum();
    eprintln!("{} samples, mean loss {:.4}", samples.len(), loss / samples.len() as f64);
}
