//! Fits the model to recorded games: its network to their scores and results, its urges to their best moves.

use std::array::from_fn;

use lianliankan::internals::rules::five_snake::training::{FEATURES, Lesson, Model, SCORE_PER_LOGIT, UNITS};
use lianliankan::internals::rules::five_snake::{Board, Point};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::optimiser::minimise;
use super::record::Record;
use crate::openings::{mover, play};

/// Each feature for the mover, then each for the waiter.
const INPUTS: usize = 2 * FEATURES;
/// How much of a position's worth comes from the game's result, and not from the search.
const RESULT_SHARE: f32 = 0.25;
/// Below this the mover is lost, and its best move means little.
const HOPELESS_SCORE: i32 = -1_000;
const NETWORK_STEPS: usize = 100_000;
const URGE_STEPS: usize = 6_000;

/// How often each input occurs in a position, and the mover's chance of winning it.
struct Judgement {
    counts: [f32; INPUTS],
    chance: f32,
}

/// The inputs of each sensible move, and which of them the search chose.
struct Choice {
    is_threatened: bool,
    moves: Vec<Box<[u8]>>,
    best: usize,
}

pub fn model(records: &[Record]) -> Model {
    let (mut judgements, mut choices) = (Vec::new(), Vec::new());
    records.iter().for_each(|record| study(record, &mut judgements, &mut choices));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);

    let scales = standardise(&mut judgements);
    let mut weights: Vec<f32> = (0..(INPUTS + 2) * UNITS + 1).map(|_| random.random_range(-0.1..0.1)).collect();
    minimise(&mut weights, &judgements, NETWORK_STEPS, &mut random, descend_judgement);
    let (rows, tempo) = weights.as_chunks::<UNITS>();
    let row = |input: usize| rows[input].map(|weight| weight / scales[input].spread);
    let offset = |unit: usize| (0..INPUTS).map(|input| row(input)[unit] * scales[input].mean).sum::<f32>();

    let mut urges = vec![0.0; 2 * INPUTS];
    minimise(&mut urges, &choices, URGE_STEPS, &mut random, descend_choice);
    let urge = |situation, role, feature| rounded(urges[situation * INPUTS + role * FEATURES + feature]);

    Model {
        inputs: (0..FEATURES).map(|feature| from_fn(|role| row(role * FEATURES + feature).map(rounded))).collect(),
        biases: from_fn(|unit| rounded(rows[INPUTS][unit] - offset(unit))),
        outputs: rows[INPUTS + 1].map(rounded),
        tempo: rounded(tempo[0]),
        urges: (0..FEATURES)
            .map(|feature| from_fn(|situation| from_fn(|role| urge(situation, role, feature))))
            .collect(),
    }
}

fn study(record: &Record, judgements: &mut Vec<Judgement>, choices: &mut Vec<Choice>) {
    let mut board = Board::default();
    record.opening.iter().for_each(|&point| play(&mut board, point));
    let last_slip = record.moves.iter().rposition(|step| step.played != step.best);
    for (index, step) in record.moves.iter().enumerate() {
        if let Some(lesson) = Lesson::new(&board, mover(&board)) {
            let mut chance = sigmoid(step.score as f32 / SCORE_PER_LOGIT);
            // A result says nothing about the positions before a slip.
            if last_slip.is_none_or(|slip| slip < index) {
                let result = if record.is_won { ((record.moves.len() - index) % 2) as f32 } else { 0.5 };
                chance += RESULT_SHARE * (result - chance);
            }
            judgements.push(Judgement::new(&lesson, chance));
            choices.extend(Choice::new(&lesson, step.best).filter(|_| step.score > HOPELESS_SCORE));
        }
        play(&mut board, step.played);
    }
}

impl Judgement {
    fn new(lesson: &Lesson, chance: f32) -> Self {
        let mut counts = [0.0; INPUTS];
        lesson.vacancies.iter().flat_map(|vacancy| inputs(&vacancy.features)).for_each(|input| counts[input] += 1.0);
        Self { counts, chance }
    }
}

impl Choice {
    fn new(lesson: &Lesson, best: Point) -> Option<Self> {
        let sensible = || lesson.vacancies.iter().filter(|vacancy| vacancy.is_sensible);
        let moves = sensible().map(|vacancy| inputs(&vacancy.features).map(|input| input as u8).collect()).collect();
        let best = sensible().position(|vacancy| vacancy.point == best)?;
        Some(Self { is_threatened: lesson.is_threatened, moves, best })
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
fn standardise(judgements: &mut [Judgement]) -> [Scale; INPUTS] {
    from_fn(|input| {
        let moment = |power| {
            let sum: f64 = judgements.iter().map(|judgement| f64::from(judgement.counts[input]).powi(power)).sum();
            (sum / judgements.len() as f64) as f32
        };
        let mean = moment(1);
        let spread = (moment(2) - mean * mean).max(0.0).sqrt() + 0.5;
        judgements.iter_mut().for_each(|judgement| judgement.counts[input] = (judgement.counts[input] - mean) / spread);
        Scale { mean, spread }
    })
}

/// The weights are a row for each input, a row of biases, a row of outputs, and the tempo.
fn descend_judgement(weights: &[f32], judgement: &Judgement, gradient: &mut [f32]) -> f32 {
    let ((rows, tempo), (row_slopes, tempo_slope)) = (weights.as_chunks::<UNITS>(), gradient.as_chunks_mut::<UNITS>());
    let (mut hidden, outputs) = (rows[INPUTS], rows[INPUTS + 1]);
    judgement.counts.iter().zip(rows).for_each(|(&count, row)| add_scaled(&mut hidden, row, count));
    let hidden = hidden.map(|sum| sum.max(0.0));
    let logit = tempo[0] + hidden.iter().zip(outputs).map(|(signal, output)| signal * output).sum::<f32>();

    let error = sigmoid(logit) - judgement.chance;
    let blame = from_fn(|unit| if hidden[unit] > 0.0 { outputs[unit] } else { 0.0 });
    for (count, slopes) in judgement.counts.iter().zip(&mut *row_slopes) {
        add_scaled(slopes, &blame, error * count);
    }
    add_scaled(&mut row_slopes[INPUTS], &blame, error);
    add_scaled(&mut row_slopes[INPUTS + 1], &hidden, error);
    tempo_slope[0] += error;
    logit.exp().ln_1p() - judgement.chance * logit
}

/// The weights are one for each input at leisure, then one for each under threat.
fn descend_choice(weights: &[f32], choice: &Choice, gradient: &mut [f32]) -> f32 {
    let place = |input: &u8| usize::from(choice.is_threatened) * INPUTS + usize::from(*input);
    let logits = choice.moves.iter().map(|inputs| inputs.iter().map(|input| weights[place(input)]).sum());
    let odds: Vec<f32> = logits.map(f32::exp).collect();
    let total: f32 = odds.iter().sum();
    for (index, inputs) in choice.moves.iter().enumerate() {
        let error = odds[index] / total - f32::from(index == choice.best);
        inputs.iter().for_each(|input| gradient[place(input)] += error);
    }
    (total / odds[choice.best]).ln()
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
