import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog shows while the desktop's file dialog is open, which may be slow to come or lie under the game's window.
Dialog {
    id: dialog

    required property Chooser chooser

    title: chooser.title
    bodyWidth: Theme.scaled(340)
    onRejected: chooser.reject()

    buttons: Button {
        text: qsTr("Cancel")
        focus: true
        onClicked: dialog.reject()
    }

    Paragraph {
        Layout.fillWidth: true
        text: qsTr("Waiting for your choice in the desktop’s file dialog.")
    }
}
