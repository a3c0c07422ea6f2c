pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card shows a mode's totals, and a chart of its recent games.
Rectangle {
    id: panel

    required property string mode
    // With `chartsPace`, the chart shows each game's seconds a pair instead of its score.
    property bool chartsPace: false
    readonly property bool hasTiles: mode !== "five-snake"
    readonly property bool hasCombos: hasTiles && mode !== "puzzle"
    readonly property var results: Array.from(figures.results).slice(-24)

    function inWords(result: int): string {
        return chartsPace ? (result / 1000).toLocaleString(Qt.locale(Languages.locale), "f", 1) : Names.number(result);
    }

    objectName: "statistics"
    implicitHeight: parts.implicitHeight + 2 * parts.anchors.margins
    radius: 10
    color: Theme.glass

    Statistics {
        id: figures

        mode: panel.mode
    }

    ColumnLayout {
        id: parts

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.scaled(10)
        spacing: Theme.scaled(6)

        Grid {
            id: totals

            // A Grid leaves out children without width, and Qt 6.12 would then lay a hidden panel out without end.
            readonly property int share: Math.max(1, (width - (columns - 1) * columnSpacing) / columns)

            columns: panel.mode === "puzzle" ? (width < Theme.scaled(500) ? 2 : 4) : !panel.hasTiles || width < Theme.scaled(500) ? 3 : 5
            columnSpacing: Theme.scaled(6)

            Layout.fillWidth: true
            Layout.preferredWidth: 0

            Stat {
                width: totals.share
                label: panel.mode === "duel" ? qsTr("Rounds played") : panel.mode === "together" ? qsTr("Boards played") : panel.mode === "puzzle" ? qsTr("Puzzles played") : qsTr("Games played")
                value: Names.number(figures.games)
            }
            Stat {
                width: totals.share
                label: panel.mode === "duel" ? qsTr("Rounds won") : panel.mode === "puzzle" ? qsTr("Puzzles solved") : panel.hasTiles ? qsTr("Boards cleared") : qsTr("Gomoku wins")
                value: Names.number(figures.wins)
            }
            Stat {
                width: totals.share
                visible: panel.hasTiles
                label: qsTr("Pairs matched")
                value: Names.number(figures.pairs)
            }
            Stat {
                width: totals.share
                label: qsTr("Time played")
                value: Math.floor(figures.seconds / 3600) + ":" + Names.time(figures.seconds % 3600).padStart(5, "0")
            }
            Stat {
                width: totals.share
                visible: panel.hasCombos
                //: The most quick matches that followed one another.
                label: qsTr("Most in a row")
                value: String(figures.longestCombo)
            }
        }

        RowLayout {
            objectName: "chart"
            visible: panel.results.length > 1
            spacing: Theme.scaled(8)

            Accessible.role: Accessible.Chart
            Accessible.name: caption.text + " " + panel.results.map(result => panel.inWords(result)).join(", ")

            Label {
                id: caption

                text: {
                    const last = panel.inWords(panel.results[panel.results.length - 1] ?? 0);
                    if (panel.chartsPace)
                        //: The caption of a chart. %1 is the last game's seconds a pair, such as 2.4.
                        return qsTr("Seconds a pair, game by game. Last: %1").arg(last);
                    //: The caption of a chart. %1 is the last game's score.
                    return qsTr("Scores, game by game. Last: %1").arg(last);
                }
                wrapMode: Text.Wrap
                color: Theme.mist
                font.pixelSize: Theme.smallSize

                Layout.preferredWidth: Theme.scaled(140)
            }
            Item {
                id: bars

                readonly property int most: Math.max(1, ...panel.results)
                readonly property int pitch: Math.min(Theme.scaled(26), width / Math.max(1, panel.results.length))

                implicitHeight: Theme.scaled(52)

                Layout.fillWidth: true

                Repeater {
                    model: panel.results.length

                    Rectangle {
                        required property int index

                        x: index * bars.pitch
                        anchors.bottom: bars.bottom
                        width: bars.pitch - 2
                        height: Math.max(2, Math.round(bars.height * (panel.results[index] ?? 0) / bars.most))
                        radius: 2
                        color: index === panel.results.length - 1 ? Theme.gold : "#6FD0B0"
                    }
                }
            }
        }
    }
}
