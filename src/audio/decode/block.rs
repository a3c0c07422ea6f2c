//! What every decoder gives: stretches of stereo, each at its own rate.

use std::f32::consts::FRAC_1_SQRT_2;

use rodio::SampleRate;

use crate::events::MusicFault;

/// They end at the first fault.
pub type Blocks = Box<dyn Iterator<Item = Result<Block, MusicFault>>>;

pub struct Block {
    pub rate: SampleRate,
    /// Left and right in turn.
    pub samples: Vec<f32>,
}

/// What a recording says of itself. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    pub title: String,
    pub artist: String,
}

impl Block {
    pub fn mixed_down(rate: SampleRate, channels: usize, samples: Vec<f32>) -> Block {
        if channels == 2 {
            return Block { rate, samples };
        }
        let shares = stereo_shares(channels.max(1));
        let total: f32 = shares.iter().map(|[left, _]| left).sum();
        let side = |frame: &[f32], side: usize| -> f32 {
            frame.iter().zip(&shares).map(|(sample, share)| sample / total * share[side]).sum()
        };
        let frames = samples.chunks_exact(shares.len());
        Block { rate, samples: frames.flat_map(|frame| [side(frame, 0), side(frame, 1)]).collect() }
    }
}

/// How much of each channel goes to the left and to the right, in the usual order of channels.
fn stereo_shares(channels: usize) -> Vec<[f32; 2]> {
    const LEFT: [f32; 2] = [1.0, 0.0];
    const RIGHT: [f32; 2] = [0.0, 1.0];
    const CENTRE: [f32; 2] = [FRAC_1_SQRT_2; 2];
    const BASS: [f32; 2] = [0.0; 2];
    const BACK_LEFT: [f32; 2] = [FRAC_1_SQRT_2, 0.0];
    const BACK_RIGHT: [f32; 2] = [0.0, FRAC_1_SQRT_2];
    match channels {
        3 => vec![LEFT, RIGHT, CENTRE],
        4 => vec![LEFT, RIGHT, BACK_LEFT, BACK_RIGHT],
        5 => vec![LEFT, RIGHT, CENTRE, BACK_LEFT, BACK_RIGHT],
        6 => vec![LEFT, RIGHT, CENTRE, BASS, BACK_LEFT, BACK_RIGHT],
        8 => vec![LEFT, RIGHT, CENTRE, BASS, BACK_LEFT, BACK_RIGHT, LEFT, RIGHT],
        _ => vec![CENTRE; channels],
    }
}
