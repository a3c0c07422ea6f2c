//! Guesses how many columns and rows a sprite sheet has, and finds where to cut it into any number of them.
//!
//! Each direction is judged by itself. Faces are told apart by the gaps between them or, where they touch, by edges
//! or narrow places that come at even distances.

use std::cmp::Reverse;
use std::ops::Range;

use image::{Rgba, RgbaImage};

use super::ground::{Lines, distance, is_same_colour, runs};

/// A sheet has at most this many columns, and as many rows.
pub const MAX_GRID_SIDE: u32 = 64;
/// No guess makes cells smaller than this, in pixels.
const MIN_GUESSED_CELL: usize = 8;
/// A cut may move this share of a cell from its even place, to fall into a gap.
const CUT_REACH: f32 = 0.12;
/// A line with no more than this share of the fullest line's content is a gap, so that a face may graze its neighbour.
const GAP: f32 = 0.06;
/// A line with no more than this share is a narrow place.
const NARROW: f32 = 0.4;
/// The noise that a JPEG has beside faces that fill their cells stays below this share.
const NOISE: f32 = 0.8;
/// Cells that are longer than this many times their breadth are suspected of holding several faces.
const LONGEST_USUAL_SHAPE: f32 = 1.7;
/// A step in colour counts as a full edge from this size on.
const FULL_EDGE: u8 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridSize {
    pub columns: u32,
    pub rows: u32,
}

/// What is known of each line of pixels in one direction.
pub struct Axis {
    /// The share of each line that is not ground.
    content: Vec<f32>,
    /// How much of each line differs from the line before it, as a share of the fullest line's content.
    edges: Vec<f32>,
    /// From the first line with content to the last.
    occupied: Range<usize>,
    /// The most content of any line.
    fullest: f32,
}

/// Cells of one size, side by side.
#[derive(Clone, Copy)]
struct Spacing {
    start: f32,
    pitch: f32,
    cells: usize,
}

impl Spacing {
    fn across(start: f32, end: f32, cells: usize) -> Spacing {
        Spacing { start, pitch: (end - start) / cells as f32, cells }
    }

    fn boundary(&self, index: usize) -> usize {
        (self.start + index as f32 * self.pitch).round().max(0.0) as usize
    }

    fn inner_boundaries(&self) -> impl Iterator<Item = usize> {
        (1..self.cells).map(|index| self.boundary(index))
    }

    fn lines(&self, share: f32) -> usize {
        (self.pitch * share).round().max(1.0) as usize
    }
}

pub fn guess_grid(columns: &Axis, rows: &Axis) -> GridSize {
    let (across, down) = (columns.guess(), rows.guess());
    GridSize { columns: columns.cells_beside(across, down), rows: rows.cells_beside(down, across) }
}

impl Axis {
    pub fn new(image: &RgbaImage, lines: Lines, ground: Option<Rgba<u8>>) -> Axis {
        let mut content = Vec::new();
        let mut edges = Vec::new();
        let mut previous = lines.samples(image, 0);
        for line in 0..lines.count(image) {
            let pixels = lines.samples(image, line);
            let filled = pixels.iter().filter(|&&pixel| !ground.is_some_and(|ground| is_same_colour(pixel, ground)));
            content.push(filled.count() as f32 / pixels.len() as f32);
            let steps = pixels.iter().zip(&previous).map(|(&pixel, &before)| distance(pixel, before).min(FULL_EDGE));
            edges.push(steps.map(f32::from).sum::<f32>() / f32::from(FULL_EDGE) / pixels.len() as f32);
            previous = pixels;
        }
        let first = content.iter().position(|&share| share > 0.0).unwrap_or(0);
        let last = content.iter().rposition(|&share| share > 0.0).unwrap_or(content.len() - 1);
        let fullest = content.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        // Margins would otherwise make every edge look weak.
        let edges = edges.into_iter().map(|share| share / fullest).collect();
        Axis { content, edges, occupied: first..last + 1, fullest }
    }

    /// The lines of each cell. A cell is empty if there are more cells than lines.
    pub fn cells(&self, count: u32) -> Vec<Range<u32>> {
        let cheaper = |best: Spacing, other: Spacing| if self.cost(&other) < self.cost(&best) { other } else { best };
        let [whole, others @ ..] = self.spacings(count as usize);
        let cuts = self.cuts(&others.into_iter().fold(whole, cheaper), GAP);
        cuts.windows(2).map(|pair| pair[0] as u32..pair[1] as u32).collect()
    }

    fn guess(&self) -> Spacing {
        let spacings = self.plausible_spacings();
        let narrowness: Vec<f32> = self.content.iter().map(|share| 1.0 - share / self.fullest).collect();
        let with_gaps = spacings.iter().filter(|spacing| self.has_gaps_at(spacing, GAP));
        let by_gaps = with_gaps.min_by_key(|spacing| Reverse(spacing.cells));
        let best = by_gaps
            .or_else(|| self.best_match(&spacings, &self.edges))
            .or_else(|| self.best_match(&spacings, &narrowness));
        best.copied().unwrap_or(Spacing::across(self.occupied.start as f32, self.occupied.end as f32, 1))
    }

    /// Corrects a guess that makes cells of an unusual shape, given the guess in the other direction.
    fn cells_beside(&self, guess: Spacing, other: Spacing) -> u32 {
        let is_usual = |pitch: f32| (pitch / other.pitch).ln().abs() < LONGEST_USUAL_SHAPE.ln();
        if is_usual(guess.pitch) {
            return guess.cells as u32;
        }
        // The faces of a single row may all have an edge or a narrow place at the same height.
        if is_usual(self.occupied.len() as f32) && other.cells > 1 && !self.has_gaps_at(&guess, GAP) {
            return 1;
        }
        let mut finer = self.plausible_spacings().into_iter().filter(|spacing| spacing.cells % guess.cells == 0);
        if let Some(spacing) = finer.find(|spacing| is_usual(spacing.pitch) && self.has_gaps_at(spacing, NARROW)) {
            return spacing.cells as u32;
        }
        // Where nothing else shows, the cells are square if that comes out even. Two squares may be one tall figure.
        let squares = self.content.len() as f32 / other.pitch;
        let is_even = (squares - squares.round()).abs() < 0.05 && (2.5..MAX_GRID_SIDE as f32).contains(&squares);
        if guess.cells == 1 && other.cells > 2 && is_even { squares.round() as u32 } else { guess.cells as u32 }
    }

    /// From the fewest cells to the most. None of them cuts through a margin.
    fn plausible_spacings(&self) -> Vec<Spacing> {
        let most = (self.occupied.len() / MIN_GUESSED_CELL + 1).min(MAX_GRID_SIDE as usize);
        let is_plausible = |spacing: &Spacing| {
            let margin = spacing.lines(0.25);
            spacing.pitch >= MIN_GUESSED_CELL as f32
                && spacing.boundary(1) > self.occupied.start + margin
                && spacing.boundary(spacing.cells - 1) + margin < self.occupied.end
        };
        (2..=most).flat_map(|cells| self.spacings(cells)).filter(is_plausible).collect()
    }

    /// The cells may divide the whole sheet evenly, or only what lies within its margins, with or without their noise.
    fn spacings(&self, cells: usize) -> [Spacing; 3] {
        let filled = runs(&self.content, |share| share > 0.0);
        let mut gaps: Vec<usize> = filled.windows(2).map(|pair| pair[1].start - pair[0].end).collect();
        gaps.sort_unstable_by(|first, second| second.cmp(first));
        let half_gutter = gaps.get(cells.saturating_sub(1) / 2).map_or(0.0, |&width| width as f32 / 2.0);
        let is_solid = |share: &f32| *share > NOISE * self.fullest;
        let first_solid = self.content.iter().position(is_solid).unwrap_or(0);
        let solid_end = self.content.iter().rposition(is_solid).map_or(self.content.len(), |line| line + 1);
        [
            Spacing::across(0.0, self.content.len() as f32, cells),
            Spacing::across(self.occupied.start as f32 - half_gutter, self.occupied.end as f32 + half_gutter, cells),
            Spacing::across(first_solid as f32, solid_end as f32, cells),
        ]
    }

    /// All boundaries in order, the outer two included, each moved into a gap if one is near.
    fn cuts(&self, spacing: &Spacing, threshold: f32) -> Vec<usize> {
        let mut cuts = vec![spacing.boundary(0).min(self.occupied.start)];
        cuts.extend(spacing.inner_boundaries().map(|line| self.gap_near(line, spacing, threshold).unwrap_or(line)));
        cuts.push(spacing.boundary(spacing.cells).max(self.occupied.end));
        for cut in &mut cuts {
            *cut = self.content.len().min(*cut);
        }
        cuts.sort_unstable();
        cuts
    }

    fn gap_near(&self, line: usize, spacing: &Spacing, threshold: f32) -> Option<usize> {
        let near = self.lines_around(line, spacing.lines(CUT_REACH));
        let emptiest = near.min_by(|&first, &second| {
            let by_content = self.content[first].total_cmp(&self.content[second]);
            by_content.then(first.abs_diff(line).cmp(&second.abs_diff(line)))
        });
        emptiest.filter(|&emptiest| self.content[emptiest] <= threshold * self.fullest)
    }

    fn lines_around(&self, line: usize, reach: usize) -> Range<usize> {
        let end = (line + reach + 1).min(self.content.len());
        line.saturating_sub(reach).min(end)..end
    }

    /// A cut costs least in a gap, and otherwise less along an edge than through a face.
    fn cost(&self, spacing: &Spacing) -> f32 {
        let cost_of = |line: usize| match (self.gap_near(line, spacing, GAP), self.content.get(line)) {
            (Some(gap), _) => gap.abs_diff(line) as f32 / spacing.pitch,
            (None, Some(content)) => 2.0 + content - self.edges[line],
            (None, None) => 3.0,
        };
        spacing.inner_boundaries().map(cost_of).sum()
    }

    /// Whether every cut falls into a gap, and nearly every cell has content around its middle.
    fn has_gaps_at(&self, spacing: &Spacing, threshold: f32) -> bool {
        if spacing.inner_boundaries().any(|line| self.gap_near(line, spacing, threshold).is_none()) {
            return false;
        }
        let mut empty_cells = 0;
        for (index, cell) in self.cuts(spacing, threshold).windows(2).enumerate() {
            let mut filled = (cell[0]..cell[1]).filter(|&line| self.content[line] > GAP * self.fullest);
            let Some(first) = filled.next() else {
                empty_cells += 1;
                continue;
            };
            let middle = (first + filled.next_back().unwrap_or(first) + 1) as f32 / 2.0;
            let expected = spacing.start + (index as f32 + 0.5) * spacing.pitch;
            if (middle - expected).abs() > 0.2 * spacing.pitch {
                return false;
            }
        }
        empty_cells <= spacing.cells / 4
    }

    /// The spacing at whose cuts `strength` stands out most, if it stands out clearly at any.
    fn best_match<'a>(&self, spacings: &'a [Spacing], strength: &[f32]) -> Option<&'a Spacing> {
        let scored = spacings.iter().filter_map(|spacing| Some((spacing, self.prominence(spacing, strength)?)));
        scored.max_by(|first, second| first.1.total_cmp(&second.1)).map(|(spacing, _)| spacing)
    }

    /// How far the weaker cuts exceed the strongest lines within the cells. With too many cells some cuts are weak,
    /// and with too few some lines within them are as strong as the cuts.
    fn prominence(&self, spacing: &Spacing, strength: &[f32]) -> Option<f32> {
        let strongest_near =
            |line| strength[self.lines_around(line, spacing.lines(0.02))].iter().copied().fold(0.0, f32::max);
        let mut at_cuts: Vec<f32> = spacing.inner_boundaries().map(strongest_near).collect();
        let margin = spacing.lines(0.15) + 1;
        let mut within: Vec<f32> = Vec::new();
        for index in 0..spacing.cells {
            let start = (spacing.boundary(index) + margin).max(self.occupied.start + 1);
            let end = spacing.boundary(index + 1).saturating_sub(margin).min(self.occupied.end);
            within.extend(strength.get(start..end).unwrap_or_default());
        }
        at_cuts.sort_unstable_by(f32::total_cmp);
        within.sort_unstable_by(|first, second| second.total_cmp(first));
        let weak_cut = at_cuts[at_cuts.len() / 5];
        let rival = *within.get(at_cuts.len() / 2)?;
        (weak_cut > 1.15 * rival + 0.05).then_some(weak_cut - rival)
    }
}
