import QtQuick
import QtQuick.Templates as T
import Lianliankan

// This tool tip opens below its parent soon after it is created, so a button loads it only while it is wanted.
Item {
    id: anchor

    property string text

    // A button that is being removed has left its window, and a tip must not open then.
    Timer {
        interval: 600
        running: anchor.Window.window !== null
        onTriggered: tip.open()
    }

    TextMetrics {
        id: unwrapped

        text: anchor.text
        font: words.font
    }

    T.ToolTip {
        id: tip

        x: Math.round((anchor.width - width) / 2)
        y: anchor.height + 6
        implicitWidth: Math.min(Math.ceil(unwrapped.advanceWidth) + 1 + leftPadding + rightPadding, anchor.Window.width - 2 * margins)
        implicitHeight: contentHeight + topPadding + bottomPadding
        margins: 6
        horizontalPadding: Theme.scaled(9)
        verticalPadding: 5
        closePolicy: T.Popup.NoAutoClose

        contentItem: Label {
            id: words

            text: anchor.text
            wrapMode: Text.Wrap
            elide: Text.ElideNone
            color: Theme.ivory
            font.pixelSize: Theme.textSize
        }

        background: Rectangle {
            radius: 6
            color: Theme.ink
            border.color: Theme.muted
        }
    }
}
