//! These tests check that however the stones lie, the snake has a safe start and food that it can reach and leave.

use std::collections::BTreeSet;

use lianliankan_core::rules::five_snake::{Command, Event, FiveSnakeGame, Heading, Phase, Point, Stone, Variant};

use crate::support::{ahead, head, play_stones, points, random_win, route, running, setup, start_snake, step, way_to};

/// Returns games in which Gomoku is won and the snake awaits its first steer,
/// on boards from nearly empty to nearly full.
fn courses(variant: Variant, count: u64) -> impl Iterator<Item = FiveSnakeGame> {
    (0..count).map(move |seed| {
        let mut game = random_win(variant, seed as usize % 105, seed);
        assert_eq!(game.apply(Command::Proceed), [Event::Entered(Phase::Ready)], "seed {seed}");
        game
    })
}

/// Returns whether two of the cell's free neighbours are joined by a path that does not cross the cell.
fn lies_on_a_circuit(game: &FiveSnakeGame, cell: Point) -> bool {
    let blocked: BTreeSet<_> = game.obstacles().chain([cell]).collect();
    let exits = Heading::ALL.into_iter().filter_map(|heading| ahead(cell, heading));
    let exits: Vec<_> = exits.filter(|exit| !blocked.contains(exit)).collect();
    exits.iter().any(|&one| exits.iter().any(|&other| one < other && route(one, other, &blocked).is_some()))
}

/// Returns whether food may lie on a cell: the snake can reach it and leave it again, and does not cover it.
fn is_fair(game: &FiveSnakeGame, cell: Point) -> bool {
    route(head(game), cell, &game.obstacles().collect()).is_some()
        && lies_on_a_circuit(game, cell)
        && game.snake().all(|segment| segment != cell)
}

#[test]
fn the_snake_never_starts_trapped() {
    for game in courses(Variant::Loop, 420) {
        let mut run_up: Vec<_> = game.snake().collect();
        assert_eq!(run_up.len(), 2);
        let mut end = head(&game);
        for _ in 0..3 {
            end = ahead(end, game.heading().unwrap()).expect("a wall is just ahead");
            run_up.push(end);
        }
        assert!(game.obstacles().all(|stone| !run_up.contains(&stone)), "{game:?}");
        assert!(lies_on_a_circuit(&game, end), "{game:?}");
    }
}

#[test]
fn the_first_food_can_always_be_eaten() {
    for mut game in courses(Variant::Loop, 420) {
        let food = game.food().unwrap();
        assert!(is_fair(&game, food), "{game:?}");
        start_snake(&mut game);
        // The food may lie behind the snake, which then has to go round a circuit to turn.
        let mut seen = BTreeSet::new();
        let mut to_explore = vec![game];
        while to_explore.last().expect("every way ends in a crash").phase() != Phase::RoundWon {
            let game = to_explore.pop().unwrap();
            if game.phase() == Phase::Running && seen.insert(game.snake().collect::<Vec<_>>()) {
                to_explore.extend(Heading::ALL.map(|heading| {
                    let mut next = game.clone();
                    step(&mut next, heading);
                    next
                }));
            }
        }
        assert_eq!(head(to_explore.last().unwrap()), food);
    }
}

#[test]
fn later_food_is_fair_too() {
    let mut checked = 0;
    for mut game in courses(Variant::Score, 105) {
        start_snake(&mut game);
        for _ in 0..10 {
            let Some(way) = game.food().and_then(|food| way_to(&game, food)) else { break };
            for heading in way {
                step(&mut game, heading);
            }
            if let Some(food) = game.food() {
                assert!(is_fair(&game, food) && game.extra_food().all(|extra| extra != food), "{game:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 500, "only {checked} foods were served");
}

#[test]
fn exactly_the_black_stones_on_fair_cells_stay() {
    let mut vanished = 0;
    for game in courses(Variant::Score, 105) {
        for &(cell, _) in game.board().stones().iter().filter(|&&(_, stone)| stone == Stone::Black) {
            let stays = game.extra_food().chain(game.food()).any(|food| food == cell);
            assert_eq!(stays, is_fair(&game, cell), "{cell:?} in {game:?}");
            vanished += usize::from(!stays);
        }
    }
    assert!(vanished > 100, "only {vanished} stones lay on unfair cells");
}

#[test]
fn the_start_moves_when_the_top_left_is_blocked() {
    let game = running(setup(Variant::Loop), [(3, 0), (10, 12), (12, 12), (12, 10)]);
    assert_eq!((game.snake().collect(), game.heading()), (points(&[(0, 1), (0, 0)]), Some(Heading::Down)));
}

#[test]
fn a_free_lane_into_a_dead_end_is_no_start() {
    let mut game = FiveSnakeGame::new(setup(Variant::Loop), 1);
    let black = points(&[(0, 9), (2, 9), (5, 7), (6, 7), (7, 7), (8, 7), (9, 7)]);
    play_stones(&mut game, &black, &points(&[(1, 1), (2, 1), (3, 1), (4, 1), (5, 0), (12, 12)]));
    start_snake(&mut game);
    assert_eq!(game.heading(), Some(Heading::Down));
}
