//! These helpers measure how clean a tone is, by subtracting its one frequency and looking at what is left.

use std::f64::consts::TAU;

use crate::capture::Frame;

/// A tone is clean if its `false_db` is below this many decibels.
pub const CLEAN: f64 = -80.0;

#[derive(Debug)]
pub struct Tone {
    pub amplitude: f64,
    /// This level is the largest sample that is left, in decibels relative to the tone. A single click or gap counts in
    /// full, and silence gives 0 dB.
    pub false_db: f64,
}

/// Fits a tone of any level and phase to the mean of left and right, by least squares.
pub fn measure_tone(frames: &[Frame], hertz: f64, rate: u32) -> Tone {
    let points: Vec<_> = frames
        .iter()
        .enumerate()
        .map(|(index, [left, right])| {
            let (sine, cosine) = (TAU * hertz * index as f64 / f64::from(rate)).sin_cos();
            [f64::from(left + right) / 2.0, sine, cosine]
        })
        .collect();
    let product = |a: usize, b: usize| -> f64 { points.iter().map(|point| point[a] * point[b]).sum() };
    let determinant = product(1, 1) * product(2, 2) - product(1, 2).powi(2);
    let of_sine = (product(0, 1) * product(2, 2) - product(0, 2) * product(1, 2)) / determinant;
    let of_cosine = (product(0, 2) * product(1, 1) - product(0, 1) * product(1, 2)) / determinant;

    let amplitude = of_sine.hypot(of_cosine);
    let errors = points.iter().map(|[sample, sine, cosine]| (sample - of_sine * sine - of_cosine * cosine).abs());
    let false_db = if amplitude > 0.0 { decibels(errors.fold(0.0, f64::max) / amplitude) } else { 0.0 };
    Tone { amplitude, false_db }
}

pub fn decibels(ratio: f64) -> f64 {
    20.0 * ratio.log10()
}
