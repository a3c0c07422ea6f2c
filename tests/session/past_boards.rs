//! These tests cover the records of boards that have ended, and how many bytes a long game writes for a move.

use std::fs;

use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::profile::{LayoutChoice, PastRecord};
use lianliankan_core::rules::board::{Random, Shift};
use lianliankan_core::rules::tile_game::{Action, Command, Entry, Setup, TileGame};
use serde_json::json;

use crate::folders::paths_in;
use crate::home::{Home, read_whole};
use crate::play::*;
use crate::run::*;

fn past_records(run: &mut Run) -> Vec<PastRecord> {
    run.wait_for_writes();
    let paths = paths_in(run.profile().folders.records());
    let mut records: Vec<PastRecord> = paths.iter().map(|path| read_whole(path).unwrap().unwrap()).collect();
    records.sort_by_key(|past| (past.summary.level, past.record.earlier_entries));
    records
}

#[test]
fn each_level_leaves_its_record_with_its_times_and_its_undone_moves() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::classic(None, 1));
    let dealt = run.present().dealt().clone();
    run.take_pairs(6);
    run.pass(1500);
    run.play(Command::Undo);
    run.clear_level_in(1000);
    run.go_to_next_level();
    run.take_pairs(2);
    run.run_out_of_time();

    let records = past_records(&mut run);
    let lengths: Vec<_> = records.iter().map(|past| (past.summary.level, past.record.log.len())).collect();
    assert_eq!((lengths, &records[0].record.dealt), (vec![(1, 42), (2, 2)], &dealt));
    assert_eq!(records[0].record.log[6], Entry { ms: 1500, action: Action::Undo, points: 100 });
    assert_eq!(records[0].record.log[41].ms, 2500);
}

#[test]
fn only_the_last_twenty_boards_are_kept() {
    let home = Home::new();
    let mut run = Run::start(&home);
    for _ in 0..23 {
        run.wish(TileStart::Free(LayoutChoice::named("4x4"), Shift::None));
        run.clear_level_in(1000);
        run.wait_for_writes();
    }
    let ids: Vec<u64> = past_records(&mut run).iter().map(|past| past.id).collect();
    assert!(ids.len() == 20 && ids.contains(&run.present().id()));
}

/// Estimates the game's size in version 2 of the format, which held only the moves that stand or can be redone.
fn size_in_second_format(game: &TileGame, undone_matches: usize) -> usize {
    let mut file = stored(game);
    file["moves"] = game.moves().map(|made| json!(made)).collect();
    file["undone"] = json!([]);
    file.as_object_mut().unwrap().remove("log");
    let points = r#","points":0"#.len() * game.moves().count();
    file.to_string().len() + points + undone_matches * r#"{"match":[[0,0],[0,0]],"points":100},"#.len()
}

#[test]
fn however_long_a_board_is_played_a_move_writes_less_than_twice_as_much_and_no_entry_is_lost() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::free(rectangle(10, 8), Shift::None, 1));
    let mut random = Random::new(1);
    let size_of_records = |run: &Run| -> u64 {
        let files = fs::read_dir(run.profile().folders.records()).into_iter().flatten();
        files.map(|file| file.unwrap().metadata().unwrap().len()).sum()
    };
    let mut undone_matches = 0;
    for _ in 0..300 {
        let before = size_of_records(&run);
        run.pass(random.below(3000) as u64);
        match random_pair(run.present(), &mut random) {
            Some(pair) if run.present().pairs_left() > 3 && random.below(5) < 3 => {
                run.take(pair);
                undone_matches = 0;
            }
            _ if random.below(6) > 0 && run.present().match_count() > 0 => {
                run.play(Command::Undo);
                undone_matches += 1;
            }
            _ => {
                run.play(Command::Shuffle);
                undone_matches = 0;
            }
        }
        run.wait_for_writes();
        let written = fs::metadata(home.folders.autosave(FREE)).unwrap().len() + size_of_records(&run) - before;
        let earlier = size_in_second_format(run.present(), undone_matches) as u64;
        assert!(written <= 2 * earlier, "{written} bytes against {earlier}");
    }
    let closed: usize = past_records(&mut run).iter().map(|past| past.record.log.len()).sum();
    assert_eq!(closed + run.present().record().log.len(), 300);
}
