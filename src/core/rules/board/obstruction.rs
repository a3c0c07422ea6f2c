//! Why no line joins two tiles, in a form that can be drawn and put into words.

use super::cell::{Cell, Pair};
use super::grid::Board;
use super::link::{Link, Point};
use super::mark::Spot;

/// The line that comes nearest to joining two tiles, and what stops it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstruction {
    /// The line runs from the first tile to the point where it fails.
    pub line: Link,
    pub cause: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The way is clear, but the line would have to turn a third time.
    ThirdTurn,
    Tile,
    Stone,
}

impl Board {
    /// Explains why no line joins two tiles, or returns `None` if one does.
    pub fn obstruction(&self, pair: Pair) -> Option<Obstruction> {
        let [from, to] = pair.map(Point::from);
        let lines = self.lines_of_two_turns(from, to);
        let best = lines.into_iter().min_by_key(|line| (self.filled_points_on(line).len(), line.steps()))?;
        let first_filled = *self.filled_points_on(&best).first()?;

        if let Some(mut line) = self.clear_line_of_three_turns(from, to) {
            line.points.pop();
            return Some(Obstruction { line, cause: Obstacle::ThirdTurn });
        }
        let cause = if self.spot_at(first_filled).face().is_some() { Obstacle::Tile } else { Obstacle::Stone };
        Some(Obstruction { line: cut_at(&best, first_filled), cause })
    }

    /// Lists every line of at most two turns between two points, whatever lies in its way.
    fn lines_of_two_turns(&self, from: Point, to: Point) -> Vec<Link> {
        let mut lines = Vec::new();
        for row in -1..=self.size().rows.cast_signed() {
            lines.push(line_through(from, [Point { row, ..from }, Point { row, ..to }], to));
        }
        for column in -1..=self.size().columns.cast_signed() {
            lines.push(line_through(from, [Point { column, ..from }, Point { column, ..to }], to));
        }
        lines
    }

    /// Finds the shortest clear line of three turns. The caller knows that there is none of fewer turns.
    fn clear_line_of_three_turns(&self, from: Point, to: Point) -> Option<Link> {
        let in_column = (-1..=self.size().rows.cast_signed()).map(|row| Point { row, ..from });
        let in_row = (-1..=self.size().columns.cast_signed()).map(|column| Point { column, ..from });
        let mut clear_lines = Vec::new();
        for corner in in_column.chain(in_row).filter(|&corner| self.spot_at(corner) == Spot::EMPTY) {
            for mut line in self.lines_of_two_turns(corner, to) {
                line.points.insert(0, from);
                if self.filled_points_on(&line).is_empty() {
                    clear_lines.push(line);
                }
            }
        }
        clear_lines.into_iter().min_by_key(Link::steps)
    }

    /// Lists the tiles and stones that a line crosses between its two ends.
    fn filled_points_on(&self, line: &Link) -> Vec<Point> {
        let mut points: Vec<Point> = line.points.windows(2).flat_map(|leg| points_after(leg[0], leg[1])).collect();
        points.pop();
        points.retain(|&point| self.spot_at(point) != Spot::EMPTY);
        points
    }

    fn spot_at(&self, point: Point) -> Spot {
        match (point.row.try_into(), point.column.try_into()) {
            (Ok(row), Ok(column)) => self.spot(Cell { row, column }),
            _ => Spot::EMPTY,
        }
    }
}

fn line_through(from: Point, corners: [Point; 2], to: Point) -> Link {
    if corners[0] == corners[1] {
        return Link { points: vec![from, to] };
    }
    let mut points = vec![from, corners[0], corners[1], to];
    points.dedup();
    Link { points }
}

/// Lists the points of a straight leg, without its start.
fn points_after(start: Point, end: Point) -> Vec<Point> {
    let mut points = Vec::new();
    let mut point = start;
    while point != end {
        point.row += (end.row - point.row).signum();
        point.column += (end.column - point.column).signum();
        points.push(point);
    }
    points
}

/// Returns the part of a line that leads up to one of its points.
fn cut_at(line: &Link, end: Point) -> Link {
    let mut points = Vec::new();
    for leg in line.points.windows(2) {
        points.push(leg[0]);
        if points_after(leg[0], leg[1]).contains(&end) {
            break;
        }
    }
    points.push(end);
    Link { points }
}
