import QtQuick
import QtQuick.Layouts
import Lianliankan

Dialog {
    id: dialog

    //: The table is a list of the ten best scores.
    title: qsTr("Clear This Table?")
    bodyWidth: Theme.scaled(360)
    onAccepted: HallOfFame.clear()

    buttons: [
        Button {
            text: qsTr("Cancel")
            primary: true
            focus: true
            onClicked: dialog.reject()
        },
        Button {
            //: A button that removes all scores from a table.
            text: qsTr("Clear")
            onClicked: dialog.accept()
        }
    ]

    Paragraph {
        text: qsTr("Its scores are removed for good. The other tables stay.")

        Layout.fillWidth: true
    }
}
