import QtQuick
import Lianliankan

Dialog {
    id: dialog

    title: qsTr("About Lianliankan")
    bodyWidth: 380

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
        anchors.horizontalCenter: parent.horizontalCenter
        tileWidth: 64
    }
    Paragraph {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Version %1").arg(Qt.application.version)
        font.bold: true
    }
    Paragraph {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.")
    }
    Paragraph {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        //: %1 is a web address.
        text: qsTr("Qt is used under the GNU LGPL, version 3. Its source is at %1.").arg("download.qt.io")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
