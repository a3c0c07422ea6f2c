pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// Another seat's board, small and live.
Item {
    id: mini

    required property int seat
    required property bool isFogged
    readonly property int tileWidth: Math.max(1, Math.min(width / Math.max(1, board.columns), height / Math.max(1, 1.2 * board.rows)))
    readonly property size pitch: Qt.size(tileWidth, Math.min(Math.round(1.2 * tileWidth), Math.floor(height / Math.max(1, board.rows))))
    property var line: []

    BoardModel {
        id: board

        seat: mini.seat
        onMatched: corners => {
            mini.line = Array.from(corners);
            flash.restart();
        }
    }

    Timer {
        id: flash

        interval: 260
    }

    SettledSize {
        id: drawnPitch

        wanted: mini.pitch
    }

    Item {
        x: Math.round((mini.width - board.columns * mini.pitch.width) / 2)
        y: Math.round((mini.height - board.rows * mini.pitch.height) / 2)

        Repeater {
            model: board

            PieceImage {
                required property point cell
                required property int presence

                x: cell.x * width
                y: cell.y * height
                width: mini.pitch.width
                height: mini.pitch.height
                visible: presence === BoardModel.Here || presence === BoardModel.Arriving || presence === BoardModel.Leaving && flash.running
                drawnSize: drawnPitch.value
                showsFog: mini.isFogged
            }
        }
        LinkLine {
            visible: flash.running
            points: mini.line.map(corner => Qt.point(Math.round((Math.max(-0.7, corner.x) + 0.5) * mini.pitch.width), Math.round((Math.max(-0.7, corner.y) + 0.5) * mini.pitch.height)))
            thickness: 2
        }
    }
}
