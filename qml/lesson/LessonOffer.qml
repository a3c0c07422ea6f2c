import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card offers the lesson to a new player, in place of the page that would otherwise come first.
FocusScope {
    focus: true

    Keys.onEscapePressed: App.declineLesson()

    Panel {
        objectName: "lessonOffer"
        anchors.centerIn: parent
        title: qsTr("Welcome to Lianliankan")
        message: qsTr("New to the game? Five tiny boards teach it in about a minute.")
        alsoSpoken: later.text
        fadesIn: false
        bodyWidth: Theme.scaled(340)

        buttons: [
            Button {
                //: A button that leaves out the lesson.
                text: qsTr("Skip")
                onClicked: App.declineLesson()
            },
            Button {
                action: Actions.learnToPlay
                glyph: Actions.learnToPlay.glyph
                primary: true
                focus: true
            }
        ]

        RulePicture {
            Layout.fillWidth: true
        }
        Paragraph {
            id: later

            text: qsTr("The lesson is always in the Help menu.")
            color: Theme.muted
            horizontalAlignment: Text.AlignHCenter

            Layout.fillWidth: true
        }
    }
}
