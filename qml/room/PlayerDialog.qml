import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks for the name and the face that others see. The room hears of them only once they are confirmed.
Dialog {
    id: dialog

    title: qsTr("Your Name and Face")
    bodyWidth: Theme.scaled(480)
    onAccepted: {
        Room.rename(name.text);
        Room.chooseFace(faces.current);
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("OK")
            primary: true
            onClicked: dialog.accept()
        }
    ]

    TextField {
        id: name

        objectName: "playerName"
        focus: true
        maximumLength: 200
        placeholderText: qsTr("Your name")
        onAccepted: dialog.accept()
        Component.onCompleted: {
            text = Settings.playerName;
            selectAll();
        }

        Layout.fillWidth: true
        Accessible.name: placeholderText
    }
    FaceGrid {
        id: faces

        onConfirmed: dialog.accept()
        Component.onCompleted: current = Settings.playerFace
    }
}
