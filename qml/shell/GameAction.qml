import QtQuick
import QtQuick.Templates as T
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// A GameAction is one command, which a menu entry, a toolbar button and a key share.
T.Action {
    // `name` is the action's name in the keymap.
    property string name
    property string glyph
    // `caption` is the short text for the toolbar.
    property string caption: text
    // `price` is the number of points that the action takes from the score.
    property int price: 0
    // `cost` is what the action takes from the result: "nothing", "stars", "rank" or a puzzle's "miss".
    property string cost: "nothing"
    readonly property string costWords: {
        if (cost === "rank")
            //: This follows a command's name: after using it, the game sets no record.
            return qsTr("then no record");
        if (cost === "stars")
            //: This follows a command's name: after using it, the level earns only one star.
            return qsTr("then one star");
        if (cost === "miss")
            //: This follows a command's name: using it fails the first try at a puzzle.
            return qsTr("counts as a miss");
        return "";
    }
    //: This follows a command's name, such as Undo.
    readonly property string allCostWords: [price > 0 ? qsTr("costs %Ln point(s)", "", price) : "", costWords].filter(Boolean).join(" · ")
    // `ticked` shows only what the bridge says, whereas `checked` would flip by itself.
    property bool ticked: false
    property bool toggles: false
    // `whyOff` is the sentence that says why the action is disabled. It is empty where the game gives the reason.
    property string whyOff

    // The action emits `pressedInVain` when it is used while it is disabled, and has no reason of its own to give.
    signal pressedInVain

    // `key` is a function, because a property would make every action copy the whole keymap at startup.
    function key(): string {
        return Keymap.keys[name] ?? "";
    }

    function tip(): string {
        return (allCostWords ? text + " · " + allCostWords : text) + (key() ? "  (" + key() + ")" : "");
    }

    function explainWhyOff(): void {
        if (!whyOff)
            return pressedInVain();
        Notices.shown(whyOff, "help");
        Notices.spoken(whyOff);
    }

    function pressKey(): void {
        if (enabled)
            trigger();
        else
            explainWhyOff();
    }
}
