import QtQuick
import QtQuick.Layouts
import Lianliankan

// This quiet row of a result card offers what a player may do with a board that was won.
ButtonRow {
    id: row

    required property EndPanel card

    visible: card.won && !card.isCompact
    mostWidth: card.mostInnerWidth
    columnSpacing: 0
    rowSpacing: 0

    Layout.alignment: Qt.AlignHCenter

    QuietButton {
        action: Actions.review
        glyph: "review"
        visible: enabled
    }
    QuietButton {
        //: A button that plays the player's own moves back.
        text: qsTr("Watch Replay")
        glyph: "replay"
        visible: row.card.seat.game.canReview
        onClicked: Review.openReplay()
    }
    QuietButton {
        action: Actions.copyResult
        glyph: "copy"
        visible: enabled
    }
}
