import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks for a deal code, or a friend's pasted result, and plays its board.
Dialog {
    id: dialog

    property string problem

    function play(): void {
        problem = Catalogue.codeProblem(code.text);
        if (problem)
            Notices.spoken(problem);
        else
            accept();
    }

    title: qsTr("Play Board Code")
    onAccepted: TileStarter.playCode(code.text)

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("Play")
            primary: true
            onClicked: dialog.play()
        }
    ]

    Paragraph {
        text: qsTr("A code gives the same board to everyone. It is played in Free Play, and sets no record. Paste a friend’s whole result to play against their time.")

        Layout.fillWidth: true
    }
    TextField {
        id: code

        objectName: "code"
        focus: true
        maximumLength: 1000
        placeholderText: "16x9-down-7-v1"
        onAccepted: dialog.play()
        onTextEdited: dialog.problem = ""

        Layout.fillWidth: true
        Accessible.name: qsTr("Board code")
    }
    Paragraph {
        visible: text !== ""
        text: dialog.problem
        color: Theme.danger

        Layout.fillWidth: true
    }
}
