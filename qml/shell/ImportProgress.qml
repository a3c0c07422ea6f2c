import QtQuick
import Lianliankan

// This card shows the progress of an import of pictures, and opens SheetDialog once a sprite sheet has been read.
Sheet {
    width: 300
    height: 84

    Accessible.role: Accessible.ProgressBar
    Accessible.name: caption.text

    Label {
        id: caption

        x: 24
        y: 18
        text: qsTr("Preparing your pictures…")
    }

    Gauge {
        x: 24
        y: 52
        width: parent.width - 48
        height: 10
        color: Theme.line
        fill: Theme.accent
        share: Pictures.progress
    }

    Connections {
        function onSheetOpened(): void {
            Actions.openDialog("look/SheetDialog");
        }

        target: Pictures
    }
}
