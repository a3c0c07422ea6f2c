//! The translated names of things.

use cxx_qt_lib::QString;

use super::phrase::translate;
use crate::ui::convert::file_name;
use crate::ui::platform::translate_into;
use lianliankan_core::audio::Tags;
use lianliankan_core::music::{Track, Tune};
use lianliankan_core::rules::tile_game::{Attack, Prop};

pub fn language_name(tag: &str) -> QString {
    let translate = |context, text| translate_into(tag, context, text);
    //: The name of this language, in itself.
    translate("Language", "English")
}

pub fn fallback_font(tag: &str) -> QString {
    let translate = |context, text| translate_into(tag, context, text);
    //: The font family for characters that the font of the system lacks.
    translate("Language", "Noto Sans CJK SC")
}

pub fn game_name() -> String {
    translate("Main", "Lianliankan")
}

/// A track with no title goes by its file name.
pub fn title_and_artist(track: &Track, tags: &Tags) -> [String; 2] {
    match track {
        //: The title of a tune.
        Track::BuiltIn(Tune::Music) => [translate("Tunes", "Still Waters"), game_name()],
        //: The title of a tune.
        Track::BuiltIn(Tune::Race) => [translate("Tunes", "Dragon Boat"), game_name()],
        //: The title of a tune.
        Track::BuiltIn(Tune::Night) => [translate("Tunes", "Moonlit Bamboo"), game_name()],
        Track::File(path) if tags.title.is_empty() => [file_name(&path.with_extension("")), tags.artist.clone()],
        Track::Cue(track) => [track.tags.title.clone(), tags.artist.clone()],
        Track::File(_) => [tags.title.clone(), tags.artist.clone()],
    }
}

pub fn file_filters() -> [String; 2] {
    //: A filter in a file dialog, which shows the files that the game can open.
    let usable = translate("Files", "Usable files");
    [usable, translate("Files", "All files")]
}

pub(super) fn prop(prop: Prop) -> String {
    match prop {
        Prop::Hint => translate("Actions", "Hint"),
        Prop::Shuffle => translate("Actions", "Shuffle"),
        Prop::Bomb => translate("Actions", "Bomb"),
        Prop::Freeze => translate("Actions", "Freeze"),
        Prop::Attack(Attack::Mirror) => translate("Actions", "Mirror"),
        Prop::Attack(Attack::Fog) => translate("Actions", "Fog"),
        Prop::Attack(Attack::Extra) => translate("Actions", "Extra Tiles"),
    }
}
