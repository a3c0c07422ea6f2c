import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks before "Can I Still Win?" costs the Daily its record, because the day has no other board.
Dialog {
    id: dialog

    title: qsTr("Use Help on the Daily?")
    onAccepted: Settings.set("lamp", true)

    buttons: [
        Button {
            text: qsTr("Keep Playing")
            // The harmless button has the focus, because the player may still be pressing Space or Enter to take tiles.
            primary: true
            focus: true
            onClicked: dialog.reject()
        },
        Button {
            //: Help is an aid to play, such as a hint, and not the manual.
            text: qsTr("Use Help")
            onClicked: dialog.accept()
        }
    ]

    Paragraph {
        text: qsTr("“Can I Still Win?” counts as help. If you use it, this board sets no record.")

        Layout.fillWidth: true
    }
}
