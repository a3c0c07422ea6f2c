import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks for the player's name when a score enters a top ten and no result card of a tile game does so:
// after a game was given up, and in Five & Snake.
Dialog {
    id: dialog

    function sign(name: string): void {
        HallOfFame.sign(name);
        Actions.openDialog("hall/HallOfFameDialog");
    }

    title: HallOfFame.newPlace === 1 ? qsTr("A New Record!") : qsTr("You Made the Top Ten")
    onAccepted: sign(nameField.text)
    onRejected: sign(nameField.text)

    buttons: Button {
        text: qsTr("OK")
        primary: true
        onClicked: dialog.accept()
    }

    Loader {
        parent: dialog.parent
        z: 1
        width: parent?.width ?? 0
        height: parent?.height ?? 0
        source: dialog.visible && HallOfFame.newPlace === 1 && Theme.motion ? "../effects/StarRain.qml" : ""
    }
    Paragraph {
        text: Actions.ending || qsTr("Your last game scored enough for the Hall of Fame.")

        Layout.fillWidth: true
    }
    Figure {
        //: The player's position in the top ten.
        label: qsTr("Place")
        value: String(HallOfFame.newPlace)
    }
    Figure {
        label: HallOfFame.topTen.startsWith("loop") ? qsTr("Rounds won") : qsTr("Score")
        value: Names.number(HallOfFame.newScore)
        strong: true
    }
    NameField {
        id: nameField

        focus: true
        onAccepted: dialog.accept()

        Layout.fillWidth: true
    }
}
