//! An opponent that a child can beat: it never looks ahead, so any double threat wins.

use super::turn::Turn;
use crate::rules::five_snake::engine::{Position, Threat};
use crate::rules::five_snake::point::Point;
use crate::rules::five_snake::random;

pub fn choose_move(turn: &Turn) -> Option<Point> {
    let position = Position::new(&turn.board, turn.stone);
    let own = turn.stone;
    let rival = turn.stone.other();
    let urgent = [(own, Threat::Five), (rival, Threat::Five), (rival, Threat::OpenFour)];
    urgent
        .into_iter()
        .find_map(|(stone, threat)| {
            let cells = position.threats(stone, threat);
            random::pick(&cells.iter().map(Point::from).collect::<Vec<_>>(), turn.seed)
        })
        .or_else(|| random::pick(&nearest_to_last_stone(turn), turn.seed))
}

/// The vacant points nearest to the last stone, or to the centre of an empty board.
fn nearest_to_last_stone(Turn { board, .. }: &Turn) -> Vec<Point> {
    let centre = Point::new(board.size() / 2, board.size() / 2);
    let last = board.stones().last().map_or(centre, |&(point, _)| point);
    let mut vacant: Vec<_> = Point::all(board.size()).filter(|&point| board.stone_at(point).is_none()).collect();
    let nearest = vacant.iter().map(|point| point.distance(last)).min();
    vacant.retain(|point| Some(point.distance(last)) == nearest);
    vacant
}
