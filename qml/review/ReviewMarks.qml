pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// These marks lie over a review's board, and point out the pairs and tiles that the position on show is about.
Item {
    id: marks

    required property Board board
    // The review signals every property at each tick of its clock. A text changes only when the marks do.
    readonly property string summary: JSON.stringify([Review.playedPair, Review.playedLine, Review.betterPair, Review.betterLine, Review.partners, Review.stuckTiles, Review.openPairs, ...openLines()].map(cells => Array.from(cells, cell => [cell.x, cell.y])))
    readonly property var lists: JSON.parse(summary).map(cells => cells.map(cell => Qt.point(cell[0], cell[1])))
    readonly property var played: lists[0]
    readonly property var better: lists[2]
    readonly property var partners: lists[4]
    readonly property var stuck: lists[5]
    readonly property var open: lists[6]
    // The other tiles are shaded only while the review rests, so that a replay does not flicker.
    readonly property bool shadesOthers: !Review.playing && Review.betterStep < 0
    readonly property var shades: {
        const lit = played.concat(better, partners, stuck, open);
        const runs = [];
        for (let row = 0; shadesOthers && lit.length > 0 && row < board.rows; ++row) {
            const ends = [-1, ...lit.filter(cell => cell.y === row).map(cell => cell.x).sort((a, b) => a - b), board.columns];
            for (let index = 1; index < ends.length; ++index)
                runs.push(Qt.rect(ends[index - 1] + 1, row, ends[index] - ends[index - 1] - 1, 1));
        }
        return runs.filter(run => run.width > 0);
    }

    function openLines(): var {
        return Array.from(Array(Review.openPairs.length / 2).keys(), index => Review.openLine(index));
    }

    function isAmong(cell: point, cells: var): bool {
        return cells.some(other => other.x === cell.x && other.y === cell.y);
    }

    objectName: "marks"
    x: board.grid.x
    y: board.grid.y
    visible: !sliding.running && !board.seat.game.hidden

    // The marks wait until the tiles have reached their cells.
    Timer {
        id: sliding
    }

    Connections {
        function onMatched(): void {
            sliding.interval = marks.board.lineMs + 190 * Theme.motion;
            sliding.restart();
        }

        function onBombed(): void {
            onRearranged();
        }

        function onRearranged(): void {
            sliding.interval = 300 * Theme.motion;
            sliding.restart();
        }

        target: marks.board.seat.board
    }

    Repeater {
        model: marks.shades

        Rectangle {
            required property rect modelData

            x: modelData.x * marks.board.pitch.width
            y: modelData.y * marks.board.pitch.height
            width: modelData.width * marks.board.pitch.width
            height: marks.board.pitch.height
            color: "#600E2724"
        }
    }

    OpenPairMarks {
        board: marks.board
        cells: marks.open
        lines: marks.lists.slice(7)
    }

    ReviewLine {
        objectName: "betterLine"
        board: marks.board
        corners: marks.lists[3]
        color: "#16A04A"
    }

    ReviewLine {
        objectName: "playedLine"
        board: marks.board
        corners: marks.lists[1]
        color: Theme.red
        isDotted: true
    }

    Repeater {
        model: marks.partners

        ReviewMark {
            board: marks.board
            kind: "partner"
            hasFrame: !marks.isAmong(modelData, marks.better)
        }
    }

    Repeater {
        model: marks.better

        ReviewMark {
            board: marks.board
            kind: "better"
            isInner: marks.isAmong(modelData, marks.played)
        }
    }

    Repeater {
        model: marks.played

        ReviewMark {
            board: marks.board
            kind: "played"
        }
    }

    Repeater {
        model: marks.stuck

        ReviewMark {
            board: marks.board
            kind: "stuck"
            hasFrame: !marks.isAmong(modelData, marks.open)
        }
    }
}
