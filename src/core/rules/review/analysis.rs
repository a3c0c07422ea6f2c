//! Finds the losing move of each stretch of a board's timeline.

use super::loss::{Loss, Proof};
use super::stretch::Stretch;
use crate::rules::board::Board;
use crate::rules::tile_game::{Move, Outlook, Timeline};

/// The most positions that the solver visits for one verdict, in each pass over the stretches. The early passes keep one
/// hard stretch from holding up the others.
const NODES_IN_EACH_PASS: [u64; 3] = [16_000, 4_000_000, u64::MAX - 1];

/// What has been proved so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The outlook of each position, from the dealt board on.
    pub outlooks: Vec<Outlook>,
    /// The losses, the last first.
    pub losses: Vec<Loss>,
}

impl Findings {
    pub fn is_complete(&self) -> bool {
        !self.outlooks.is_empty() && self.undecided_count() == 0
    }

    pub fn undecided_count(&self) -> usize {
        self.outlooks.iter().filter(|&&outlook| outlook == Outlook::Unsure).count()
    }

    /// Whether further search can change nothing about the last loss, or about there being none.
    pub fn is_conclusive(&self) -> bool {
        let Some(last) = self.losses.first() else { return self.is_complete() };
        last.is_proved() && !self.outlooks[last.move_number..].contains(&Outlook::Unsure)
    }
}

/// Analyses a board until every position is decided, or `should_stop` says so. `report` gets the findings on the way.
pub fn analyse(timeline: &Timeline, should_stop: &dyn Fn() -> bool, report: &dyn Fn(&Findings)) -> Findings {
    let boards = timeline.positions();
    let mut stretches = stretches_of(timeline);
    let mut findings = Findings { outlooks: vec![Outlook::Unsure; boards.len()], losses: Vec::new() };
    for most_nodes in NODES_IN_EACH_PASS {
        for index in (0..stretches.len()).rev() {
            let undecided = stretches[index].undecided.clone();
            stretches[index].narrow(&boards, timeline.shift, most_nodes, should_stop);
            if stretches[index].undecided != undecided {
                findings = findings_of(&stretches, timeline, &boards, &findings);
                report(&findings);
            }
        }
    }
    findings
}

/// Splits the positions at each move that is not a match, because such a move can revive a lost board.
fn stretches_of(timeline: &Timeline) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    let mut first = 0;
    for (index, timed) in timeline.moves.iter().enumerate() {
        if !matches!(timed.made, Move::Match(_)) {
            stretches.push(Stretch::new(first..index + 1));
            first = index + 1;
        }
    }
    stretches.push(Stretch::new(first..timeline.moves.len() + 1));
    stretches
}

fn findings_of(stretches: &[Stretch], timeline: &Timeline, boards: &[Board], earlier: &Findings) -> Findings {
    let outlooks: Vec<Outlook> = stretches
        .iter()
        .flat_map(|stretch| stretch.positions.clone().map(|position| stretch.outlook(position)))
        .collect();
    let mut losses = Vec::new();
    for move_number in stretches.iter().rev().filter_map(Stretch::first_lost) {
        if let Some(proved) = earlier.losses.iter().find(|loss| loss.move_number == move_number && loss.is_proved()) {
            losses.push(proved.clone());
            continue;
        }
        let Some(before) = move_number.checked_sub(1) else {
            losses.push(Loss { move_number, proof: None });
            continue;
        };
        match outlooks[before] {
            // A bomb that fails to revive a board has not lost it.
            Outlook::Lost => {}
            Outlook::Unsure => losses.push(Loss { move_number, proof: None }),
            Outlook::Winnable => {
                let stretch = stretches.iter().find(|stretch| stretch.positions.contains(&before));
                let proof = stretch.and_then(|stretch| stretch.solution.clone()).map(|solution| {
                    let played = timeline.moves[before].made.pair();
                    Proof::new(&boards[before], played, &boards[move_number], solution, timeline.shift)
                });
                losses.push(Loss { move_number, proof });
            }
        }
    }
    Findings { outlooks, losses }
}
