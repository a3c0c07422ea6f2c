//! These tests cover the keymap: how keys are written, how conflicts are settled, and keyboards of other layouts.

use lianliankan_core::keys::{Action, Chord, Keymap, Modifiers, Press};
use lianliankan_core::rules::board::Random;
use serde_json::{Value, json};
use strum::VariantArray;

const PLAIN: Modifiers = Modifiers { meta: false, ctrl: false, alt: false, shift: false };
const CTRL: Modifiers = Modifiers { ctrl: true, ..PLAIN };
/// These constants are XKB's codes for the keys that have these letters on a US keyboard.
const Q: u32 = 24;
const W: u32 = 25;
const D: u32 = 40;
const Z: u32 = 52;

fn chord(text: &str) -> Chord {
    text.parse().unwrap()
}

/// Applies `edits` to the stored form of the default keymap. Returns that JSON,
/// and the JSON of the keymap read from it.
fn edited(edits: &Value) -> (Value, Value) {
    let mut stored = json!(Keymap::default());
    stored.as_object_mut().unwrap().extend(edits.as_object().unwrap().clone());
    (stored.clone(), json!(serde_json::from_value::<Keymap>(stored).unwrap()))
}

#[track_caller]
fn assert_no_key_does_two_things(keymap: &Keymap) {
    let keys = Action::VARIANTS.iter().flat_map(|&action| action.fixed_keys().chain(keymap.key_of(action)));
    let mut keys: Vec<String> = keys.map(|key| key.to_string()).collect();
    keys.sort();
    assert_eq!(keys.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
fn the_keys_of_the_first_release_are_the_defaults() {
    let released = json!({
        "new-game": "Ctrl+N", "choose-game": "Ctrl+G", "save": "Ctrl+S", "load": "Ctrl+L", "pause": "F7",
        "hall-of-fame": "Ctrl+H", "quit": "Ctrl+Q", "hint": "F5", "shuffle": "F6", "undo": "Ctrl+Z",
        "redo": "Ctrl+Shift+Z", "music": "Ctrl+M", "music-player": "Ctrl+Shift+M", "play-music": "Ctrl+P",
        "previous-track": "Ctrl+PageUp", "next-track": "Ctrl+PageDown", "full-screen": "F11", "how-to-play": "F1", "menu-bar": "F10",
        "game-menu": "Alt+G", "move-menu": "Alt+M", "settings-menu": "Alt+S", "help-menu": "Alt+H",
        "light-face": "Menu", "up": "W", "left": "A", "down": "S", "right": "D",
        "jump-up": "Ctrl+Up", "jump-left": "Ctrl+Left", "jump-down": "Ctrl+Down", "jump-right": "Ctrl+Right",
    });
    assert_eq!(edited(&released).0, json!(Keymap::default()));
    assert_no_key_does_two_things(&Keymap::default());
}

#[test]
fn a_key_is_read_as_people_type_it() {
    for (typed, read) in [
        (" shift + CTRL + z ", "Ctrl+Shift+Z"),
        ("ctrl++", "Ctrl++"),
        ("+", "+"),
        ("f", "F"),
        ("f12", "F12"),
        ("alt+é", "Alt+É"),
        ("ß", "ß"),
        ("PgDown", "PageDown"),
        ("return", "Enter"),
    ] {
        assert_eq!((chord(typed).to_string().as_str(), chord(read)), (read, chord(typed)));
    }
    for wrong in ["", "Ctrl", "Ctrl+", "Hyper+A", "A+B", "F0", "F36", "Tab", "Я", "AB", "\u{7F}"] {
        assert_eq!(wrong.parse::<Chord>().ok(), None, "{wrong}");
    }
}

#[test]
fn other_layouts_reach_the_same_actions() {
    for (layout, modifiers, symbol, code, action) in [
        ("Russian", CTRL, "Я", Z, Some(Action::Undo)),
        ("Russian", PLAIN, "Ц", W, Some(Action::Up)),
        ("Greek", CTRL, ";", Q, Some(Action::Quit)),
        ("French", CTRL, "Z", W, Some(Action::Undo)),
        ("French", PLAIN, "Z", W, Some(Action::Up)),
        ("French", CTRL, "A", Q, None),
        ("German", CTRL, "Y", Z, None),
        ("Colemak", PLAIN, "S", D, Some(Action::Right)),
        ("on screen", PLAIN, "S", 0, Some(Action::Down)),
    ] {
        assert_eq!(Keymap::default().action_of(Press::new(modifiers, symbol, code)), action, "{layout} {symbol}");
    }
}

#[test]
fn a_key_that_the_player_chose_goes_by_its_name() {
    let mut keymap = Keymap::default();
    keymap.assign(Action::Hint, chord("Z"));
    keymap.assign(Action::Left, chord("Q"));
    assert_eq!(keymap.action_of(Press::new(PLAIN, "Z", W)), Some(Action::Hint));
    assert_eq!(keymap.action_of(Press::new(PLAIN, "A", Q)), None);
    assert_eq!(keymap.action_of(Press::new(PLAIN, "Й", Q)), Some(Action::Left));
}

#[test]
fn a_key_is_taken_from_its_holder_unless_it_is_fixed() {
    let mut keymap = Keymap::default();
    keymap.assign(Action::Hint, chord("F6"));
    keymap.assign(Action::Hint, chord("Space"));
    assert_eq!([Action::Hint, Action::Shuffle].map(|action| keymap.key_of(action)), [Some(chord("F6")), None]);
}

#[test]
fn one_bad_binding_costs_only_itself() {
    let good = json!({"shuffle": "F7", "pause": "F6", "save": "", "lamp": "L"});
    for bad in [json!("Banana"), json!(7), json!(null), json!(["F2"]), json!("Space"), json!("Ctrl+Q"), json!("F6")] {
        let mut edits = good.clone();
        edits["about"] = bad.clone();
        edits["no-such-action"] = bad.clone();
        assert_eq!(edited(&edits).1, edited(&good).0, "{bad}");
    }
    for bad in ["Banana", "Ctrl+Q", "Esc"] {
        assert_eq!(edited(&json!({"hint": bad})).1, json!(Keymap::default()), "{bad}");
    }
    let (_, read) = edited(&json!({"hint": "Banana", "shuffle": "F5"}));
    assert_eq!([&read["hint"], &read["shuffle"]], ["", "F5"]);
}

#[test]
fn any_changes_are_stored_as_they_are_and_leave_no_conflict() {
    let keys = ["F5", "F6", "W", "A", "Ctrl+Z", "Ctrl++", "Space", "Up", "Alt+G", "Menu"].map(chord);
    let mut keymap = Keymap::default();
    let mut random = Random::new(7);
    for _ in 0..2000 {
        let action = Action::VARIANTS[random.below(Action::VARIANTS.len())];
        match keys.get(random.below(keys.len() + 1)) {
            Some(&key) => keymap.assign(action, key),
            None => keymap.clear(action),
        }
        assert_no_key_does_two_things(&keymap);
        assert_eq!(serde_json::from_value::<Keymap>(json!(keymap)).unwrap(), keymap);
    }
}

#[test]
fn the_keypads_digits_steer_unless_the_player_has_bound_them() {
    let mut keymap = Keymap::default();
    let stand_in = |keymap: &Keymap, modifiers, digit| keymap.keypad_stand_in(Press::new(modifiers, digit, 0));
    for (digit, arrow) in [("8", "Up"), ("4", "Left"), ("2", "Down"), ("6", "Right")] {
        assert_eq!(stand_in(&keymap, PLAIN, digit), Some(arrow));
        assert_eq!(stand_in(&keymap, CTRL, digit), Some(arrow));
    }
    for other in ["5", "+", "Enter", "Up"] {
        assert_eq!(stand_in(&keymap, PLAIN, other), None, "{other}");
    }
    keymap.assign(Action::Hint, chord("8"));
    assert_eq!(stand_in(&keymap, PLAIN, "8"), None);
    assert_eq!(stand_in(&keymap, CTRL, "8"), Some("Up"));
}
