pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This card shows a mode's totals, and a chart of its recent games.
Rectangle {
    id: panel

    property alias mode: figures.mode
    // With `chartsPace`, the chart shows each game's seconds a pair instead of its score.
    property bool chartsPace: false
    readonly property bool hasTiles: mode !== "five-snake"
    readonly property var results: Array.from(figures.results).slice(-24)

    function inWords(result: int): string {
        return chartsPace ? (result / 1000).toLocaleString(Qt.locale(Languages.spoken), "f", 1) : Names.number(result);
    }

    objectName: "statistics"
    height: parts.height + 20
    radius: 10
    color: Theme.glass

    Statistics {
        id: figures
    }

    Column {
        id: parts

        x: 10
        y: 10
        width: parent.width - 20
        spacing: 6

        Flow {
            id: totals

            readonly property int share: width / (!panel.hasTiles || width < 480 ? 3 : 5)

            width: parent.width

            Stat {
                leastWidth: totals.share
                label: panel.mode === "duel" ? qsTr("Rounds played") : qsTr("Games played")
                value: Names.number(figures.games)
            }
            Stat {
                leastWidth: totals.share
                label: panel.mode === "duel" ? qsTr("Rounds won") : panel.hasTiles ? qsTr("Boards cleared") : qsTr("Gomoku wins")
                value: Names.number(figures.wins)
            }
            Stat {
                leastWidth: totals.share
                visible: panel.hasTiles
                label: qsTr("Pairs matched")
                value: Names.number(figures.pairs)
            }
            Stat {
                leastWidth: totals.share
                label: qsTr("Time played")
                value: Math.floor(figures.seconds / 3600) + ":" + Names.time(figures.seconds % 3600).padStart(5, "0")
            }
            Stat {
                leastWidth: totals.share
                visible: panel.hasTiles
                label: qsTr("Longest combo")
                value: String(figures.longestCombo)
            }
        }

        Item {
            id: chart

            readonly property int most: Math.max(1, ...panel.results)
            readonly property int pitch: Math.min(26, (width - caption.width - 8) / Math.max(1, panel.results.length))

            objectName: "chart"
            width: parent.width
            height: 52
            visible: panel.results.length > 1

            Accessible.role: Accessible.Chart
            Accessible.name: caption.text + " " + panel.results.map(result => panel.inWords(result)).join(", ")

            Label {
                id: caption

                width: 130
                height: parent.height
                text: (panel.chartsPace ? qsTr("Seconds a pair, game by game. Last: %1") : qsTr("Scores, game by game. Last: %1")).arg(panel.inWords(panel.results[panel.results.length - 1] ?? 0))
                wrapMode: Text.Wrap
                color: Theme.mist
                font.pixelSize: 11
            }
            Repeater {
                model: panel.results.length

                Rectangle {
                    required property int index

                    x: caption.width + 8 + index * chart.pitch
                    y: chart.height - height
                    width: chart.pitch - 2
                    height: Math.max(2, Math.round(chart.height * (panel.results[index] ?? 0) / chart.most))
                    radius: 2
                    color: index === panel.results.length - 1 ? Theme.gold : "#6FD0B0"
                }
            }
        }
    }
}
