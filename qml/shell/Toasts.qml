pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// The latest passing messages, in the margin below the board.
Item {
    id: toasts

    objectName: "toasts"

    Connections {
        function onShown(text: string, icon: string): void {
            for (let index = messages.count - 1; index >= 0; --index) {
                if (messages.get(index).message === text || index < messages.count - 1)
                    messages.remove(index);
            }
            messages.append({
                    "message": text,
                    "picture": icon
                });
        }

        target: Notices
    }

    Column {
        y: parent.height - height - 2
        width: parent.width
        spacing: 3

        Pill {
            x: Math.round((toasts.width - width) / 2)
            widest: toasts.width - 16
            visible: !Settings.hasMatched && App.page === App.Tiles && Game.canHint && messages.count === 0
            glyph: "hint"
            text: qsTr("Pick two equal tiles that a line with at most two turns can join.")
        }

        Repeater {
            model: ListModel {
                id: messages
            }

            Pill {
                id: toast

                required property int index
                required property string message
                required property string picture

                x: Math.round((toasts.width - width) / 2)
                widest: toasts.width - 32
                color: Theme.ink
                border.color: Theme.gold
                text: message
                glyph: picture

                Timer {
                    interval: 2200 + 35 * toast.message.length
                    running: true
                    onTriggered: messages.remove(toast.index)
                }
            }
        }
    }
}
