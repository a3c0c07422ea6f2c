import QtQuick
import QtQuick.Layouts
import Lianliankan

Dialog {
    id: dialog

    title: qsTr("About Lianliankan")
    bodyWidth: Theme.scaled(380)

    leftButtons: Button {
        text: qsTr("Licences…")
        onClicked: Actions.openDialog("shell/LicencesDialog")
    }

    buttons: Button {
        text: qsTr("Close")
        primary: true
        focus: true
        onClicked: dialog.close()
    }

    Logo {
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: 3 * tileWidth
        Layout.preferredHeight: headroom + tileHeight
        // The logo grows less than the text, for which a low screen needs the room.
        tileWidth: 64 * Math.sqrt(Theme.scale)
    }
    Paragraph {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        //: %1 is a version number such as 1.2.0.
        text: qsTr("Version %1").arg(Qt.application.version)
        font.bold: true
    }
    Paragraph {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.")
    }
    Paragraph {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        //: %1 is a web address.
        text: qsTr("Qt is used under the GNU LGPL, version 3. Its source is at %1.").arg("download.qt.io")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
