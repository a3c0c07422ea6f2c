pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// RoundView is what a round of Duel and of Together have in common: the large board, the items, the countdown and what
// lies over them. Each view adds its figures, and its cards within `cardArea`.
FocusScope {
    id: view

    required property bool hasSmallBoards
    required property int cardCount
    // When `isWon` becomes true, a Celebration of this `occasion` comes before the result.
    required property bool isWon
    required property string occasion
    // `resultPanel` is the file of the result's panel, which is made with `resultProperties`.
    required property string resultPanel
    property var resultProperties: ({})
    property alias figures: figureArea.data
    property alias lineColor: board.lineColor
    property alias keepsCursor: board.keepsCursor

    readonly property Seat seat: Seat {
    }
    // `own` is the player's seat, or the one that a watcher follows.
    readonly property NamedMember own: NamedMember {
    }
    readonly property RoundLayout layout: RoundLayout {
        width: view.width
        height: view.height
        hasSmallBoards: view.hasSmallBoards
    }
    readonly property alias board: board
    // The cards shrink to make room for the phrases' button and, beside the board, for the tip.
    readonly property rect cardArea: {
        const area = layout.cards;
        if (layout.isWide)
            return Qt.rect(area.x, area.y, area.width, area.height - tip.takenHeight - phrases.takenLength);
        return Qt.rect(area.x, area.y, area.width - phrases.takenLength, area.height);
    }
    readonly property bool isFirstRowReplaced: layout.isCramped && (tip.visible || banner.visible)
    readonly property bool showsCards: !(isFirstRowReplaced && layout.cardsComeFirst)
    // Toasts show at the bottom of this area.
    readonly property rect messageArea: layout.ownMessages
    property bool isCelebrating: false
    readonly property bool isOver: Room.stage === Room.Result
    readonly property string panel: App.paused ? "../shell/PausePanel.qml" : isOver && !isCelebrating ? resultPanel : ""

    focus: true
    onIsWonChanged: {
        isCelebrating = isWon && Theme.motion && seat.game.isOnShow && width > 0;
        celebration.setSource(isCelebrating ? "../effects/Celebration.qml" : "", {
                "occasion": occasion
            });
    }
    onPanelChanged: panelLoader.show()
    Component.onCompleted: panelLoader.show()

    Mat {
        id: mat

        board: board
        border.color: Theme.alarm
        border.width: banner.visible && !view.own.isOut ? 4 : 0
    }

    Board {
        id: board

        seat: view.seat
        x: view.layout.ownBoard.x
        y: view.layout.ownBoard.y
        width: view.layout.ownBoard.width
        height: view.layout.ownBoard.height
        opacity: view.isOver && !view.isCelebrating || view.own.isOut && !Room.isTogether ? 0.4 : 1
        focus: isPlayable
        isPlayable: view.panel === "" && !view.isCelebrating && !Room.isWatching
    }

    Shout {
        objectName: "countdown"
        anchors.centerIn: mat
        // Two players at one window get a note under the number.
        anchors.verticalCenterOffset: Room.sharesWindow ? -Theme.scaled(14) : 0
        visible: Room.stage === Room.Countdown && !App.paused
        size: Math.max(20, 0.4 * mat.height)
        text: visible ? Room.countdown : ""
    }

    Item {
        id: figureArea

        objectName: "figures"
        x: view.layout.ownFigures.x
        y: view.layout.ownFigures.y
        width: view.layout.ownFigures.width
        height: view.layout.ownFigures.height
        visible: !view.isFirstRowReplaced || view.layout.cardsComeFirst
    }

    ItemButtons {
        visible: (Room.props || Room.isTogether) && !Room.isWatching
        layout: view.layout
        seat: view.seat
    }

    WatcherCard {
        visible: Room.isWatching && !view.isOver
        layout: view.layout
        followed: view.own
    }

    PhraseButton {
        id: phrases

        readonly property int takenLength: visible ? (view.layout.isWide ? height : width) + view.layout.gap : 0
        // On a very low page a tip needs the button's room, or the cards could not hold a name.
        readonly property bool hasRoom: !view.layout.isWide || view.layout.cards.height - tip.takenHeight - height >= 32 * view.layout.unit * view.cardCount

        x: view.layout.cards.right - width
        y: view.layout.isWide ? view.layout.cards.bottom - height : view.layout.cards.y + Math.round((view.layout.cards.height - height) / 2)
        width: view.layout.isWide ? view.layout.cards.width : height
        height: Math.min(view.layout.buttonHeight, Math.round(44 * view.layout.unit))
        visible: Room.isLive && !view.isOver && view.showsCards && hasRoom
        showsText: view.layout.isWide
    }

    TipLoader {
        id: tip

        readonly property int takenHeight: visible && isBesideBoard ? height + view.layout.gap : 0

        seat: view.seat
        isBesideBoard: view.layout.isWide
        x: view.layout.cards.x
        y: view.layout.isWide ? view.layout.cards.bottom - phrases.takenLength - height : view.layout.isLow ? view.layout.figures.y : view.layout.items.y - view.layout.gap - height
        z: 1
        width: view.layout.cards.width
        height: view.layout.isCramped ? Math.min(implicitHeight, view.layout.secondRow.y - y) : implicitHeight
        visible: hasTip && !view.isOver && !Room.isWatching && !(view.layout.isCramped && banner.visible)
    }

    RoundBanner {
        id: banner

        x: Math.round(board.x + (board.width - width) / 2)
        y: view.layout.isCramped ? Math.round((view.layout.secondRow.y - height) / 2) : Math.max(board.y - view.layout.bannerHeight + 2, mat.y - height - 8)
        z: 1
        widest: board.width
        own: view.own
    }

    Loader {
        id: celebration

        anchors.fill: parent
        z: 2
        active: view.isCelebrating
        focus: view.isCelebrating
        onLoaded: (item as Celebration).finished.connect(() => view.isCelebrating = false)
    }

    Loader {
        id: panelLoader

        property string shown

        function show(): void {
            if (shown === view.panel)
                return;
            shown = view.panel;
            setSource(shown, shown === view.resultPanel ? view.resultProperties : {});
        }

        objectName: "panel"
        anchors.centerIn: parent
        z: 2
        // The panel is hidden behind a dialog, because its edges would show around the dialog.
        opacity: App.hasDialog ? 0 : 1
        focus: view.panel !== ""
    }
}
