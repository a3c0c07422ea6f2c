import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks before a game in progress is restarted, or is replaced by a new or loaded one.
Dialog {
    id: dialog

    readonly property bool restarts: App.reasonToGiveUp === "restarted"

    title: restarts ? qsTr("Restart This Board?") : qsTr("End the Game in Progress?")
    onAccepted: App.answer(true)
    onRejected: App.answer(false)

    buttons: [
        Button {
            text: qsTr("Keep Playing")
            // The harmless button has the focus, because the player may still be pressing Space or Enter to take tiles.
            primary: true
            focus: true
            onClicked: dialog.reject()
        },
        Button {
            text: dialog.restarts ? qsTr("Restart") : qsTr("End This Game")
            onClicked: dialog.accept()
        }
    ]

    Paragraph {
        Layout.fillWidth: true
        text: dialog.restarts ? qsTr("Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.") : (App.reasonToGiveUp === "loaded" ? qsTr("Your %1 game is not finished. Loading the saved game ends it.") : qsTr("Your %1 game is not finished. Starting another one ends it.")).arg(Modes.nameOf(App.modeToGiveUp))
    }
}
