pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This strip has a bar for each move. Its height shows the wait before the move, and its colour whether the board could be
// cleared at that time. A click or a drag goes to the position before a move.
Rectangle {
    id: strip

    // The last position has a bar only if the game ended during one of the longest waits.
    readonly property int lastWait: Review.waitMs[Array.from(Review.waitPositions).indexOf(Review.moveMs.length)] ?? 0
    // The review signals every property at each tick of its clock. The bars follow these texts, which seldom change.
    readonly property string waitsText: [...Array.from(Review.moveMs), lastWait].join()
    readonly property string kindsText: Array.from(Review.moveKinds).join()
    readonly property string outlooksText: Array.from(Review.outlooks).join()
    readonly property string lossesText: Array.from(Review.losingMoves).join()
    readonly property var waits: waitsText.split(",").map(Number)
    readonly property var outlooks: outlooksText.split(",")
    // A player who has left the game to run out has a last wait that would dwarf the others, so that one sets no scale.
    readonly property int longestWait: Math.max(1, Math.min(lastWait, 30000), ...waits.slice(0, -1))
    readonly property int inset: Theme.scaled(9)
    readonly property real slot: (width - 2 * inset) / waits.length
    readonly property int barWidth: Math.max(1, Math.min(Theme.scaled(20), Math.floor(slot) - (slot >= 10 ? 3 : slot >= 3 ? 1 : 0)))
    readonly property int signSize: Math.min(Theme.scaled(16), 0.36 * height)
    readonly property int barTop: signSize + 4
    readonly property int barBottom: height - Theme.scaled(5)
    // `lostRuns` holds the first and last position of each stretch in which the board was lost.
    readonly property var lostRuns: {
        const runs = [];
        outlooks.forEach((outlook, position) => {
                if (outlook === "lost" && outlooks[position - 1] !== "lost")
                    runs.push([position, position]);
                else if (outlook === "lost")
                    runs[runs.length - 1][1] = position;
            });
        return runs;
    }
    // `signs` marks the losing moves and the moves that are no matches. A sign steps aside for another, and where
    // even that leaves it no room, it is only a line.
    readonly property var signs: {
        const losses = lossesText.split(",").map(Number).filter(move => move > 0).map(move => [move - 1, "loss"]);
        const items = kindsText.split(",").map((kind, index) => [index, kind]).filter(item => item[1] && item[1] !== "match");
        const all = [];
        for (const sign of losses.concat(items)) {
            const middle = Math.round(middleOf(sign[0]));
            const isFree = x => x >= signSize / 2 && x <= width - signSize / 2 && all.every(other => other.shift === undefined || Math.abs(other.middle + other.shift - x) > signSize);
            all.push({
                    "middle": middle,
                    "kind": sign[1],
                    "shift": [0, -0.5, 0.5, -1, 1].map(share => Math.round(share * signSize)).find(shift => isFree(middle + shift))
                });
        }
        return all;
    }

    function middleOf(position: int): real {
        return inset + (position + 0.5) * slot;
    }

    function positionAt(x: real): int {
        return Math.max(0, Math.min(waits.length - 1, Math.floor((x - inset) / slot)));
    }

    objectName: "moves"
    radius: Theme.radius
    color: Theme.glass
    activeFocusOnTab: true

    Accessible.role: Accessible.Slider
    //: The name of the strip that shows all the moves of a game.
    Accessible.name: qsTr("Moves")
    Accessible.onIncreaseAction: Review.stepForward()
    Accessible.onDecreaseAction: Review.stepBack()

    Repeater {
        model: strip.lostRuns

        Rectangle {
            required property var modelData

            x: Math.round(strip.inset + modelData[0] * strip.slot)
            y: 2
            width: Math.round((modelData[1] - modelData[0] + 1) * strip.slot)
            height: strip.height - 4
            radius: 3
            color: "#6A2216"
        }
    }

    Repeater {
        model: strip.signs

        Item {
            id: sign

            required property var modelData
            readonly property bool isLoss: modelData.kind === "loss"
            readonly property bool hasRoom: modelData.shift !== undefined
            readonly property int pictureX: (modelData.shift ?? 0) - Math.floor(strip.signSize / 2)

            objectName: "sign:" + modelData.kind
            x: modelData.middle
            y: 3

            Rectangle {
                y: strip.signSize
                width: 1
                height: strip.barBottom - sign.y - y
                color: sign.isLoss ? Theme.alert : Theme.mist
            }
            Sprite {
                x: sign.pictureX
                width: sign.isLoss && sign.hasRoom ? strip.signSize : 0
                picture: "review-played"
            }
            Icon {
                x: sign.pictureX
                name: sign.isLoss || !sign.hasRoom ? "" : sign.modelData.kind === "attack" ? "target" : sign.modelData.kind
                size: strip.signSize
                color: Theme.ivory
            }
        }
    }

    Repeater {
        model: strip.waits.length

        Rectangle {
            required property int index
            readonly property string outlook: strip.outlooks[index] ?? ""

            objectName: "bar"
            visible: index < strip.waits.length - 1 || strip.lastWait > 0
            x: Math.round(strip.middleOf(index) - width / 2)
            y: strip.barBottom - height
            width: strip.barWidth
            // The square root keeps one very long wait from flattening all the others.
            height: Math.max(3, Math.round((strip.barBottom - strip.barTop) * Math.sqrt(Math.min(1, (strip.waits[index] ?? 0) / strip.longestWait))))
            radius: width >= 6 ? 2 : 0
            color: outlook === "winnable" ? Theme.gain : outlook === "lost" ? Theme.alert : "#8A9A95"
        }
    }

    Rectangle {
        objectName: "playhead"
        z: 1
        x: Math.round(strip.middleOf(Review.position) - strip.barWidth / 2) - (width - strip.barWidth) / 2
        y: strip.barTop - 3
        width: strip.barWidth + 6
        height: strip.height - y - 1
        radius: 4
        color: "transparent"
        border.color: Theme.cheer
        border.width: 2
        opacity: Review.betterStep >= 0 ? 0.5 : 1
    }

    MouseArea {
        function clickTargetAt(x: real, y: real): int {
            return strip.positionAt(x);
        }

        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        onPressed: mouse => {
            strip.forceActiveFocus();
            Review.seek(strip.positionAt(mouse.x));
        }
        onPositionChanged: mouse => {
            if (strip.positionAt(mouse.x) !== Review.position)
                Review.seek(strip.positionAt(mouse.x));
        }
    }

    // The strip has the keyboard from the start, and shows that only once Tab has led back to it.
    FocusRing {
        id: ring

        property bool wasLeft: false

        anchors.margins: -3
        visible: strip.activeFocus && wasLeft
    }

    Keys.onTabPressed: event => {
        ring.wasLeft = true;
        event.accepted = false;
    }
    Keys.onBacktabPressed: event => {
        ring.wasLeft = true;
        event.accepted = false;
    }
}
