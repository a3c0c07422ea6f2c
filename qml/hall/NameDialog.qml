import QtQuick
import Lianliankan

// This dialog asks for the player's name when a score enters a top ten.
Dialog {
    id: dialog

    function sign(name: string): void {
        HallOfFame.sign(name);
        Actions.openDialog("hall/HallOfFameDialog");
    }

    title: HallOfFame.newPlace === 1 ? qsTr("A New Record!") : qsTr("You Made the Top Ten")
    onAccepted: sign(nameField.text)
    onRejected: sign(HallOfFame.lastName)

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
        width: parent.width
        text: Actions.ending || qsTr("Your last game scored enough for the Hall of Fame.")
    }
    Figure {
        label: qsTr("Place")
        value: String(HallOfFame.newPlace)
    }
    Figure {
        label: HallOfFame.topTen.startsWith("loop") ? qsTr("Rounds won") : qsTr("Score")
        value: Names.number(HallOfFame.newScore)
        strong: true
    }
    TextField {
        id: nameField

        objectName: "name"
        width: parent.width
        focus: true
        placeholderText: qsTr("Your name")
        onTextEdited: {
            const fitting = HallOfFame.typeName(text);
            if (fitting !== text)
                remove(fitting.length, length);
        }
        onAccepted: dialog.accept()
        Component.onCompleted: {
            text = HallOfFame.lastName;
            selectAll();
        }

        Accessible.name: placeholderText
    }
}
