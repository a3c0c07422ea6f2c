//! Mixes any number of channels to stereo, with the shares of ITU-R BS.775.

use std::f32::consts::FRAC_1_SQRT_2;

use symphonia::core::audio::{Channels, Position};

const LEFT: [f32; 2] = [1.0, 0.0];
const RIGHT: [f32; 2] = [0.0, 1.0];
const CENTRE: [f32; 2] = [FRAC_1_SQRT_2; 2];
const BASS: [f32; 2] = [0.0; 2];
const BACK_LEFT: [f32; 2] = [FRAC_1_SQRT_2, 0.0];
const BACK_RIGHT: [f32; 2] = [0.0, FRAC_1_SQRT_2];
const BACK_CENTRE: [f32; 2] = [0.5; 2];

/// Mixes interleaved channels that are in the order of a WAV file.
pub fn to_stereo(channels: &Channels, samples: Vec<f32>) -> Vec<f32> {
    let count = channels.count().max(1);
    match channels {
        _ if count == 2 => samples,
        // A file that does not place its channels is reported as having the first so many positions.
        Channels::Positioned(positions) if count > 2 && Position::from_count(count as u32) != Some(*positions) => {
            mix(&positions.iter().map(share_of).collect::<Vec<_>>(), &samples)
        }
        _ => mix(&usual_shares(count), &samples),
    }
}

/// Mixes interleaved channels that are in the order of section 4.3.9 of the Vorbis specification.
pub fn vorbis_to_stereo(count: usize, samples: &[f32]) -> Vec<f32> {
    let shares = match count {
        3 => vec![LEFT, CENTRE, RIGHT],
        5 => vec![LEFT, CENTRE, RIGHT, BACK_LEFT, BACK_RIGHT],
        6 => vec![LEFT, CENTRE, RIGHT, BACK_LEFT, BACK_RIGHT, BASS],
        7 => vec![LEFT, CENTRE, RIGHT, BACK_LEFT, BACK_RIGHT, BACK_CENTRE, BASS],
        8 => vec![LEFT, CENTRE, RIGHT, BACK_LEFT, BACK_RIGHT, BACK_LEFT, BACK_RIGHT, BASS],
        _ => usual_shares(count),
    };
    mix(&shares, samples)
}

/// Mixes each frame by the channels' shares, scaled so that the mix cannot clip even with every channel at full scale.
fn mix(shares: &[[f32; 2]], samples: &[f32]) -> Vec<f32> {
    let [left_total, right_total] = [0, 1].map(|side| shares.iter().map(|share| share[side]).sum::<f32>());
    let total = left_total.max(right_total);
    let mut stereo = Vec::with_capacity(samples.len() / shares.len() * 2);
    for frame in samples.chunks_exact(shares.len()) {
        for side in [0, 1] {
            stereo.push(frame.iter().zip(shares).map(|(sample, share)| sample * (share[side] / total)).sum());
        }
    }
    stereo
}

/// How much of each channel goes to the left and to the right, in the usual layout for so many channels.
fn usual_shares(count: usize) -> Vec<[f32; 2]> {
    match count {
        3 => vec![LEFT, RIGHT, CENTRE],
        4 => vec![LEFT, RIGHT, BACK_LEFT, BACK_RIGHT],
        5 => vec![LEFT, RIGHT, CENTRE, BACK_LEFT, BACK_RIGHT],
        6 => vec![LEFT, RIGHT, CENTRE, BASS, BACK_LEFT, BACK_RIGHT],
        7 => vec![LEFT, RIGHT, CENTRE, BASS, BACK_CENTRE, BACK_LEFT, BACK_RIGHT],
        8 => vec![LEFT, RIGHT, CENTRE, BASS, BACK_LEFT, BACK_RIGHT, BACK_LEFT, BACK_RIGHT],
        _ => vec![CENTRE; count.max(1)],
    }
}

fn share_of(position: Position) -> [f32; 2] {
    match position {
        Position::FRONT_LEFT | Position::FRONT_LEFT_CENTER | Position::FRONT_LEFT_WIDE => LEFT,
        Position::FRONT_RIGHT | Position::FRONT_RIGHT_CENTER | Position::FRONT_RIGHT_WIDE => RIGHT,
        Position::FRONT_CENTER => CENTRE,
        Position::LFE1 | Position::LFE2 => BASS,
        Position::REAR_LEFT | Position::SIDE_LEFT | Position::TOP_FRONT_LEFT | Position::TOP_REAR_LEFT => BACK_LEFT,
        Position::REAR_RIGHT | Position::SIDE_RIGHT | Position::TOP_FRONT_RIGHT | Position::TOP_REAR_RIGHT => {
            BACK_RIGHT
        }
        _ => BACK_CENTRE,
    }
}
