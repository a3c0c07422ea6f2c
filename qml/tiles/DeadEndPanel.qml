import QtQuick
import Lianliankan

// This bar above the board offers the ways out when no pair can be matched.
Panel {
    id: panel

    required property Seat seat
    readonly property var others: [review, undo, rewind].filter(button => button.visible)
    readonly property int buttonsWidth: others.reduce((sum, button) => sum + button.widthWithBoth + Theme.scaled(8), shuffle.widthWithBoth)
    // `spareWidth` is what is left while only Shuffle shows its word.
    readonly property int spareWidth: roomInBar - shuffle.widthWithText - others.length * (Theme.target + Theme.scaled(8))
    readonly property bool hasRoomForWords: mostWidth >= Theme.scaled(seat.game.canReview ? 660 : 560) && buttonsWidth <= roomInBar

    //: A title: no pair can be joined.
    title: qsTr("Dead End")
    message: App.costOfHelp === "rank" ? qsTr("No pair can be joined. If you go on, this game sets no record.") : qsTr("No pair can be joined.")
    glyph: "warning"
    isResult: true
    isBar: true

    buttons: [
        Button {
            id: review

            action: Actions.review
            glyph: "review"
            showsText: panel.mostWidth >= Theme.scaled(560) && panel.spareWidth >= widthWithBoth - Theme.target
            visible: panel.seat.game.canReview
        },
        Button {
            id: undo

            action: Actions.undo
            glyph: "undo"
            showsText: panel.hasRoomForWords
        },
        Button {
            id: rewind

            action: Actions.rewind
            glyph: "rewind"
            showsText: panel.hasRoomForWords
            visible: panel.seat.game.singleBoard
        },
        Button {
            id: shuffle

            action: Actions.shuffle
            glyph: panel.hasRoomForWords || !showsText ? "shuffle" : ""
            showsText: panel.spareWidth >= 0
            primary: true
            focus: true
        }
    ]
}
