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
        onClicked: dialog.reject()
    }

    // The keyboard rests here and not on Cancel. The desktop closes its dialog before it answers, and an Enter that was
    // meant for that dialog would throw the answer away.
    Paragraph {
        Layout.fillWidth: true
        focus: true
        activeFocusOnTab: activeFocus
        text: qsTr("Waiting for your choice in the desktop’s file dialog.")
    }
}
