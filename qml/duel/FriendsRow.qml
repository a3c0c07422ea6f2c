import QtQuick
import Lianliankan

// The buttons for playing with friends. The game does not touch the network until one of them is pressed.
FormRow {
    label: qsTr("With friends")
    note: qsTr("On your home network")

    Grid {
        columns: Window.width < 560 ? 1 : 2
        spacing: 8
        horizontalItemAlignment: Grid.AlignRight

        TextField {
            width: parent.columns > 1 ? 170 : buttons.width
            height: Theme.target
            maximumLength: 200
            placeholderText: qsTr("Your name")
            font.pixelSize: Theme.textSize
            onTextEdited: Duel.rename(text)
            Component.onCompleted: text = Settings.playerName

            Accessible.name: placeholderText
        }
        Row {
            id: buttons

            spacing: 8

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
}
