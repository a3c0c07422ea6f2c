//! These tests check what play adds to the statistics, and which sounds answer combos and records.

use lianliankan_core::audio::Effect;
use lianliankan_core::events::{Event, OWN_SEAT, SeatEvent};
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::profile::{LayoutChoice, Played, Statistics, Tally};
use lianliankan_core::rules::board::Shift;
use lianliankan_core::rules::five_snake::{Command, Phase, Point};
use lianliankan_core::rules::ranking::{HelpCost, Unranked};
use lianliankan_core::rules::tile_game::Setup;

use crate::home::Home;
use crate::run::*;

#[test]
fn a_game_counts_once_through_its_levels_a_load_and_two_copies() {
    let home = Home::new();
    let mut first = Run::on(&home, Setup::classic(None, 1));
    first.take_pairs(1);
    first.clear_level_in(10_000);
    first.go_to_next_level();
    first.take_pairs(3);
    first.save();
    first.wait_for_writes();
    let mut second = Run::start(&home);
    for run in [&mut first, &mut second] {
        run.load();
        run.set_paused(false);
        run.run_out_of_time();
    }
    first.quit();
    second.quit();
    let run = Run::start(&home);
    let total = Tally { games: 1, wins: 1, pairs: 43, ms: 230_000, longest_combo: 38 };
    assert_eq!(
        (run.profile().statistics.total(CLASSIC), run.profile().statistics.total(ARCADE)),
        (total, Tally::default())
    );
}

#[test]
fn a_game_that_is_given_up_counts_and_an_untouched_one_does_not() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.new_game();
    run.take_pairs(2);
    run.new_game();
    run.answer(true);
    let statistics = &run.profile().statistics;
    assert_eq!((statistics.total(CLASSIC).games, statistics.results(CLASSIC)), (1, vec![200]));
}

#[test]
fn the_totals_outlast_the_games_that_are_remembered() {
    let mut statistics = Statistics::default();
    for game in (0..130).flat_map(|game| [game, game]) {
        let tally = Tally { games: 1, wins: 2, pairs: 3, ms: 4, longest_combo: 200 - game };
        statistics.note(FREE, Played { game: game.into(), tally, result: Some(game) });
    }
    assert_eq!(statistics.total(FREE), Tally { games: 130, wins: 260, pairs: 390, ms: 520, longest_combo: 200 });
    assert_eq!(statistics.results(FREE), (80..130).collect::<Vec<_>>());
}

#[test]
fn a_combo_climbs_the_scale_is_held_by_a_pause_and_ends_on_time() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.take_pairs(14);
    let notes =
        run.effects().into_iter().filter_map(|effect| if let Effect::Match(step) = effect { Some(step) } else { None });
    assert_eq!(notes.collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 8, 9]);
    assert_eq!(run.effects().into_iter().filter(|&effect| effect == Effect::CallOut).count(), 2);

    run.set_paused(true);
    run.pass(60_000);
    run.set_paused(false);
    let mut waited = 0;
    while !run.events.contains(&Event::Seat(OWN_SEAT, SeatEvent::ComboEnded)) {
        waited += run.pass_until_due();
    }
    assert_eq!(waited, 4001);
}

#[test]
fn beating_a_best_time_on_a_shaped_map_is_a_record_with_a_sound_of_its_own() {
    let home = Home::new();
    let mut run = Run::start(&home);
    for (ms, ending) in [(9000, Effect::Victory), (9500, Effect::Victory), (8000, Effect::Record)] {
        run.wish(TileStart::Free(LayoutChoice::named("heart"), Shift::None));
        run.events.clear();
        run.clear_level_in(ms);
        assert_eq!(run.effects().last(), Some(&ending), "{ms}");
    }
    assert_eq!(run.best_ms(), Some(8000));
}

#[test]
fn help_in_gomoku_takes_the_game_out_of_the_top_ten() {
    for help in [Command::Hint, Command::TakeBack] {
        let home = Home::new();
        let mut run = Run::start(&home);
        run.choose(FIVE_SNAKE);
        run.new_game();
        run.play_five(Command::Place(Point::new(7, 7)));
        run.play_five(Command::Answer(Point::new(0, 0)));
        assert_eq!((run.unranked(), run.cost_of_help()), (None, HelpCost::Rank));
        run.play_five(help);
        assert_eq!((run.unranked(), run.cost_of_help()), (Some(Unranked::Help), HelpCost::Nothing));
        let stones = if help == Command::Hint { 2 } else { 0 };
        assert_eq!((run.five_rules().board().stones().len(), run.five_rules().phase()), (stones, Phase::PlayerTurn));
    }
}
