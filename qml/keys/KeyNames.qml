import QtQuick
import Lianliankan

// KeyNames translates the names of the keymap's actions and keys.
QtObject {
    // `steering` names the keys that steer besides the arrows, such as "W A S D".
    readonly property string steering: ["up", "left", "down", "right"].map(action => Keymap.keys[action]).filter(Boolean).join(" ")

    function ofAction(action: string): string {
        const names = {
            "pause": qsTr("Pause"),
            "play-music": qsTr("Play or pause the music"),
            "repeat-music": qsTr("Change what is repeated"),
            "menu-bar": qsTr("Menu bar"),
            "game-menu": qsTr("Game menu"),
            "move-menu": qsTr("Play menu"),
            "music-menu": qsTr("Music menu"),
            "settings-menu": qsTr("Settings menu"),
            "help-menu": qsTr("Help menu"),
            "select": qsTr("Select a tile"),
            "deselect": qsTr("Deselect"),
            "light-face": qsTr("Light all equal tiles"),
            "up": qsTr("Go up"),
            "left": qsTr("Go left"),
            "down": qsTr("Go down"),
            "right": qsTr("Go right"),
            "jump-up": qsTr("Next tile above"),
            "jump-left": qsTr("Next tile to the left"),
            "jump-down": qsTr("Next tile below"),
            "jump-right": qsTr("Next tile to the right")
        };
        return names[action] ?? Actions.named(action).text.replace("…", "");
    }

    function ofKey(key: string): string {
        const names = {
            "Space": qsTr("Space"),
            "Menu": qsTr("Menu key")
        };
        return names[key] ?? key.replace(/\b(Up|Left|Down|Right)$/, arrow => "↑←↓→"["ULDR".indexOf(arrow[0])]);
    }

    // `keysOf` returns the names of every key of these actions, the fixed ones first.
    function keysOf(actions: var): var {
        const fixed = actions.reduce((keys, action) => keys.concat(Array.from(Keymap.fixedKeys(action))), []);
        return fixed.concat(actions.map(action => Keymap.keys[action])).filter(Boolean).map(key => ofKey(key));
    }
}
