//! Fits the model to recorded games: the network to their scores and results, and the move logits to their best moves.

use std::array::from_fn;

use lianliankan_core::rules::five_snake::training::{FEATURES, Model, QuietPosition, SCORE_PER_LOGIT, UNITS};
use lianliankan_core::rules::five_snake::{Board, Point};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::optimiser::minimise;
use super::record::Record;
use crate::openings::{mover, play};

/// The inputs are each feature for the side to move, then each for the side that waits.
const INPUTS: usize = 2 * FEATURES;
/// How much of a position's worth comes from the game's result, and not from the search.
const RESULT_SHARE: f32 = 0.25;
/// Below this score the mover is lost, and its best move means little.
const HOPELESS_SCORE: i32 = -1_000;
const NETWORK_STEPS: usize = 100_000;
const MOVE_LOGIT_STEPS: usize = 6_000;

/// How often each input occurs in a position, and the mover's chance of winning it.
struct ValueSample {
    counts: [f32; INPUTS],
    chance: f32,
}

/// The inputs of each sensible move, and which of them the search chose.
struct MoveSample {
    is_threatened: bool,
    moves: Vec<Box<[u8]>>,
    best: usize,
}

pub fn model(records: &[Record]) -> Model {
    let mut value_samples = Vec::new();
    let mut move_samples = Vec::new();
    for record in records {
        collect_samples(record, &mut value_samples, &mut move_samples);
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);

    let scales = standardise(&mut value_samples);
    let mut weights: Vec<f32> = (0..(INPUTS + 2) * UNITS + 1).map(|_| random.random_range(-0.1..0.1)).collect();
    minimise(&mut weights, &value_samples, NETWORK_STEPS, &mut random, add_value_gradient);
    let (rows, tempo) = weights.as_chunks::<UNITS>();
    let row = |input: usize| rows[input].map(|weight| weight / scales[input].spread);
    let offset = |unit: usize| (0..INPUTS).map(|input| row(input)[unit] * scales[input].mean).sum::<f32>();

    let mut move_logits = vec![0.0; 2 * INPUTS];
    minimise(&mut move_logits, &move_samples, MOVE_LOGIT_STEPS, &mut random, add_move_gradient);
    let move_logit = |situation, role, feature| rounded(move_logits[situation * INPUTS + role * FEATURES + feature]);

    Model {
        inputs: (0..FEATURES).map(|feature| from_fn(|role| row(role * FEATURES + feature).map(rounded))).collect(),
        biases: from_fn(|unit| rounded(rows[INPUTS][unit] - offset(unit))),
        outputs: rows[INPUTS + 1].map(rounded),
        tempo: rounded(tempo[0]),
        move_logits: (0..FEATURES)
            .map(|feature| from_fn(|situation| from_fn(|role| move_logit(situation, role, feature))))
            .collect(),
    }
}

/// Replays a game, and adds the training samples of its quiet positions.
fn collect_samples(record: &Record, value_samples: &mut Vec<ValueSample>, move_samples: &mut Vec<MoveSample>) {
    let mut board = Board::default();
    for &point in &record.opening {
        play(&mut board, point);
    }
    let last_mistake = record.moves.iter().rposition(|step| step.played != step.best);
    for (index, step) in record.moves.iter().enumerate() {
        if let Some(position) = QuietPosition::new(&board, mover(&board)) {
            let mut chance = sigmoid(step.score as f32 / SCORE_PER_LOGIT);
            // A game's result says nothing about the positions before a deliberate mistake.
            if last_mistake.is_none_or(|mistake| mistake < index) {
                let result = if record.is_won { ((record.moves.len() - index) % 2) as f32 } else { 0.5 };
                chance += RESULT_SHARE * (result - chance);
            }
            value_samples.push(ValueSample::new(&position, chance));
            if step.score > HOPELESS_SCORE
                && let Some(sample) = MoveSample::new(&position, step.best)
            {
                move_samples.push(sample);
            }
        }
        play(&mut board, step.played);
    }
}

impl ValueSample {
    fn new(position: &QuietPosition, chance: f32) -> Self {
        let mut counts = [0.0; INPUTS];
        for input in position.vacancies.iter().flat_map(|vacancy| inputs(&vacancy.features)) {
            counts[input] += 1.0;
        }
        Self { counts, chance }
    }
}

impl MoveSample {
    fn new(position: &QuietPosition, best: Point) -> Option<Self> {
        let sensible = || position.vacancies.iter().filter(|vacancy| vacancy.is_sensible);
        let moves = sensible().map(|vacancy| inputs(&vacancy.features).map(|input| input as u8).collect()).collect();
        let best = sensible().position(|vacancy| vacancy.point == best)?;
        Some(Self { is_threatened: position.is_threatened, moves, best })
    }
}

fn inputs([mover, waiter]: &[Vec<usize>; 2]) -> impl Iterator<Item = usize> {
    mover.iter().copied().chain(waiter.iter().map(|feature| FEATURES + feature))
}

struct Scale {
    mean: f32,
    spread: f32,
}

/// Brings all counts to one scale, since some are in the hundreds and others nearly always zero.
fn standardise(value_samples: &mut [ValueSample]) -> [Scale; INPUTS] {
    from_fn(|input| {
        let moment = |power| {
            let sum: f64 = value_samples.iter().map(|sample| f64::from(sample.counts[input]).powi(power)).sum();
            (sum / value_samples.len() as f64) as f32
        };
        let mean = moment(1);
        let spread = (moment(2) - mean * mean).max(0.0).sqrt() + 0.5;
        for sample in value_samples.iter_mut() {
            sample.counts[input] = (sample.counts[input] - mean) / spread;
        }
        Scale { mean, spread }
    })
}

/// Adds one sample's gradient for the network, and returns its loss.
///
/// The weights are a row for each input, a row of biases, a row of outputs, and the tempo.
fn add_value_gradient(weights: &[f32], sample: &ValueSample, gradient: &mut [f32]) -> f32 {
    let (rows, tempo) = weights.as_chunks::<UNITS>();
    let (row_slopes, tempo_slope) = gradient.as_chunks_mut::<UNITS>();
    let mut hidden = rows[INPUTS];
    let outputs = rows[INPUTS + 1];
    for (&count, row) in sample.counts.iter().zip(rows) {
        add_scaled(&mut hidden, row, count);
    }
    let hidden = hidden.map(|sum| sum.max(0.0));
    let logit = tempo[0] + hidden.iter().zip(outputs).map(|(signal, output)| signal * output).sum::<f32>();

    let error = sigmoid(logit) - sample.chance;
    let hidden_slopes = from_fn(|unit| if hidden[unit] > 0.0 { outputs[unit] } else { 0.0 });
    for (count, slopes) in sample.counts.iter().zip(&mut *row_slopes) {
        add_scaled(slopes, &hidden_slopes, error * count);
    }
    add_scaled(&mut row_slopes[INPUTS], &hidden_slopes, error);
    add_scaled(&mut row_slopes[INPUTS + 1], &hidden, error);
    tempo_slope[0] += error;
    logit.exp().ln_1p() - sample.chance * logit
}

/// Adds one sample's gradient for the move logits, and returns its loss.
///
/// The weights are one for each input with no threat, then one for each input against an open three.
fn add_move_gradient(weights: &[f32], sample: &MoveSample, gradient: &mut [f32]) -> f32 {
    let place = |input: &u8| usize::from(sample.is_threatened) * INPUTS + usize::from(*input);
    let logits = sample.moves.iter().map(|inputs| inputs.iter().map(|input| weights[place(input)]).sum());
    let odds: Vec<f32> = logits.map(f32::exp).collect();
    let total: f32 = odds.iter().sum();
    for (index, inputs) in sample.moves.iter().enumerate() {
        let error = odds[index] / total - f32::from(index == sample.best);
        for input in inputs {
            gradient[place(input)] += error;
        }
    }
    (total / odds[sample.best]).ln()
}

fn add_scaled(sums: &mut [f32; UNITS], row: &[f32; UNITS], scale: f32) {
    *sums = from_fn(|unit| sums[unit] + row[unit] * scale);
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn rounded(weight: f32) -> f32 {
    (weight * 1e5).round() / 1e5
}
