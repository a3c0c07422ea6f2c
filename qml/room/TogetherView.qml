pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// A round of Together: one board and one clock for all, and a card for each seat.
RoundView {
    id: together

    readonly property RoomMember matcher: RoomMember {
        seat: Math.max(0, Room.lastMatcher)
    }

    hasSmallBoards: false
    cardCount: Room.seatCount
    isWon: isOver && Room.isCleared
    occasion: "cleared"
    resultPanel: "TogetherResultPanel.qml"
    lineColor: Theme.seatColours[matcher.mark]
    keepsCursor: Room.sharesWindow

    // A Repeater stands in for a Loader, which cannot create a bound component in Qt 6.4.
    figures: [
        Repeater {
            model: together.layout.isWide ? 1 : 0

            TogetherSide {
                anchors.fill: parent
                seat: together.seat
                layout: together.layout
            }
        },
        Repeater {
            model: together.layout.isWide ? 0 : 1

            TogetherBar {
                anchors.fill: parent
                seat: together.seat
                layout: together.layout
            }
        }
    ]

    Item {
        x: together.board.x + together.board.grid.x
        y: together.board.y + together.board.grid.y
        visible: !together.seat.game.hidden && !together.isOver

        Repeater {
            model: Room.seatCount

            PartnerSelection {
                pitch: together.board.pitch
            }
        }
        // The mark on a match's line says whose it is to a player who cannot tell by the colour.
        SeatMark {
            readonly property var line: together.board.shownLine
            readonly property point from: line[Math.floor(line.length / 2) - 1] ?? Qt.point(0, 0)
            readonly property point to: line[Math.floor(line.length / 2)] ?? from

            objectName: "lineMark"
            x: Math.round((from.x + to.x - width) / 2)
            y: Math.round((from.y + to.y - height) / 2)
            width: Math.round(0.62 * together.board.tileWidth)
            visible: line.length > 0
            mark: together.matcher.mark
        }
    }

    Pill {
        x: Math.round(together.board.x + (together.board.width - width) / 2)
        y: together.board.y + together.board.grid.bottom - height
        visible: Room.sharesWindow && Room.stage === Room.Countdown && !App.paused
        widest: together.board.width - 2 * together.layout.gap
        glyph: "keyboard"
        text: qsTr("One of you clicks, and the other uses the keys.")
    }

    CardGrid {
        id: grid

        visible: together.showsCards
        layout: together.layout
        area: together.cardArea
        count: together.cardCount
        mostCardHeight: 68 * layout.unit

        Repeater {
            model: grid.count

            PartnerCard {
                width: grid.cardWidth
                height: grid.cardHeight
                unit: together.layout.unit
            }
        }
    }
}
