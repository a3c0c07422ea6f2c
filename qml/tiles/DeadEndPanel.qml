import QtQuick
import Lianliankan

// This bar above the board offers the ways out when no pair can be matched.
Panel {
    id: panel

    required property Seat seat
    readonly property bool hasRoomForWords: mostWidth >= Theme.scaled(560)

    title: qsTr("Dead End")
    message: App.costOfHelp === "rank" ? qsTr("No pair can be joined. If you go on, this game sets no record.") : qsTr("No pair can be joined.")
    glyph: "warning"
    isResult: true
    isBar: true

    buttons: [
        Button {
            action: Actions.undo
            glyph: "undo"
            showsText: panel.hasRoomForWords
        },
        Button {
            action: Actions.rewind
            glyph: "rewind"
            showsText: panel.hasRoomForWords
            visible: panel.seat.game.singleBoard
        },
        Button {
            action: Actions.shuffle
            glyph: panel.hasRoomForWords ? "shuffle" : ""
            primary: true
            focus: true
        }
    ]
}
