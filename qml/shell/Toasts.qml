pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lianliankan

// Toasts shows the latest short message for a few seconds. Between messages, a new player sees the basic rule there.
Item {
    id: toasts

    readonly property string page: App.page + App.pageMode
    readonly property string ending: Actions.ending
    readonly property int pairsLeft: Actions.game.pairsLeft
    // A message that comes while a dialog is open shows above the dialog, or over its title, and hides no button.
    property bool cameInDialog: false
    property real dialogTop: 0
    readonly property Item overlay: T.Overlay.overlay
    readonly property bool isOverDialog: cameInDialog && App.hasDialog && displayTimer.running

    function topOfFocusedDialog(): real {
        let item = Window.activeFocusItem;
        while (item && item.parent !== overlay)
            item = item.parent;
        return item?.y ?? 0;
    }

    // A change of page dismisses the message, unless the message came with that change.
    onPageChanged: {
        if (!sameMove.running)
            displayTimer.stop();
    }

    // A message about play is out of date once the game has ended.
    onEndingChanged: {
        if (!sameMove.running && ending !== "")
            displayTimer.stop();
    }

    // The reason for a refusal is out of date once a pair has gone.
    onPairsLeftChanged: {
        if (!sameMove.running && toast.glyph === "warning")
            displayTimer.stop();
    }

    Connections {
        function onShown(text: string, icon: string): void {
            // One move can bring two messages, and the second must not hide the first.
            toast.text = sameMove.running && toast.text !== text ? toast.text + "  ·  " + text : text;
            toast.glyph = icon;
            toasts.cameInDialog = App.hasDialog;
            toasts.dialogTop = toasts.topOfFocusedDialog();
            sameMove.restart();
            displayTimer.restart();
        }

        target: Notices
    }

    // This timer runs for an instant after a message, so whatever happens meanwhile comes from the same move.
    Timer {
        id: sameMove

        interval: 1
    }

    Timer {
        id: displayTimer

        interval: 2500 + 50 * toast.text.length
    }

    Pill {
        id: toast

        objectName: "toast"
        parent: toasts.isOverDialog ? toasts.overlay : toasts
        x: Math.round((parent.width - width) / 2)
        y: toasts.isOverDialog ? Math.max(4, toasts.dialogTop - height - 6) : toasts.height - height - 2
        z: 1
        widest: parent.width - 16
        visible: displayTimer.running
        color: Theme.ink
        border.color: Theme.gold
    }

    Repeater {
        model: !Settings.hasMatched && !App.offersLesson ? 1 : 0

        Pill {
            x: Math.round((toasts.width - width) / 2)
            y: toasts.height - height - 2
            widest: toasts.width - 16
            visible: Actions.game.isOnShow && Actions.game.mode !== "lesson" && Moves.canHint && !toast.visible
            glyph: "hint"
            text: qsTr("Pick two equal tiles that a line with at most two turns can join.")
        }
    }
}
