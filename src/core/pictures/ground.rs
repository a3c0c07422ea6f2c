//! Finds the ground of a sprite sheet: the colour, or the transparency, that lies between its faces.

use std::collections::BTreeMap;
use std::ops::Range;

use image::{Rgba, RgbaImage};

use super::pixels::{difference, premultiplied};

/// Colours that differ by no more than this count as one, which allows for a JPEG's noise.
const COLOUR_TOLERANCE: u8 = 28;
const CLEAR: Rgba<u8> = Rgba([0; 4]);
/// Lines that are ruled between the cells are no thicker than this, in pixels.
const MAX_RULE_THICKNESS: usize = 6;

/// Which of a picture's lines of pixels are meant.
#[derive(Clone, Copy)]
pub enum Lines {
    Columns,
    Rows,
}

impl Lines {
    pub const BOTH: [Lines; 2] = [Lines::Columns, Lines::Rows];

    pub fn count(self, image: &RgbaImage) -> usize {
        match self {
            Lines::Columns => image.width() as usize,
            Lines::Rows => image.height() as usize,
        }
    }

    /// The coordinates of each pixel in one line.
    fn points(self, image: &RgbaImage, line: usize) -> impl ExactSizeIterator<Item = (u32, u32)> + use<> {
        let length = match self {
            Lines::Columns => image.height(),
            Lines::Rows => image.width(),
        };
        (0..length).map(move |along| match self {
            Lines::Columns => (line as u32, along),
            Lines::Rows => (along, line as u32),
        })
    }

    /// Pixels spread along one line. A few hundred tell as much about a long line as all would.
    pub fn samples(self, image: &RgbaImage, line: usize) -> Vec<Rgba<u8>> {
        let points = self.points(image, line);
        let step = points.len().div_ceil(700);
        points.step_by(step).map(|point| image[point]).collect()
    }
}

pub fn distance(first: Rgba<u8>, second: Rgba<u8>) -> u8 {
    difference(premultiplied(first).0, premultiplied(second).0)
}

pub fn is_same_colour(first: Rgba<u8>, second: Rgba<u8>) -> bool {
    distance(first, second) <= COLOUR_TOLERANCE
}

/// Returns the ground, if the faces do not fill the whole sheet. Lines ruled between the cells are painted over with it.
pub fn find_ground_and_erase_rules(image: &mut RgbaImage) -> Option<Rgba<u8>> {
    let plain_lines = Lines::BOTH
        .map(|lines| Vec::from_iter((0..lines.count(image)).map(|line| plain_colour(lines.samples(image, line)))));
    let clear_pixels = image.pixels().filter(|&&pixel| is_same_colour(pixel, CLEAR)).count();
    let ground = if clear_pixels > image.pixels().len() / 100 { CLEAR } else { gutter_colour(&plain_lines)? };

    let rules = plain_lines.map(|colours| {
        let mut rules = runs(&colours, |colour| colour.is_some_and(|colour| !is_same_colour(colour, ground)));
        rules.retain(|rule| rule.len() <= MAX_RULE_THICKNESS);
        rules
    });
    // In a single row of faces, a plain line in only one direction is just a part of a face.
    if rules.iter().all(|rules| !rules.is_empty()) {
        for (lines, rules) in Lines::BOTH.into_iter().zip(rules) {
            for line in rules.into_iter().flatten() {
                for point in lines.points(image, line) {
                    image[point] = ground;
                }
            }
        }
    }
    Some(ground)
}

/// The ranges of neighbouring items that pass the test.
pub fn runs<T: Copy>(items: &[T], passes: impl Fn(T) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for index in (0..items.len()).filter(|&index| passes(items[index])) {
        match runs.last_mut() {
            Some(run) if run.end == index => run.end += 1,
            _ => runs.push(index..index + 1),
        }
    }
    runs
}

/// The colour of a line that has only one, apart from the rules that cross it.
fn plain_colour(mut line: Vec<Rgba<u8>>) -> Option<Rgba<u8>> {
    let middle = line.len() / 2;
    let (_, &mut median, _) = line.select_nth_unstable_by_key(middle, |pixel| premultiplied(*pixel).0);
    let others = line.iter().filter(|&&pixel| !is_same_colour(pixel, median)).count();
    (others <= line.len() / 16).then_some(median)
}

/// The commonest colour of plain lines, if it lies between the faces and is not merely a plain face in a single row.
fn gutter_colour(plain_lines: &[Vec<Option<Rgba<u8>>>; 2]) -> Option<Rgba<u8>> {
    let mut counts = BTreeMap::new();
    for colour in plain_lines.iter().flatten().flatten() {
        *counts.entry(colour.0).or_insert(0) += 1;
    }
    let (commonest, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    let is_gutter = |colour: Option<Rgba<u8>>| colour.is_some_and(|colour| is_same_colour(colour, Rgba(commonest)));
    let gutters = plain_lines.each_ref().map(|colours| runs(colours, is_gutter));
    let runs_both_ways = gutters.iter().all(|gutters| !gutters.is_empty());
    let divides_a_row = gutters
        .iter()
        .zip(plain_lines)
        .any(|(gutters, lines)| gutters.len() >= 2 && 2 * gutters.iter().map(Range::len).sum::<usize>() < lines.len());
    (runs_both_ways || divides_a_row).then_some(Rgba(commonest))
}
