import QtQuick
import Lianliankan

// Toasts shows the latest short message for a few seconds. Between messages, a new player sees the basic rule there.
Item {
    id: toasts

    readonly property string page: App.page + App.pageMode

    // A change of page dismisses the message, unless the message came with that change.
    onPageChanged: {
        if (!sameMove.running)
            displayTimer.stop();
    }

    Connections {
        function onShown(text: string, icon: string): void {
            // One move can bring two messages, and the second must not hide the first.
            toast.text = sameMove.running && toast.text !== text ? toast.text + "  ·  " + text : text;
            toast.glyph = icon;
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

        interval: 2200 + 35 * toast.text.length
    }

    Pill {
        id: toast

        x: Math.round((toasts.width - width) / 2)
        y: toasts.height - height - 2
        widest: toasts.width - 16
        visible: displayTimer.running
        color: Theme.ink
        border.color: Theme.gold
    }

    Pill {
        x: Math.round((toasts.width - width) / 2)
        y: toasts.height - height - 2
        widest: toasts.width - 16
        visible: !Settings.hasMatched && Actions.game.isOnShow && Moves.canHint && !toast.visible
        glyph: "hint"
        text: qsTr("Pick two equal tiles that a line with at most two turns can join.")
    }
}
