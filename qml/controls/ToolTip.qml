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

    T.ToolTip {
        id: tip

        x: Math.round((anchor.width - width) / 2)
        y: anchor.height + 6
        implicitWidth: contentWidth + leftPadding + rightPadding
        implicitHeight: contentHeight + topPadding + bottomPadding
        margins: 6
        horizontalPadding: Theme.scaled(9)
        verticalPadding: 5
        closePolicy: T.Popup.NoAutoClose

        contentItem: Label {
            text: anchor.text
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
