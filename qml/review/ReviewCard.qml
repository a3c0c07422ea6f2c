pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card gives a review's verdict and the longest waits, which scroll if they must, above the ways out of the review.
Sheet {
    id: card

    required property ReviewWords words
    // `size` is the board's size, such as 16x9.
    required property string size
    required property bool isCompact
    readonly property int inset: Theme.scaled(isCompact ? 10 : 16)
    // On a card that lies under the board, the buttons stand side by side.
    readonly property bool isBroad: width >= Theme.scaled(380)

    function scroll(by: real): void {
        view.scroll(by);
    }

    objectName: "reviewCard"
    implicitHeight: view.contentHeight + footer.height + 2 * inset

    Accessible.role: Accessible.Pane
    Accessible.name: Modes.review.name

    ReviewTitle {
        id: title

        mode: Review.mode
        level: Review.level
        trailLevel: Review.trailLevel
        day: Review.day
        size: card.size
    }

    Scroller {
        id: view

        x: 2
        y: card.inset - body.y
        width: card.width - 4
        height: footer.y - y - 4
        contentHeight: body.height + 2 * body.y

        Column {
            id: body

            x: card.inset - view.x
            y: 4
            width: card.width - 2 * card.inset
            spacing: Theme.scaled(card.isCompact ? 5 : 8)

            Paragraph {
                width: parent.width
                visible: card.isBroad || card.Window.height >= Theme.scaled(440)
                text: title.text + (Review.shift === "none" || card.isCompact ? "" : " · " + Names.shift(Review.shift))
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }
            ReviewVerdict {
                width: parent.width
                spacing: body.spacing
                words: card.words
                isCompact: card.isCompact
                isBroad: card.isBroad
            }
            Paragraph {
                width: parent.width
                topPadding: body.spacing
                visible: waits.count > 0
                //: The heading of the three longest times that the player took to find a pair.
                text: qsTr("Longest waits")
                font.bold: true
            }
            Row {
                spacing: Theme.scaled(6)

                Repeater {
                    id: waits

                    model: Review.waitPositions.length

                    WaitButton {
                        width: Math.floor((body.width - 2 * Theme.scaled(6)) / 3)
                    }
                }
            }
        }
    }

    Rectangle {
        y: view.y + view.height
        width: card.width
        height: 1
        visible: view.interactive
        color: Theme.line
    }

    RowLayout {
        id: footer

        x: card.inset
        y: card.height - height - card.inset
        width: body.width
        spacing: Theme.scaled(6)

        ReviewButton {
            //: A button that returns to the page before.
            text: qsTr("Back")
            glyph: "back"
            key: "Esc"
            showsText: card.width >= Theme.scaled(270)
            onClicked: Review.leave()
        }
        ReviewButton {
            //: Starts a game from the position on show.
            text: qsTr("Play From Here")
            primary: true
            enabled: Review.canPlayFromHere
            whyOff: qsTr("No pair can be joined here. Go back a few moves first.")
            onClicked: Review.playFromHere()

            Layout.fillWidth: true
        }
    }
}
