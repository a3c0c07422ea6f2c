//! These tests check that a command's events name what it has changed, and nothing else.

use lianliankan_core::events::{Event, OWN_SEAT, SeatEvent, Topic};
use lianliankan_core::rules::tile_game::{self, Setup};
use lianliankan_core::session::Page;

use crate::home::Home;
use crate::run::*;

fn events_of(run: &mut Run, act: impl FnOnce(&mut Run)) -> Vec<Event> {
    run.wait_for_writes();
    run.events.clear();
    act(run);
    run.wait_for_writes();
    run.events.clone()
}

#[test]
fn a_match_and_a_second_on_the_clock_concern_only_their_seat() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::classic(None, 1));
    run.take_pairs(1);
    let events = events_of(&mut run, |run| run.take_pairs(1));
    let Some(Event::Seat(OWN_SEAT, SeatEvent::Played(tile_game::Event::Matched(matched)))) = events.last() else {
        panic!("{events:?}");
    };
    assert_eq!((events.len(), matched.pairs_left), (2, 38));
    assert_eq!(events_of(&mut run, |run| run.pass(400)), []);
    assert_eq!(
        events_of(&mut run, |run| run.pass(600)),
        [Event::Seat(OWN_SEAT, SeatEvent::Ticked { is_urgent: false })]
    );
}

#[test]
fn each_topic_is_named_when_it_changes_and_only_then() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::classic(None, 1));
    run.take_pairs(1);
    let mut topics = |act: fn(&mut Run)| {
        let topic = |event| if let Event::Changed(topic) = event { Some(topic) } else { None };
        events_of(&mut run, act).into_iter().filter_map(topic).collect::<Vec<_>>()
    };
    assert_eq!(topics(|run| run.change_settings(|settings| settings.volume = 1)), [Topic::Settings]);
    assert_eq!(topics(|run| run.change_settings(|settings| settings.volume = 1)), []);
    assert_eq!(topics(Run::save), [Topic::Records, Topic::Navigation]);
    // The records change twice, because the attempt's end is stored after the row in the hall of fame.
    assert_eq!(topics(Run::run_out_of_time), [Topic::Records, Topic::Navigation, Topic::Records]);
    assert_eq!(topics(|run| run.sign_new_row("Bo")), [Topic::Settings, Topic::Records]);
    assert_eq!(topics(|run| run.show(Page::Home)), [Topic::Navigation]);
    assert_eq!(topics(|run| run.show(Page::Home)), []);
}
