import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card shows the progress of an import of pictures, and opens SheetDialog once a sprite sheet has been read.
Sheet {
    implicitWidth: content.implicitWidth + 2 * content.anchors.margins
    implicitHeight: content.implicitHeight + 2 * content.anchors.margins

    Accessible.role: Accessible.ProgressBar
    Accessible.name: caption.text

    ColumnLayout {
        id: content

        anchors.fill: parent
        anchors.margins: Theme.scaled(22)
        spacing: Theme.scaled(14)

        Label {
            id: caption

            text: qsTr("Preparing your pictures…")
        }
        Gauge {
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.scaled(256)
            Layout.preferredHeight: Theme.scaled(10)
            color: Theme.line
            fill: Theme.accent
            share: Pictures.progress
        }
    }

    Connections {
        function onSheetOpened(): void {
            Actions.openDialog("look/SheetDialog");
        }

        target: Pictures
    }
}
