pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// A round of Duel: the player's board large, and the others small.
RoundView {
    id: race

    // Attacks on the large board end at the banner, and so cross few tiles.
    function middleOf(index: int): point {
        const item = index > 0 ? cards.itemAt(index - 1) : null;
        return item ? item.mapToItem(race, item.width / 2, item.height / 2) : Qt.point(board.x + board.width / 2, board.y - 14);
    }

    // The result shows how far the round has moved the rating, so the view notes where that stood before.
    function noteRating(): void {
        resultProperties = {
            "ratingBefore": Progress.duelRating,
            "titleBefore": Progress.duelTitle
        };
    }

    hasSmallBoards: true
    cardCount: Math.max(0, Room.seatCount - 1)
    isWon: isOver && own.hasWon && !Room.isWatching
    occasion: "victory"
    resultPanel: "StandingsPanel.qml"
    onIsOverChanged: {
        if (!isOver)
            noteRating();
    }
    Component.onCompleted: noteRating()

    // A Repeater stands in for a Loader, which cannot create a bound component in Qt 6.4.
    figures: [
        Repeater {
            model: race.layout.isWide ? 1 : 0

            OwnSide {
                anchors.fill: parent
                seat: race.seat
                own: race.own
                layout: race.layout
            }
        },
        Repeater {
            model: race.layout.isWide ? 0 : 1

            OwnBar {
                anchors.fill: parent
                seat: race.seat
                own: race.own
                layout: race.layout
            }
        }
    ]

    CardGrid {
        id: grid

        layout: race.layout
        area: race.cardArea
        count: race.cardCount
        mostCardHeight: 1.15 * area.width

        Repeater {
            id: cards

            model: grid.count

            RacerCard {
                width: grid.cardWidth
                height: grid.cardHeight
                unit: race.layout.unit
                showsTiles: !race.seat.game.hidden
            }
        }
    }

    Repeater {
        model: Room.seatCount

        Missile {
            id: missile

            required property int index

            z: 1
            width: Math.round(38 * race.layout.unit)

            Highlights {
                seat: missile.index
                onThrown: (attack, to) => missile.launch(attack, race.middleOf(missile.index), race.middleOf(to))
            }
        }
    }
}
