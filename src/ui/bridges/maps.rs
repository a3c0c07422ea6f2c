//! The available maps and their outlines. A layout is a size, a built-in map's name, or a player's map file.

use std::path::PathBuf;

use cxx_qt_lib::{QString, QStringList};

use crate::ui::convert::{file_name, int, key, strings};
use crate::ui::live_session::read;
use crate::ui::words;
use lianliankan_core::profile::{LayoutChoice, name_of_map, own_map_named, own_maps, read_sketch};
use lianliankan_core::rules::board::{Map, Size, Sketch};
use lianliankan_core::rules::tile_game::suits_classic;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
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
        type Maps = super::MapsRust;

        /// Returns the names of the built-in maps, smallest first.
        #[qinvokable]
        fn built_in(&self) -> QStringList;
        #[qinvokable]
        fn for_classic(&self) -> QStringList;
        #[qinvokable]
        fn own(&self) -> QStringList;
        #[qinvokable]
        fn own_name(&self, file: &QString) -> QString;
        /// Returns the layout last played in Free Play.
        #[qinvokable]
        fn free_layout(&self) -> QString;
        /// Returns the layout's rows of letters, joined by dashes.
        #[qinvokable]
        fn outline(&self, layout: &QString) -> QString;
        #[qinvokable]
        fn tile_count(&self, layout: &QString) -> i32;
        #[qinvokable]
        fn can_slide(&self, layout: &QString) -> bool;
        /// Returns why the layout cannot be played, or an empty string.
        #[qinvokable]
        fn problem(&self, layout: &QString) -> QString;
    }
}

#[derive(Default)]
pub struct MapsRust;

impl qobject::Maps {
    fn built_in(&self) -> QStringList {
        let mut maps = Map::ALL;
        maps.sort_by_cached_key(|map| map.tile_count());
        strings(maps.map(key))
    }

    fn for_classic(&self) -> QStringList {
        strings(Map::ALL.into_iter().filter(|&map| suits_classic(map)).map(key))
    }

    fn own(&self) -> QStringList {
        strings(own_maps(&folder()).iter().map(|path| file_name(path)))
    }

    fn own_name(&self, file: &QString) -> QString {
        name_of_map(&String::from(file)).into()
    }

    fn free_layout(&self) -> QString {
        read(|session| session.profile().settings.free_layout.name()).into()
    }

    fn outline(&self, layout: &QString) -> QString {
        sketch(layout).map(|sketch| sketch.rows().join("-")).unwrap_or_default().into()
    }

    fn tile_count(&self, layout: &QString) -> i32 {
        sketch(layout).map_or(0, |sketch| int(sketch.tile_count()))
    }

    fn can_slide(&self, layout: &QString) -> bool {
        sketch(layout).is_none_or(|sketch| !sketch.has_obstacles())
    }

    fn problem(&self, layout: &QString) -> QString {
        let name = String::from(layout);
        let problem = match LayoutChoice::named(&name) {
            // A name with no extension is meant as a size.
            LayoutChoice::OwnMap(_) if !name.contains('.') => name.parse::<Size>().err().map(words::size),
            choice => choice.source(&folder()).err().map(|(_, fault)| words::file(&fault)),
        };
        problem.unwrap_or_default().into()
    }
}

fn folder() -> PathBuf {
    read(|session| session.profile().folders.maps())
}

fn sketch(layout: &QString) -> Option<Sketch> {
    match LayoutChoice::named(&String::from(layout)) {
        LayoutChoice::BuiltIn(layout) => Some(layout.shape().sketch()),
        LayoutChoice::OwnMap(file) => read_sketch(&own_map_named(&folder(), &file.to_path())).ok(),
    }
}
