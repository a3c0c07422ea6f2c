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
    readonly property int others: Math.max(1, Duel.seatCount - 1)
    readonly property bool isWide: width >= 720 && height >= 380 && width > 1.15 * height
    readonly property real unit: Math.max(0.85, Math.min(1.7, width / 1040, height / 640))
    readonly property int gap: isWide ? 8 * unit : 4
    readonly property int sideWidth: 160 * unit
    readonly property rect messageArea: Qt.rect(board.x, 0, board.width, board.y + board.height)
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
        x: race.isWide ? race.sideWidth + 2 * race.gap : 0
        y: (race.isWide ? 0 : rivals.y + rivals.height) + 30
        width: (race.isWide ? rivals.x - race.gap : race.width) - x
        height: race.height - y - (race.isWide ? 0 : 50)
        opacity: Duel.stage === Duel.Result && !race.isCelebrating || race.own.isOut ? 0.4 : 1
        focus: isPlayable
        isPlayable: race.panel === "" && !race.isCelebrating
        keepsMessageRoom: height > 420
    }

    Shout {
        objectName: "countdown"
        anchors.centerIn: mat
        visible: Duel.stage === Duel.Countdown && !App.paused
        size: Math.max(20, 0.4 * mat.height)
        text: visible ? Duel.countdown : ""
    }

    RaceBanner {
        id: banner

        x: Math.round(board.x + (board.width - width) / 2)
        y: Math.max(board.y - 27, mat.y - height - 8)
        widest: board.width - 8
        own: race.own
    }

    // A Repeater stands in for a Loader, which cannot create a bound component in Qt 6.4.
    Repeater {
        model: race.isWide ? 1 : 0

        OwnSide {
            x: Math.max(race.gap, mat.x - width - 28)
            y: Math.max(race.gap, Math.round((race.height - 570 * unit) / 2))
            width: race.sideWidth
            room: race.height
            seat: race.seat
            own: race.own
            unit: race.unit
        }
    }

    Repeater {
        model: race.isWide ? 0 : 1

        OwnBar {
            x: Math.round((race.width - width) / 2)
            y: race.height - 48
            room: race.width - 8
            seat: race.seat
            own: race.own
        }
    }

    Grid {
        id: rivals

        readonly property int cardWidth: race.isWide ? (race.others > 3 ? 220 : 190) * race.unit : Math.min(200, (race.width - race.gap) / race.others - race.gap)
        readonly property int cardHeight: race.isWide ? Math.min(1.1 * cardWidth, (race.height - race.gap) / race.others - race.gap) : Math.max(56, Math.min(1.15 * cardWidth, 0.22 * race.height))

        x: race.isWide ? race.width - cardWidth - race.gap : Math.round((race.width - width) / 2)
        y: race.isWide ? Math.round((race.height - height) / 2) : race.gap
        columns: race.isWide ? 1 : 5
        spacing: race.gap

        Repeater {
            id: cards

            model: Duel.seatCount - 1

            RacerCard {
                width: rivals.cardWidth
                height: rivals.cardHeight
                unit: race.unit
                showsTiles: !race.seat.game.hidden
            }
        }
    }

    Repeater {
        model: Duel.seatCount

        Missile {
            id: missile

            required property int index

            width: Math.round(38 * race.unit)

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
