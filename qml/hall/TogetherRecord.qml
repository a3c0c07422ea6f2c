import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page of the hall of fame shows the longest run of boards that were cleared together.
ColumnLayout {
    id: page

    readonly property int best: Progress.togetherBestRun

    spacing: Theme.scaled(6)

    Sprite {
        readonly property int size: Theme.scaled(96)

        picture: "mode-together"
        sourceSize: Qt.size(size, size)

        Layout.alignment: Qt.AlignHCenter
        Layout.topMargin: Theme.scaled(24)
        Layout.preferredWidth: size
        Layout.preferredHeight: size
    }
    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: page.best > 0 ? qsTr("%n board(s) in a row", "", page.best) : qsTr("No record yet")
        color: page.best > 0 ? Theme.accent : Theme.text
        font.pixelSize: Theme.scaled(26)
        font.bold: true

        Layout.fillWidth: true
    }
    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Your record is the most boards cleared in a row, with any partners.")
        color: Theme.muted

        Layout.fillWidth: true
    }
}
