pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This map shows the Journey's levels along a winding road, and lets the player choose one.
Rectangle {
    id: map

    property int level: Progress.nextLevel
    readonly property bool isOpen: Progress.stars[level - 1] > 0 || level === Progress.nextLevel
    readonly property int columns: 5
    readonly property size cell: Qt.size(width / columns, height / 3)

    // The map emits `chosen` when the player picks another level, and `confirmed` when that level is pressed again.
    signal chosen
    signal confirmed

    function middleOf(index: int): point {
        const row = Math.floor(index / columns);
        const column = row % 2 ? columns - 1 - index % columns : index % columns;
        return Qt.point((column + 0.5) * cell.width, (2.42 - row + (column % 2 ? 0.07 : -0.03)) * cell.height);
    }

    // `step` chooses the level that lies next to the index `from` on the screen, in the given direction.
    function step(from: int, right: int, down: int): void {
        const wanted = Qt.point(middleOf(from).x + right * cell.width, middleOf(from).y + down * cell.height);
        for (let index = 0; index < stops.count; ++index) {
            if (Math.hypot(middleOf(index).x - wanted.x, middleOf(index).y - wanted.y) < cell.height / 3) {
                stops.itemAt(index).forceActiveFocus(Qt.TabFocusReason);
                level = index + 1;
                chosen();
            }
        }
    }

    objectName: "route"
    color: Theme.table

    Cover {
        anchors.fill: parent
        art: "pictures/background.svg"
    }

    Repeater {
        model: Progress.journeyLevels - 1

        Stroke {
            required property int index
            readonly property bool isTravelled: Progress.stars[index] > 0

            from: map.middleOf(index)
            to: map.middleOf(index + 1)
            thickness: Theme.scaled(isTravelled ? 7 : 4)
            color: isTravelled ? Theme.gold : Theme.mist
            antialiasing: true
        }
    }

    Repeater {
        id: stops

        model: Progress.journeyLevels

        SceneCard {
            id: stop

            required property int index

            x: Math.round(map.middleOf(index).x - width / 2)
            y: Math.round(map.middleOf(index).y - height / 2)
            width: Math.round(0.8 * map.cell.width)
            height: Math.max(Theme.target, Math.round(0.58 * map.cell.height))
            level: index + 1
            isLocked: !isEarned && level !== Progress.nextLevel
            isLit: level === map.level
            activeFocusOnTab: isLit
            onClicked: {
                if (isLit) {
                    map.confirmed();
                } else {
                    map.level = level;
                    map.chosen();
                }
            }

            Keys.onLeftPressed: map.step(index, -1, 0)
            Keys.onRightPressed: map.step(index, 1, 0)
            Keys.onUpPressed: map.step(index, 0, -1)
            Keys.onDownPressed: map.step(index, 0, 1)

            Shout {
                x: 5
                y: 1
                size: Theme.scaled(13)
                text: stop.level
                color: Theme.ivory
            }
            Stars {
                anchors.horizontalCenter: parent.horizontalCenter
                y: parent.height - 3
                visible: stop.isEarned
                count: stop.stars
                size: Math.min(Theme.scaled(20), stop.width / 3)
            }
        }
    }
}
