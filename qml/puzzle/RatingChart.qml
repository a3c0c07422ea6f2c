pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This chart shows the player's rating after each of the latest first tries.
Rectangle {
    id: chart

    // The chart shows the last `mostTries` tries at most.
    property int mostTries: 100
    readonly property var ratings: Array.from(Puzzles.ratings).slice(-mostTries - 1)
    readonly property bool isEmpty: ratings.length < 2
    readonly property int least: isEmpty ? 0 : Math.min(...ratings)
    readonly property int most: isEmpty ? 0 : Math.max(...ratings)
    // `step` is the difference in rating between two lines of the grid. It is the smallest whose labels have room.
    readonly property int step: [25, 50, 100, 200, 250, 500].filter(size => (Math.floor(most / size) + 1 - Math.floor(least / size)) * Theme.scaled(26) <= plot.height)[0] ?? 1000
    readonly property int lowestLine: step * Math.floor(least / step)
    readonly property int highestLine: step * (Math.floor(most / step) + 1)
    // A few tries do not spread over the whole width, so that the line is seen to grow.
    readonly property real pitch: plot.width / Math.max(8, ratings.length - 1)
    readonly property var points: isEmpty ? [] : ratings.map((rating, index) => Qt.point(index * pitch, heightOf(rating)))

    function heightOf(rating: int): real {
        return plot.height * (highestLine - rating) / (highestLine - lowestLine);
    }

    objectName: "ratingChart"
    radius: 10
    color: Theme.field
    border.color: Theme.line
    onPointsChanged: shade.requestPaint()

    Accessible.role: Accessible.Chart
    Accessible.ignored: isEmpty
    //: %1 is the first rating on the chart, %2 the last and %3 the highest.
    Accessible.name: qsTr("Your rating went from %1 to %2. The highest was %3.").arg(ratings[0] ?? 0).arg(Puzzles.rating).arg(most)

    Item {
        id: plot

        anchors.fill: parent
        anchors.margins: Theme.scaled(14)
        anchors.leftMargin: Theme.scaled(48)
        visible: !chart.isEmpty

        Repeater {
            model: 1 + (chart.highestLine - chart.lowestLine) / chart.step

            Rectangle {
                id: gridLine

                required property int index
                readonly property int rating: chart.lowestLine + index * chart.step

                y: Math.round(chart.heightOf(rating))
                width: plot.width
                height: 1
                color: Theme.line

                Label {
                    anchors.right: parent.left
                    anchors.rightMargin: Theme.scaled(8)
                    anchors.verticalCenter: parent.verticalCenter
                    text: gridLine.rating
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }
            }
        }

        // The shade fills the area below the line.
        Canvas {
            id: shade

            readonly property color tint: Theme.accent

            anchors.fill: parent
            onTintChanged: requestPaint()
            onPaint: {
                const pen = getContext("2d");
                const fading = pen.createLinearGradient(0, 0, 0, height);
                fading.addColorStop(0, Qt.rgba(tint.r, tint.g, tint.b, 0.36));
                fading.addColorStop(1, Qt.rgba(tint.r, tint.g, tint.b, 0.04));
                pen.reset();
                pen.fillStyle = fading;
                pen.moveTo(0, height);
                chart.points.forEach(point => pen.lineTo(point.x, point.y));
                pen.lineTo((chart.points.length - 1) * chart.pitch, height);
                pen.fill();
            }
        }

        Repeater {
            model: Math.max(0, chart.points.length - 1)

            Stroke {
                required property int index

                from: chart.points[index] ?? Qt.point(0, 0)
                to: chart.points[index + 1] ?? from
                thickness: Theme.scaled(3)
                color: Theme.accent
            }
        }

        Repeater {
            model: chart.points.length

            Rectangle {
                required property int index
                readonly property bool isLast: index === chart.points.length - 1
                readonly property point place: chart.points[index] ?? Qt.point(0, 0)

                x: place.x - width / 2
                y: place.y - height / 2
                width: Theme.scaled(isLast ? 14 : 8)
                height: width
                radius: width / 2
                visible: isLast || chart.pitch >= 2 * width
                color: isLast ? Theme.gold : Theme.field
                border.color: Theme.accent
                border.width: Theme.scaled(2)
            }
        }
    }
}
