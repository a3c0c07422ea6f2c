//! The player's settings, each declared once. Its name is its key in the file and in QML.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{Ipv4Addr, SocketAddr};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::choices::{Appearance, Background, KdeTiles, LayoutChoice, OwnTiles, Repeat, StoredPath, TileSet};
use super::language::Language;
use super::looks::TileBack;
use super::names::clean_name;
use super::twist::Twist;
use crate::keys::Keymap;
use crate::net::{PORT, RelayUrl};
use crate::rules::board::{Face, Layout, MAX_FACES, Map, Shift, Size};
use crate::rules::five_snake::{Opponent, Speed, Variant};
use crate::rules::round::{Choices, MOST_SEATS};
use crate::rules::tile_game::{Difficulty, Setup, Source, suits_classic};
use crate::storage::{Damage, Document, Place};

/// Takes lines of `name: Type = default`, each with `, if check` where not every value of the type will do.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr $(, if $check:expr)?;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $type,)*
        }

        impl Default for Settings {
            fn default() -> Settings {
                Settings { $($name: $default,)* }
            }
        }

        impl Settings {
            pub fn is_valid(&self) -> bool {
                [$($(passes(&self.$name, $check),)?)*].into_iter().all(|passed| passed)
            }

            fn take(&mut self, key: &str, value: &Value) -> Option<()> {
                match key {
                    $(stringify!($name) => {
                        self.$name = <$type>::deserialize(value).ok()$(.filter(|value| passes(value, $check)))??;
                    })*
                    _ => return None,
                }
                Some(())
            }
        }
    };
}

settings! {
    music: bool = true;
    /// The tracks, folders and playlists that were chosen. With none, the built-in tunes play.
    music_files: Vec<StoredPath> = Vec::new(), if |files| !files.iter().any(StoredPath::is_empty);
    /// The track in play, unless it is the first.
    music_track: Option<StoredPath> = None;
    shuffle_music: bool = false;
    repeat_music: Repeat = Repeat::List;
    effects: bool = true;
    /// The volume of the music. The effects use it too if the file has no volume for them.
    volume: u8 = 3, if is_volume;
    effects_volume: u8 = 3, if is_volume;

    tiles: TileSet = TileSet::Characters;
    own_tiles: Option<OwnTiles> = None, if |own| own.as_ref().is_none_or(OwnTiles::is_valid);
    kde_tiles: Option<KdeTiles> = None, if |kde| kde.as_ref().is_none_or(|kde| kde.copy.is_valid());
    tile_back: TileBack = TileBack::Plain;
    background: Background = Background::Default, if Background::is_valid;
    appearance: Appearance = Appearance::System;
    language: Language = Language::of_system(), if Language::is_offered;
    /// The size of text, in per cent of the desktop's own.
    text_scale: u16 = 100, if |percent| [100, 125, 150, 200].contains(percent);
    reduced_motion: bool = false;
    /// How long a match shows its line.
    link_ms: u16 = 125, if |&ms| ms <= 1000;
    show_toolbar: bool = true;
    full_screen: bool = false;
    maximised: bool = false;
    /// The window's size when it is neither full screen nor maximised. With none, it is made to suit the screen.
    window_width: Option<u16> = None, if is_window_side;
    window_height: Option<u16> = None, if is_window_side;
    keys: Keymap = Keymap::default();

    /// The name of the mode that the next start resumes.
    mode: String = String::new();
    /// Whether new games of Classic, Arcade and Journey have no countdown.
    relaxed: bool = false;
    show_open_pairs: bool = false;
    /// Whether the pace of the player's best time runs beside Free Play and the Daily.
    show_ghost: bool = true;
    difficulty: Difficulty = Difficulty::default();
    /// The map of Classic. With none, the board is the rectangle.
    map: Option<Map> = None, if |map| map.is_none_or(suits_classic);
    new_map_each_level: bool = false;
    free_layout: LayoutChoice = LayoutChoice::BuiltIn(Layout::Rectangle(Size { columns: 14, rows: 8 }));
    free_shift: Shift = Shift::None;
    lamp: bool = false;
    variant: Variant = Variant::default();
    opponent: Opponent = Opponent::default();
    snake_speed: Speed = Speed::default();
    duel: Choices = Choices::default(), if |duel| duel.rivals.len() < MOST_SEATS;
    together: Choices = Choices::one_partner(), if |together| together.rivals.len() < MOST_SEATS;
    /// Where a room listens, and on which network the game announces it and looks for others.
    room_address: SocketAddr = (Ipv4Addr::UNSPECIFIED, PORT).into();
    /// The relay that takes the place of the public ones.
    relay: Option<RelayUrl> = None;
    /// The relays that the player has been told of, and has agreed to use.
    accepted_relays: BTreeSet<RelayUrl> = BTreeSet::new();
    mute_phrases: bool = false;

    /// The last folder of each file dialog, keyed by what the dialog chooses.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    last_folders: BTreeMap<String, StoredPath> = BTreeMap::new();

    player_name: String = String::new(), if |name| *name == clean_name(name);
    /// The animal tile that stands for the player in a room, or 0 for none.
    player_face: Face = 0, if |&face| face <= MAX_FACES;
    /// Whether the player has made a match. The lesson is offered until then.
    has_matched: bool = false;
    /// Whether the download has offered to add itself to the desktop's menu, which happens once.
    desktop_menu_offered: bool = false;
    known_twists: BTreeSet<Twist> = BTreeSet::new();
}

fn passes<T>(value: &T, check: fn(&T) -> bool) -> bool {
    check(value)
}

fn is_volume(steps: &u8) -> bool {
    *steps <= 5
}

fn is_window_side(pixels: &Option<u16>) -> bool {
    pixels.is_none_or(|pixels| (320..=16384).contains(&pixels))
}

impl Settings {
    pub fn classic(&self, seed: u64) -> Setup {
        if self.new_map_each_level { Setup::classic_tour(seed) } else { Setup::classic(self.map, seed) }
    }

    pub fn choose_classic(&mut self, setup: &Setup) {
        self.map = setup.map();
        self.new_map_each_level = setup.source == Source::Tour;
    }

    /// Changes a setting. Returns false, and changes nothing, if there is no such setting or it cannot have the value.
    pub fn set(&mut self, key: &str, value: &Value) -> bool {
        // A person may type stray spaces and capitals.
        let tidied = value.as_str().map(|text| [text.trim().to_owned(), text.trim().to_lowercase()]);
        let mut readings = std::iter::once(value.clone()).chain(tidied.into_iter().flatten().map(Value::String));
        readings.any(|reading| self.take(key, &reading).is_some())
    }
}

/// Versions 1 and 2 kept the first of the chosen music files apart from the others.
const OLD_MUSIC_KEYS: [&str; 2] = ["music_file", "more_music_files"];

/// Version 2 noted that it had shown a tip which the game no longer has.
const RETIRED_KEY: &str = "knows_other_games";

/// Returns `None` if the value is neither a path, nor a list of paths, nor absent.
fn old_music_files(value: &Value) -> Option<Vec<StoredPath>> {
    let files = match Option::<Vec<StoredPath>>::deserialize(value) {
        Ok(files) => files.unwrap_or_default(),
        Err(_) => vec![StoredPath::deserialize(value).ok()?],
    };
    if files.iter().any(StoredPath::is_empty) { None } else { Some(files) }
}

impl Document for Settings {
    const VERSION: u64 = 3;

    /// Takes the stored settings one at a time, so that a bad one falls back alone.
    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<Settings, Damage> {
        let mut settings = Settings::default();
        for (key, value) in stored.as_object().ok_or(Damage::Foreign)? {
            if key != RETIRED_KEY && !OLD_MUSIC_KEYS.contains(&key.as_str()) && !settings.set(key, value) {
                lost.push(Place::of(key));
            }
        }
        for key in OLD_MUSIC_KEYS {
            match old_music_files(&stored[key]) {
                Some(files) => settings.music_files.extend(files),
                None => lost.push(Place::of(key)),
            }
        }
        // A player whose own relay cannot be read is asked again before the public ones take its place.
        if lost.contains(&Place::of("relay")) {
            settings.accepted_relays.clear();
        }
        if stored.get("effects_volume").is_none() {
            settings.effects_volume = settings.volume;
        }
        let unheeded =
            stored["keys"].as_object().into_iter().flatten().filter(|&binding| !settings.keys.heeds(binding));
        lost.extend(unheeded.map(|(action, _)| Place::of("keys").within(action)));
        Ok(settings)
    }
}

/// The settings file as a headless command reads it: for its relay alone, which must be right if it is there.
#[derive(Clone, Serialize)]
pub struct RelaySetting(pub Option<RelayUrl>);

impl Document for RelaySetting {
    const VERSION: u64 = Settings::VERSION;

    fn parse(stored: Value, _lost: &mut Vec<Place>) -> Result<RelaySetting, Damage> {
        Option::deserialize(&stored["relay"]).map(RelaySetting).map_err(|_| Damage::Value("relay".into()))
    }
}
