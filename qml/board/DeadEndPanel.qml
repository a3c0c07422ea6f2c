import QtQuick
import Lianliankan

Panel {
    title: qsTr("Dead End")
    message: qsTr("No pair can be joined.")
    glyph: "warning"
    isResult: true
    isBar: true

    buttons: [
        Button {
            action: Actions.undo
            glyph: "undo"
        },
        Button {
            action: Actions.rewind
            glyph: "rewind"
            visible: Game.singleBoard
        },
        Button {
            action: Actions.shuffle
            glyph: "shuffle"
            primary: true
            focus: true
        }
    ]
}
