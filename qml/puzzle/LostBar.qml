import QtQuick
import Lianliankan

// This bar says that a puzzle can no longer be cleared. The player may take the losing move back, or play on.
Panel {
    id: bar

    readonly property bool isDeadEnd: Actions.game.deadEnd

    title: {
        if (isDeadEnd)
            //: A title: no pair can be joined.
            return qsTr("Dead End");
        //: A title: the puzzle can no longer be cleared.
        return qsTr("No Way to Win");
    }
    message: isDeadEnd ? qsTr("No pair can be joined.") : qsTr("Play on to see why, or take it back.")
    glyph: "warning"
    isBar: true

    buttons: [
        Button {
            id: review

            action: Actions.review
            glyph: "review"
            showsText: bar.mostWidth >= Theme.scaled(440) && widthWithBoth + Theme.scaled(8) + takeBack.widthWithBoth <= bar.roomInBar
            visible: enabled
        },
        Button {
            id: takeBack

            //: This undoes the move that lost the puzzle, and any after it.
            text: qsTr("Take Back")
            glyph: "rewind"
            showsText: widthWithBoth + (review.visible ? Theme.target + Theme.scaled(8) : 0) <= bar.roomInBar
            primary: true
            focus: true
            onClicked: Actions.game.rewind()
        }
    ]

    // A panel is spoken only when it appears, and the dead end may come later.
    Timer {
        interval: 0
        running: bar.isDeadEnd
        onTriggered: Notices.spoken(bar.title + " " + bar.message)
    }
}
