import QtQuick
import Lianliankan

Panel {
    title: qsTr("Paused")
    glyph: "pause"

    buttons: [
        Button {
            action: Actions.chooseGame
        },
        Button {
            action: Actions.pause
            glyph: "play"
            primary: true
            focus: true
        }
    ]
}
