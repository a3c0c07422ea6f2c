import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page of the hall of fame shows the player's rating in Puzzles, and how it has moved.
ColumnLayout {
    spacing: Theme.scaled(12)

    RowLayout {
        spacing: Theme.scaled(12)

        Sprite {
            readonly property int size: Theme.scaled(52)

            picture: "mode-puzzle"
            sourceSize: Qt.size(size, size)

            Layout.preferredWidth: size
            Layout.preferredHeight: size
        }
        Column {
            Layout.fillWidth: true
            Layout.preferredWidth: 0

            Paragraph {
                width: parent.width
                //: %1 is the player's rating in Puzzles, such as 1240.
                text: qsTr("Rating %1").arg(Puzzles.rating)
                color: Theme.accent
                font.pixelSize: Theme.titleSize
                font.bold: true
            }
            Paragraph {
                width: parent.width
                //: The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.
                text: Puzzles.tried > 0 ? qsTr("Solved at the first try: %L1 of %L2").arg(Puzzles.solved).arg(Puzzles.tried) : qsTr("No record yet")
                color: Theme.muted
            }
        }
    }

    RatingChart {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(Theme.scaled(120), Math.min(Theme.scaled(240), Window.height - Theme.scaled(240)))

        Paragraph {
            anchors.centerIn: parent
            width: Math.min(Theme.scaled(420), parent.width - Theme.scaled(24))
            visible: Puzzles.tried === 0
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Try a puzzle, and this chart will follow your rating.")
            color: Theme.muted
        }
    }
}
