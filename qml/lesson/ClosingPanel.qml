import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card ends the lesson, and leads to a game or to the home page.
Panel {
    title: qsTr("You Are Ready")
    message: qsTr("That is the whole rule: two equal tiles, and a line with at most two turns.")
    alsoSpoken: pace.text
    glyph: "check"
    bodyWidth: Theme.scaled(340)
    isResult: true

    buttons: [
        Button {
            action: Actions.chooseGame
            glyph: "home"
        },
        Button {
            //: A button that starts the game.
            text: qsTr("Play")
            glyph: "play"
            primary: true
            focus: true
            onClicked: App.leaveLesson()
        }
    ]

    RulePicture {
        Layout.fillWidth: true
    }
    Paragraph {
        id: pace

        text: qsTr("To play with no clock, pick a game from Home and choose Relaxed.")
        color: Theme.muted
        horizontalAlignment: Text.AlignHCenter

        Layout.fillWidth: true
    }
}
