import QtQuick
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

    title: qsTr("Play Deal Code")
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
        width: parent.width
        text: qsTr("A code gives the same board to everyone. It is played in Free Play, and sets no record. Paste a friend’s whole result to play against their time.")
    }
    TextField {
        id: code

        objectName: "code"
        width: parent.width
        focus: true
        maximumLength: 1000
        placeholderText: "16x9-down-7-v1"
        onAccepted: dialog.play()
        onTextEdited: dialog.problem = ""

        Accessible.name: qsTr("Deal code")
    }
    Paragraph {
        width: parent.width
        visible: text !== ""
        text: dialog.problem
        color: Theme.danger
    }
}
