import QtQuick
import Lianliankan

// Turns the key presses that a board gets into the keymap's actions.
QtObject {
    signal stepped(int down, int right, bool jumps)
    signal selected
    signal faceAsked

    // Returns the action's name. Deselect is left to the board, because Esc may have other work.
    function take(event: KeyEvent): string {
        const action = Keymap.actionOf(event.key, event.modifiers, event.nativeScanCode);
        const way = action.replace("jump-", "");
        const down = Number(way === "down") - Number(way === "up");
        const right = Number(way === "right") - Number(way === "left");
        event.accepted = true;
        if (down !== 0 || right !== 0)
            stepped(down, right, way !== action);
        else if (action === "select" && !event.isAutoRepeat)
            selected();
        else if (action === "light-face" && !event.isAutoRepeat)
            faceAsked();
        else
            event.accepted = false;
        return action;
    }
}
