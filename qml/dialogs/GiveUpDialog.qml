import QtQuick
import Lianliankan

Dialog {
    id: dialog

    title: qsTr("End the Game in Progress?")
    onAccepted: App.answer(true)
    onRejected: App.answer(false)

    buttons: [
        Button {
            text: qsTr("Keep It")
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("End It")
            primary: true
            focus: true
            onClicked: dialog.accept()
        }
    ]

    Paragraph {
        width: parent.width
        text: qsTr("Your %1 game is not finished. Starting another one ends it.").arg(Modes.nameOf(App.modeToGiveUp))
    }
}
