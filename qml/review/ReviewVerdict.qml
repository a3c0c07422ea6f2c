import QtQuick
import Lianliankan

// This part of the review's card says where the board was lost and why, and has the buttons that play that out.
Column {
    id: verdict

    required property ReviewWords words
    required property bool isCompact
    required property bool isBroad
    readonly property int losses: Review.losingMoves.length
    // The losses are listed from the last to the first.
    readonly property int lossIndex: Array.from(Review.losingMoves).indexOf(Review.losingMove)
    readonly property bool isProved: words.verdict === "proved"
    readonly property bool isBeforeLoss: Review.betterStep < 0 && Review.position === Review.losingMove - 1
    readonly property int buttonWidth: isBroad ? (width - spacing) / 2 : width

    Item {
        width: parent.width
        height: Math.max(badge.height, headline.height)

        Sprite {
            id: badge

            anchors.verticalCenter: parent.verticalCenter
            width: Theme.scaled(verdict.isCompact ? 22 : 32)
            visible: Review.losingMove >= 0 || verdict.words.verdict === "never-lost"
            picture: Review.losingMove >= 0 ? "review-played" : "review-better"
        }
        Icon {
            anchors.centerIn: badge
            visible: !badge.visible
            name: "review"
            size: badge.width
            color: Theme.accent
        }
        Paragraph {
            id: headline

            objectName: "headline"
            x: badge.width + Theme.scaled(verdict.isCompact ? 7 : 10)
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - x
            text: verdict.words.headline
            lineHeight: 1
            font.pixelSize: Theme.scaled(verdict.isCompact ? 15 : 18)
            font.bold: true
        }
    }
    Paragraph {
        width: parent.width
        text: verdict.words.reason
        font.pixelSize: verdict.isCompact ? Theme.scaled(13) : Theme.textSize
    }
    Paragraph {
        width: parent.width
        visible: text !== ""
        text: verdict.words.sequel
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
    Flow {
        width: parent.width
        visible: Review.losingMove > 0
        spacing: verdict.spacing

        // The move is played only from the position before it, so that the player first sees which pair will go.
        ReviewButton {
            readonly property bool plays: verdict.isProved && verdict.isBeforeLoss

            width: verdict.buttonWidth
            text: {
                if (plays)
                    //: A button that plays the move that lost the board.
                    return qsTr("Show Losing Move");
                //: %1 is the number of the losing move.
                return qsTr("Go to Move %1").arg(Review.losingMove);
            }
            glyph: plays ? "play" : "target"
            onClicked: plays ? Review.playLosingMove() : Review.showLoss(verdict.lossIndex)
        }
        ReviewButton {
            width: verdict.buttonWidth
            visible: verdict.isProved
            //: Plays the moves that would have cleared the board.
            text: qsTr("Show Winning Way")
            glyph: "play"
            lit: Review.betterStep >= 0
            onClicked: Review.playBetterLine()
        }
    }
    Row {
        visible: verdict.losses > 1

        ReviewButton {
            id: earlier

            //: A button that goes to an earlier move that lost the board.
            text: qsTr("Earlier Loss")
            glyph: "back"
            showsText: false
            autoRepeat: true
            opacity: verdict.lossIndex < verdict.losses - 1 ? 1 : Theme.dimmed
            onClicked: Review.showLoss(Math.min(verdict.losses - 1, verdict.lossIndex + 1))
        }
        FittedLabel {
            width: verdict.width - 2 * earlier.width
            height: earlier.height
            horizontalAlignment: Text.AlignHCenter
            //: A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.
            text: qsTr("Loss %1 of %2").arg(verdict.losses - verdict.lossIndex).arg(verdict.losses)

            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
        ReviewButton {
            //: A button that goes to a later move that lost the board.
            text: qsTr("Later Loss")
            glyph: "forward"
            showsText: false
            autoRepeat: true
            opacity: verdict.lossIndex > 0 ? 1 : Theme.dimmed
            onClicked: Review.showLoss(Math.max(0, verdict.lossIndex - 1))
        }
    }
}
