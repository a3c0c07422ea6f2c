import QtQuick
import Lianliankan

// The latest passing message, in the margin below the board. A new player gets advice there.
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
