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
            // Space and Enter also take tiles, so they must do no harm here.
            primary: true
            focus: true
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("End It")
            onClicked: dialog.accept()
        }
    ]

    Paragraph {
        width: parent.width
        text: (App.givesUpForLoad ? qsTr("Your %1 game is not finished. Loading the saved game ends it.") : qsTr("Your %1 game is not finished. Starting another one ends it.")).arg(Modes.nameOf(App.modeToGiveUp))
    }
}
