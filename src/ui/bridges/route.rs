//! The Journey's route: its levels, the player's stars, and the looks that those unlock.
//!
//! A level is named `3` if it is a picture level, and `3-2` if it is on that picture's trail.

use cxx_qt_lib::{QList, QString, QStringList};

use crate::ui::convert::{int, ints, key, seconds, strings};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::read;
use lianliankan_core::events::{Event, Topic};
use lianliankan_core::profile::{Look, Stop};
use lianliankan_core::rules::tile_game::{MOST_STARS, Setup};
use lianliankan_core::rules::trail::{Design, TrailLevel};
use lianliankan_core::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_i32.h");
        type QList_i32 = cxx_qt_lib::QList<i32>;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(QStringList, levels, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, stars, READ, NOTIFY = changed)]
        #[qproperty(QStringList, open_levels, READ, NOTIFY = changed)]
        #[qproperty(QString, next, READ, NOTIFY = changed)]
        #[qproperty(i32, total_stars, READ, NOTIFY = changed)]
        #[qproperty(i32, most_stars, READ, NOTIFY = changed)]
        #[qproperty(QStringList, tile_backs, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, tile_back_stars, READ, NOTIFY = changed)]
        #[qproperty(QStringList, cloths, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, cloth_stars, READ, NOTIFY = changed)]
        type Route = super::RouteRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// Returns the level that follows on the route, or an empty string.
        #[qinvokable]
        fn after(&self, level: &QString) -> QString;
        /// Returns `clear`, `rescue` or `chain`, for a game at that pace.
        #[qinvokable]
        fn goal(&self, level: &QString, is_relaxed: bool) -> QString;
        /// Returns the matches that a Rescue allows, or the combo that a Chain asks for.
        #[qinvokable]
        fn goal_count(&self, level: &QString) -> i32;
        #[qinvokable]
        fn shift(&self, level: &QString) -> QString;
        #[qinvokable]
        fn seconds(&self, level: &QString) -> i32;
        /// Returns the longest time that still earns the third star.
        #[qinvokable]
        fn star_seconds(&self, level: &QString) -> i32;
        /// Returns -1 if there is no best time.
        #[qinvokable]
        fn best_seconds(&self, level: &QString) -> i32;
        /// Returns the rows of a trail level's map, joined by dashes. A capital letter marks a tile to rescue.
        #[qinvokable]
        fn outline(&self, level: &QString) -> QString;
    }

    impl cxx_qt::Initialize for Route {}
}

#[derive(Default, PartialEq)]
pub struct RouteRust {
    /// Every level in the order of the route: each picture level, and then its trail.
    levels: QStringList,
    /// The stars earned on each of those levels.
    stars: QList<i32>,
    open_levels: QStringList,
    /// The level to go to next.
    next: QString,
    total_stars: i32,
    most_stars: i32,
    tile_backs: QStringList,
    /// The stars that unlock each tile back.
    tile_back_stars: QList<i32>,
    cloths: QStringList,
    cloth_stars: QList<i32>,
}

impl Snapshot for RouteRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        *event == Event::Changed(Topic::Records)
    }

    fn read(&self, session: &Session) -> RouteRust {
        let journey = &session.profile().progress.journey;
        let stops = Stop::all();
        let (tile_backs, cloths): (Vec<_>, Vec<_>) =
            Look::ALL.into_iter().partition(|(look, _)| matches!(look, Look::TileBack(_)));
        RouteRust {
            levels: strings(stops.iter().map(Stop::to_string)),
            stars: ints(stops.iter().map(|&stop| journey.stars(stop).into())),
            open_levels: strings(stops.iter().filter(|&&stop| journey.is_open(stop)).map(Stop::to_string)),
            next: journey.next_stop().to_string().into(),
            total_stars: int(journey.total_stars()),
            most_stars: int(stops.len() * usize::from(MOST_STARS)),
            tile_backs: strings(tile_backs.iter().map(|(look, _)| key(look))),
            tile_back_stars: ints(tile_backs.iter().map(|&(_, stars)| int(stars))),
            cloths: strings(cloths.iter().map(|(look, _)| key(look))),
            cloth_stars: ints(cloths.iter().map(|&(_, stars)| int(stars))),
        }
    }
}

show_snapshot!(qobject::Route);

fn stop_named(level: &QString) -> Option<Stop> {
    String::from(level).parse().ok()
}

/// Reads one thing from the setup of a level, and its number. An unknown level gives the default.
fn from_setup<T: Default>(level: &QString, look: impl FnOnce(&Setup, u32) -> T) -> T {
    stop_named(level).and_then(|stop| stop.setup(0)).map(|setup| look(&setup, setup.first_level)).unwrap_or_default()
}

fn design_of(level: &QString) -> Option<Design> {
    String::from(level).parse::<TrailLevel>().ok().map(|level| level.design)
}

impl qobject::Route {
    fn after(&self, level: &QString) -> QString {
        stop_named(level).and_then(Stop::next).map(|stop| stop.to_string()).unwrap_or_default().into()
    }

    fn goal(&self, level: &QString, is_relaxed: bool) -> QString {
        from_setup(level, |setup, _| setup.clone().relaxed_if(is_relaxed).goal()).name().into()
    }

    fn goal_count(&self, level: &QString) -> i32 {
        design_of(level).map_or(0, |design| int(design.goal.count()))
    }

    fn shift(&self, level: &QString) -> QString {
        key(from_setup(level, Setup::shift_on))
    }

    fn seconds(&self, level: &QString) -> i32 {
        from_setup(level, Setup::time_limit_on).map_or(0, int)
    }

    fn star_seconds(&self, level: &QString) -> i32 {
        from_setup(level, Setup::star_seconds_on).map_or(0, int)
    }

    fn best_seconds(&self, level: &QString) -> i32 {
        seconds(read(|session| session.profile().progress.journey.best_ms(stop_named(level)?)))
    }

    fn outline(&self, level: &QString) -> QString {
        design_of(level).map(|design| design.rows().join("-")).unwrap_or_default().into()
    }
}
