//! What there is to choose from, and whether a choice can be played.

use cxx_qt_lib::{QList, QString, QStringList};
use strum::VariantArray;

use crate::ui::convert::{from_key, int, ints, key, strings};
use crate::ui::{import, words};
use lianliankan_core::rules::board::{MAX_COLUMNS, MAX_ROWS, MIN_SIDE, Shift};
use lianliankan_core::rules::five_snake::{Opponent, Speed, Variant};
use lianliankan_core::rules::round::{Level, MOST_HEAD_START, MOST_SEATS};
use lianliankan_core::rules::tile_game::{Challenge, Difficulty, SHISEN_SHO, Setup};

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
        #[qproperty(QStringList, difficulties, READ, CONSTANT)]
        #[qproperty(QStringList, shifts, READ, CONSTANT)]
        #[qproperty(QStringList, variants, READ, CONSTANT)]
        #[qproperty(QStringList, opponents, READ, CONSTANT)]
        #[qproperty(QStringList, rival_levels, READ, CONSTANT)]
        #[qproperty(i32, most_head_start, READ, CONSTANT)]
        #[qproperty(i32, most_seats, READ, CONSTANT)]
        #[qproperty(QString, shisen_sho, READ, CONSTANT)]
        #[qproperty(i32, shortest_side, READ, CONSTANT)]
        #[qproperty(i32, most_columns, READ, CONSTANT)]
        #[qproperty(i32, most_rows, READ, CONSTANT)]
        #[qproperty(i32, slowest_snake, READ, CONSTANT)]
        #[qproperty(i32, fastest_snake, READ, CONSTANT)]
        type Catalogue = super::CatalogueRust;

        #[qinvokable]
        fn picture_extensions(&self) -> QStringList;
        #[qinvokable]
        fn code_problem(&self, code: &QString) -> QString;
        /// Returns the size of the mode's usual board, such as `12x7`.
        #[qinvokable]
        fn board_of(&self, mode: &QString, difficulty: &QString) -> QString;
        /// Returns the seconds of the mode's first level, or 0 if it has no countdown.
        #[qinvokable]
        fn seconds_of(&self, mode: &QString, difficulty: &QString) -> i32;
        /// Returns where each tile of a 6x4 board goes once some are matched: its index in reading order, or -1.
        #[qinvokable]
        fn shift_example(&self, shift: &QString) -> QList_i32;
    }
}

pub struct CatalogueRust {
    difficulties: QStringList,
    shifts: QStringList,
    variants: QStringList,
    opponents: QStringList,
    rival_levels: QStringList,
    most_head_start: i32,
    most_seats: i32,
    shisen_sho: QString,
    shortest_side: i32,
    most_columns: i32,
    most_rows: i32,
    slowest_snake: i32,
    fastest_snake: i32,
}

impl Default for CatalogueRust {
    fn default() -> CatalogueRust {
        CatalogueRust {
            difficulties: strings(Difficulty::VARIANTS.iter().map(key)),
            shifts: strings(Shift::ALL.map(key)),
            variants: strings(Variant::ALL.map(key)),
            opponents: strings(Opponent::ALL.map(key)),
            rival_levels: strings(Level::VARIANTS.iter().map(key)),
            most_head_start: int(MOST_HEAD_START),
            most_seats: int(MOST_SEATS),
            shisen_sho: key(SHISEN_SHO),
            shortest_side: int(MIN_SIDE),
            most_columns: int(MAX_COLUMNS),
            most_rows: int(MAX_ROWS),
            slowest_snake: u8::from(Speed::MIN).into(),
            fastest_snake: u8::from(Speed::MAX).into(),
        }
    }
}

fn usual_setup(mode: &QString, difficulty: &QString) -> Option<Setup> {
    Some(Setup::new(from_key(mode)?, from_key(difficulty).unwrap_or_default(), 0))
}

impl qobject::Catalogue {
    fn picture_extensions(&self) -> QStringList {
        strings(import::extensions())
    }

    fn board_of(&self, mode: &QString, difficulty: &QString) -> QString {
        key(usual_setup(mode, difficulty).map(|setup| setup.usual_size()))
    }

    fn seconds_of(&self, mode: &QString, difficulty: &QString) -> i32 {
        usual_setup(mode, difficulty).and_then(|setup| setup.time_limit_on(1)).map_or(0, int)
    }

    fn shift_example(&self, shift: &QString) -> QList<i32> {
        ints(from_key::<Shift>(shift).unwrap_or_default().example().into_iter().map(|place| place.map_or(-1, int)))
    }

    fn code_problem(&self, code: &QString) -> QString {
        String::from(code).parse::<Challenge>().err().map(words::code).unwrap_or_default().into()
    }
}
