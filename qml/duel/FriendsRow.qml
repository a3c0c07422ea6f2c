import QtQuick
import QtQuick.Layouts
import Lianliankan

// The buttons for playing with friends. The game does not touch the network until one of them is pressed.
FormRow {
    id: row

    // In a narrow lobby the name has a line of its own, above the buttons.
    required property bool isNarrow

    label: qsTr("With friends")
    note: qsTr("On your home network")

    GridLayout {
        columns: row.isNarrow ? 2 : 3
        columnSpacing: 8
        rowSpacing: 8

        TextField {
            implicitWidth: Theme.scaled(170)
            implicitHeight: Theme.target
            maximumLength: 200
            placeholderText: qsTr("Your name")
            font.pixelSize: Theme.textSize
            onTextEdited: Duel.rename(text)
            Component.onCompleted: text = Settings.playerName

            Accessible.name: placeholderText
            Layout.columnSpan: row.isNarrow ? 2 : 1
            Layout.fillWidth: true
        }
        Button {
            text: qsTr("Host a Room")
            glyph: "network"
            onClicked: Duel.host()
        }
        Button {
            text: qsTr("Join a Room…")
            glyph: "people"
            onClicked: Actions.openDialog("duel/JoinDialog")
        }
    }
}
