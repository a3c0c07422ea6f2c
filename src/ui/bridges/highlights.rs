//! Signals for the moments of play at one seat that the window celebrates with an effect.

use std::pin::Pin;

use cxx_qt_lib::QString;

use crate::ui::convert::{int, key, seat};
use crate::ui::follow::{Follower, follow};
use crate::ui::live_session::read;
use crate::ui::words;
use lianliankan_core::events::{Event, RoomEvent, SeatEvent};
use lianliankan_core::rules::tile_game::Ending;
use lianliankan_core::rules::tile_game::Event::{Earned, LevelCleared, Lucky, Matched, Over};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qproperty(i32, seat)]
        type Highlights = super::HighlightsRust;

        /// A match has earned points. The cell is that of the pair's second tile.
        #[qsignal]
        fn earned(self: Pin<&mut Self>, row: i32, column: i32, points: i32, gained_ms: i32);
        #[qsignal]
        fn prop_earned(self: Pin<&mut Self>, prop: &QString);
        /// The combo has reached a milestone. `rank` counts the milestones from 0.
        #[qsignal]
        fn combo_reached(self: Pin<&mut Self>, rank: i32);
        #[qsignal]
        fn luck_struck(self: Pin<&mut Self>, cry: &QString, effect: &QString, is_good: bool);
        #[qsignal]
        fn thrown(self: Pin<&mut Self>, attack: &QString, to: i32);
        /// A board has been cleared. `occasion` is `cleared`, `record` or `victory`.
        #[qsignal]
        fn cleared(self: Pin<&mut Self>, occasion: &QString);
    }

    impl cxx_qt::Initialize for Highlights {}
}

#[derive(Default)]
pub struct HighlightsRust {
    seat: i32,
}

impl cxx_qt::Initialize for qobject::Highlights {
    fn initialize(self: Pin<&mut Self>) {
        follow(self);
    }
}

impl Follower for qobject::Highlights {
    fn on_events(mut self: Pin<&mut Self>, events: &[Event]) {
        let own: Vec<_> = events
            .iter()
            .filter_map(|event| match event {
                Event::Seat(index, SeatEvent::Played(played)) if int(*index) == self.seat => Some(played),
                _ => None,
            })
            .collect();
        for event in events {
            if let Event::Room(RoomEvent::Thrown { from, to, attack, .. }) = event
                && int(*from) == self.seat
            {
                self.as_mut().thrown(&key(attack), int(*to));
            }
        }
        for event in &own {
            match event {
                Matched(matched) => {
                    let row = matched.pair[1].row.into();
                    let column = matched.pair[1].column.into();
                    self.as_mut().earned(row, column, int(matched.points), int(matched.gained_ms));
                    if let Some(rank) = matched.combo.milestone() {
                        self.as_mut().combo_reached(int(rank));
                    }
                }
                Earned(prop) => self.as_mut().prop_earned(&key(prop)),
                Lucky(luck) => {
                    let [cry, effect] = words::luck(*luck).map(QString::from);
                    self.as_mut().luck_struck(&cry, &effect, luck.is_good());
                }
                LevelCleared(_) => {
                    let occasion =
                        self.occasion(own.contains(&&Over(Ending::Victory)), events.contains(&Event::NewRecord));
                    self.as_mut().cleared(&occasion.into());
                }
                _ => {}
            }
        }
    }
}

impl HighlightsRust {
    /// Returns the `occasion` of the `cleared` signal. Only a game with levels can end in a victory.
    fn occasion(&self, is_won: bool, is_record: bool) -> &'static str {
        let has_levels = read(|session| seat(session, self.seat).is_some_and(|seat| seat.game.has_several_levels()));
        if is_won && has_levels {
            "victory"
        } else if is_record {
            "record"
        } else {
            "cleared"
        }
    }
}
