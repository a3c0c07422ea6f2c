import QtQuick
import Lianliankan

// KeyNames translates the names of the keymap's actions and keys.
QtObject {
    // `steering` names the keys that steer besides the arrows, such as "W A S D".
    readonly property string steering: ["up", "left", "down", "right"].map(action => Keymap.keys[action]).filter(Boolean).join("\u00A0")

    function ofAction(action: string): string {
        //: The action that pauses the game.
        const pause = qsTr("Pause");
        //: The menu that is named Play.
        const playMenu = qsTr("Play menu");
        //: The action that lets go of the selected tile.
        const deselect = qsTr("Deselect");
        const names = {
            "pause": pause,
            "play-music": qsTr("Play or pause the music"),
            "repeat-music": qsTr("Change what is repeated"),
            "menu-bar": qsTr("Menu bar"),
            "game-menu": qsTr("Game menu"),
            "move-menu": playMenu,
            "music-menu": qsTr("Music menu"),
            "settings-menu": qsTr("Settings menu"),
            "help-menu": qsTr("Help menu"),
            "select": qsTr("Select a tile"),
            "deselect": deselect,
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
        switch (key) {
        case "Space":
            //: The name of a key: the space bar.
            return qsTr("Space");
        case "Menu":
            //: The name of the key that opens a context menu.
            return qsTr("Menu key");
        case "Enter":
            //: The name of a key, as it is printed on your keyboards.
            return qsTr("Enter");
        case "Esc":
            //: The name of a key, as it is printed on your keyboards.
            return qsTr("Esc");
        }
        //: The name of a key, as it is printed on your keyboards.
        const control = qsTr("Ctrl");
        //: The name of a key, as it is printed on your keyboards.
        const shift = qsTr("Shift");
        const withArrow = key.replace(/\b(Up|Left|Down|Right)$/, arrow => "↑←↓→"["ULDR".indexOf(arrow[0])]);
        return withArrow.replace("Ctrl+", control + "+").replace("Shift+", shift + "+");
    }

    // `keysOf` returns the names of every key of these actions, the fixed ones first.
    function keysOf(actions: var): var {
        const fixed = actions.reduce((keys, action) => keys.concat(Array.from(Keymap.fixedKeys(action))), []);
        return fixed.concat(actions.map(action => Keymap.keys[action])).filter(Boolean).map(key => ofKey(key));
    }
}
