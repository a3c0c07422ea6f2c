pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This help topic explains Five & Snake, with a small board for each of its two parts.
ColumnLayout {
    id: help

    readonly property int pitch: Theme.scaled(width < Theme.scaled(480) ? 14 : 21)
    readonly property var whiteStones: [Qt.point(2, 1), Qt.point(4, 2), Qt.point(1, 3), Qt.point(3, 5)]

    spacing: Theme.scaled(22)

    Repeater {
        model: 2

        HelpItem {
            id: step

            required property int index
            readonly property bool isSnake: index === 1

            spacing: help.pitch + Theme.scaled(6)
            //: Gomoku comes first, and the game Snake second.
            title: isSnake ? qsTr("Then Snake") : qsTr("First Gomoku")
            text: isSnake ? qsTr("The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.\n\nIn Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.") : qsTr("You play black and move first. Take turns placing a stone on a free point.\n\nFive or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.")

            Ground {
                x: rim
                y: rim
                pitch: help.pitch
                size: 7
                isLawn: step.isSnake

                Repeater {
                    model: help.whiteStones

                    StoneImage {
                        required property point modelData

                        cell: modelData
                        pitch: help.pitch
                        picture: "stone-white"
                    }
                }
                Repeater {
                    model: step.isSnake ? 1 : 5

                    StoneImage {
                        required property int index

                        cell: step.isSnake ? Qt.point(5, 4) : Qt.point(index + 1, index + 1)
                        pitch: help.pitch
                        picture: step.isSnake ? "food" : "stone-black"
                    }
                }
                SnakeFigure {
                    pitch: help.pitch
                    cells: step.isSnake ? [Qt.point(3, 4), Qt.point(2, 4), Qt.point(1, 4), Qt.point(1, 5)] : []
                    lastTail: Qt.point(1, 5)
                    heading: Qt.point(1, 0)
                }
            }
        }
    }
}
