pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// The legend names the marks that are on the board. Without any, it says whether the board can be cleared. Its height
// stays the same, so that the board does not move.
Item {
    id: legend

    required property ReviewWords words
    readonly property string kinds: [Review.playedPair.length > 0 ? "played" : "", Review.betterPair.length > 0 ? "better" : "", Review.partners.length > 0 ? "partner" : "", Review.stuckTiles.length > 0 ? "stuck" : "", Review.openPairs.length > 0 ? "open" : ""].filter(Boolean).join() || "outlook"
    readonly property bool isStacked: width < Theme.scaled(380)
    readonly property int lineHeight: Theme.scaled(18)

    objectName: "legend"
    height: (isStacked ? 3 : 1) * lineHeight + Theme.scaled(8)

    Rectangle {
        x: Math.round((parent.width - width) / 2)
        visible: legend.kinds !== "outlook" || legend.words.outlookText !== ""
        width: entries.width + Theme.scaled(20)
        height: entries.height + Theme.scaled(8)
        radius: Theme.scaled(13)
        color: Theme.glass
        border.color: Theme.glassEdge

        Grid {
            id: entries

            anchors.centerIn: parent
            columns: legend.isStacked ? 1 : legend.kinds.split(",").length
            columnSpacing: Theme.scaled(12)

            Repeater {
                model: legend.kinds.split(",")

                Row {
                    id: entry

                    required property string modelData
                    readonly property bool hasBadge: modelData !== "outlook" && modelData !== "open"

                    spacing: Theme.scaled(5)

                    Sprite {
                        anchors.verticalCenter: parent.verticalCenter
                        visible: entry.hasBadge
                        width: entry.hasBadge ? Theme.scaled(16) : 0
                        picture: "review-" + entry.modelData
                    }
                    // This bar has the colour of the position's bar among the moves, and so explains that colour.
                    Rectangle {
                        anchors.verticalCenter: parent.verticalCenter
                        visible: entry.modelData === "outlook"
                        width: Theme.scaled(6)
                        height: Theme.scaled(13)
                        radius: 2
                        color: legend.words.outlook === "winnable" ? Theme.gain : legend.words.outlook === "lost" ? Theme.alert : "#8A9A95"
                    }
                    FittedLabel {
                        width: Math.min(fullWidth, Math.floor((legend.width - Theme.scaled(8)) / entries.columns) - Theme.scaled(33))
                        height: Math.max(legend.lineHeight, implicitHeight)

                        text: entry.modelData === "outlook" ? legend.words.outlookText : legend.words.markName(entry.modelData)
                        color: Theme.ivory
                        size: legend.width < Theme.scaled(500) ? Theme.smallSize : Theme.textSize

                        Accessible.role: Accessible.StaticText
                        Accessible.name: text
                    }
                }
            }
        }
    }
}
