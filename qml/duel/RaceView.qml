pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// A round: the player's board large, and the others small.
FocusScope {
    id: race

    readonly property Seat seat: Seat {
    }
    readonly property NamedRacer own: NamedRacer {
    }
    readonly property RaceLayout layout: RaceLayout {
        width: race.width
        height: race.height
    }
    readonly property int others: Math.max(1, Duel.seatCount - 1)
    readonly property rect messageArea: layout.ownMessages
    readonly property bool isWon: Duel.stage === Duel.Result && own.hasWon
    property bool isCelebrating: false
    readonly property string panel: App.paused ? "../shell/PausePanel.qml" : Duel.stage === Duel.Result && !isCelebrating ? "StandingsPanel.qml" : ""

    // Attacks on the player end at the banner, and so cross few tiles.
    function middleOf(index: int): point {
        const item = index > 0 ? cards.itemAt(index - 1) : null;
        return item ? item.mapToItem(race, item.width / 2, item.height / 2) : Qt.point(board.x + board.width / 2, board.y - 14);
    }

    focus: true
    onIsWonChanged: {
        isCelebrating = isWon && Theme.motion && seat.game.isOnShow && width > 0;
        celebration.setSource(isCelebrating ? "../effects/Celebration.qml" : "", {
                "occasion": "victory"
            });
    }

    Mat {
        id: mat

        board: board
        border.color: Theme.alarm
        border.width: banner.visible && !race.own.isOut ? 4 : 0
    }

    Board {
        id: board

        seat: race.seat
        x: race.layout.ownBoard.x
        y: race.layout.ownBoard.y
        width: race.layout.ownBoard.width
        height: race.layout.ownBoard.height
        opacity: Duel.stage === Duel.Result && !race.isCelebrating || race.own.isOut ? 0.4 : 1
        focus: isPlayable
        isPlayable: race.panel === "" && !race.isCelebrating
    }

    Shout {
        objectName: "countdown"
        anchors.centerIn: mat
        visible: Duel.stage === Duel.Countdown && !App.paused
        size: Math.max(20, 0.4 * mat.height)
        text: visible ? Duel.countdown : ""
    }

    Item {
        objectName: "figures"
        x: race.layout.ownFigures.x
        y: race.layout.ownFigures.y
        width: race.layout.ownFigures.width
        height: race.layout.ownFigures.height
        visible: !(race.layout.tipReplacesFigures && (tip.visible || banner.visible))

        // A Repeater stands in for a Loader, which cannot create a bound component in Qt 6.4.
        Repeater {
            model: race.layout.isWide ? 1 : 0

            OwnSide {
                anchors.fill: parent
                seat: race.seat
                own: race.own
                layout: race.layout
            }
        }
        Repeater {
            model: race.layout.isWide ? 0 : 1

            OwnBar {
                anchors.fill: parent
                seat: race.seat
                own: race.own
                layout: race.layout
            }
        }
    }

    ItemButtons {
        visible: Duel.props
        layout: race.layout
        seat: race.seat
    }

    Grid {
        id: rivals

        readonly property rect area: race.layout.rivals
        // Beside the board, the cards shrink to make room for the tip.
        readonly property int room: race.layout.isWide ? area.height - (tip.visible ? tip.height + spacing : 0) : area.width
        readonly property int share: (room + spacing) / race.others - spacing
        readonly property int cardWidth: race.layout.isWide ? area.width : Math.min(200 * race.layout.unit, share)
        readonly property int cardHeight: race.layout.isWide ? Math.min(1.15 * area.width, share) : area.height

        x: race.layout.isWide ? area.x : Math.round((race.width - width) / 2)
        y: area.y
        columns: race.layout.isWide ? 1 : race.others
        spacing: race.layout.isLow ? 4 : race.layout.gap

        Repeater {
            id: cards

            model: Duel.seatCount - 1

            RacerCard {
                width: rivals.cardWidth
                height: rivals.cardHeight
                unit: race.layout.unit
                showsTiles: !race.seat.game.hidden
            }
        }
    }

    TipLoader {
        id: tip

        seat: race.seat
        isBesideBoard: race.layout.isWide
        x: rivals.area.x
        y: race.layout.isWide ? rivals.area.bottom - height : race.layout.isLow ? race.layout.figures.y : race.layout.items.y - race.layout.gap - height
        width: rivals.area.width
        visible: hasTip && Duel.stage !== Duel.Result && !(race.layout.tipReplacesFigures && banner.visible)
    }

    RaceBanner {
        id: banner

        x: Math.round(board.x + (board.width - width) / 2)
        y: race.layout.tipReplacesFigures ? Math.round((rivals.y - height) / 2) : Math.max(board.y - race.layout.bannerHeight + 2, mat.y - height - 8)
        widest: board.width
        own: race.own
    }

    Repeater {
        model: Duel.seatCount

        Missile {
            id: missile

            required property int index

            width: Math.round(38 * race.layout.unit)

            Highlights {
                seat: missile.index
                onThrown: (attack, to) => missile.launch(attack, race.middleOf(missile.index), race.middleOf(to))
            }
        }
    }

    Loader {
        id: celebration

        anchors.fill: parent
        active: race.isCelebrating
        focus: race.isCelebrating
        onLoaded: (item as Celebration).finished.connect(() => race.isCelebrating = false)
    }

    Loader {
        objectName: "panel"
        anchors.centerIn: parent
        source: race.panel
        // The panel is hidden behind a dialog, because its edges would show around the dialog.
        opacity: App.hasDialog ? 0 : 1
        focus: race.panel !== ""
    }
}
