//! Everything that a key can do, and the keys that do it at first.

use strum::{Display, EnumString, VariantArray};

use super::chord::Chord;

/// Something that a key can do. Its name, such as `new-game`, is used in the settings and in QML.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Action {
    Hint,
    Shuffle,
    Bomb,
    Freeze,
    Mirror,
    Fog,
    Extra,
    NextTarget,
    Undo,
    Redo,
    Rewind,
    Lamp,
    OpenPairs,
    Review,
    Pause,
    NewGame,
    ChooseGame,
    RestartBoard,
    Save,
    Load,
    HallOfFame,
    RecentBoards,
    Gallery,
    MapEditor,
    ClassicMap,
    CopyCode,
    CopyResult,
    PlayCode,
    Quit,
    Music,
    MusicPlayer,
    PlayMusic,
    PreviousTrack,
    NextTrack,
    ShuffleMusic,
    RepeatMusic,
    ChangeMusic,
    MusicFolder,
    DefaultMusic,
    Effects,
    ShowToolbar,
    ChooseLook,
    FullScreen,
    Preferences,
    LearnToPlay,
    HowToPlay,
    About,
    MenuBar,
    GameMenu,
    MoveMenu,
    MusicMenu,
    SettingsMenu,
    HelpMenu,

    Select,
    Deselect,
    LightFace,
    Up,
    Left,
    Down,
    Right,
    JumpUp,
    JumpLeft,
    JumpDown,
    JumpRight,
}

use Action::*;

impl Action {
    /// The key that the player may change.
    pub fn default_key(self) -> Option<Chord> {
        let text = match self {
            Hint => "F5",
            Shuffle => "F6",
            Bomb => "F8",
            Freeze => "F9",
            Mirror => "F2",
            Fog => "F3",
            Extra => "F4",
            NextTarget => "Ctrl+T",
            MapEditor => "Ctrl+E",
            Undo => "Ctrl+Z",
            Redo => "Ctrl+Shift+Z",
            Pause => "F7",
            NewGame => "Ctrl+N",
            ChooseGame => "Ctrl+G",
            Save => "Ctrl+S",
            Load => "Ctrl+L",
            HallOfFame => "Ctrl+H",
            Quit => "Ctrl+Q",
            Music => "Ctrl+M",
            MusicPlayer => "Ctrl+Shift+M",
            PlayMusic => "Ctrl+P",
            PreviousTrack => "Ctrl+PageUp",
            NextTrack => "Ctrl+PageDown",
            FullScreen => "F11",
            HowToPlay => "F1",
            MenuBar => "F10",
            GameMenu => "Alt+G",
            MoveMenu => "Alt+M",
            MusicMenu => "Alt+U",
            SettingsMenu => "Alt+S",
            HelpMenu => "Alt+H",
            LightFace => "Menu",
            Up => "W",
            Left => "A",
            Down => "S",
            Right => "D",
            JumpUp => "Ctrl+Up",
            JumpLeft => "Ctrl+Left",
            JumpDown => "Ctrl+Down",
            JumpRight => "Ctrl+Right",
            _ => return None,
        };
        text.parse().ok()
    }

    /// Keys that cannot be given away, because menus and dialogs need them too.
    pub fn fixed_keys(self) -> impl Iterator<Item = Chord> {
        let texts: &[&str] = match self {
            Select => &["Space", "Enter"],
            Deselect => &["Esc"],
            Up => &["Up"],
            Left => &["Left"],
            Down => &["Down"],
            Right => &["Right"],
            _ => &[],
        };
        texts.iter().filter_map(|text| text.parse().ok())
    }

    /// Whether the action works only while a board has the keyboard. All other actions work anywhere in the window.
    pub fn is_for_board(self) -> bool {
        self >= Select
    }

    pub fn works_in_dialogs(self) -> bool {
        matches!(self, Quit | Music | PlayMusic | PreviousTrack | NextTrack | ShuffleMusic | RepeatMusic)
    }

    pub(super) fn steers(self) -> bool {
        matches!(self, Up | Left | Down | Right)
    }
}
