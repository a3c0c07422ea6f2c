import QtQuick
import Lianliankan

// BoardKeys looks up a board's key presses in the keymap, and signals the actions that they stand for.
QtObject {
    signal stepped(int down, int right, bool jumps)
    signal selected
    // `faceAsked` means that the player wants all tiles of the face under the cursor lit.
    signal faceAsked

    // `take` handles a press and returns its action's name. It leaves "deselect" to the board, which must pass Esc on
    // when nothing is selected.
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
