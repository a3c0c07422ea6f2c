import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks for a deal code, a puzzle's code or a friend's pasted result, and plays its board.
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
            //: A button that closes the dialog.
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            //: A button that starts the game.
            text: qsTr("Play")
            primary: true
            onClicked: dialog.play()
        }
    ]

    Paragraph {
        text: qsTr("A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.")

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
        //: The name of the field for the code that stands for a board.
        Accessible.name: qsTr("Board code")
    }
    Paragraph {
        visible: text !== ""
        text: dialog.problem
        color: Theme.danger

        Layout.fillWidth: true
    }
}
