pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page of the hall of fame lists the best times of Free Play.
ColumnLayout {
    spacing: 0

    Replays {
        id: replays
    }

    Repeater {
        id: rows

        model: Progress.freeBestTimes()

        TimeRow {
            required property string modelData
            // Each entry of the model has the form "SECONDS SHIFT LAYOUT".
            readonly property list<string> parts: modelData.split(" ")
            readonly property string layout: Array.from(parts).slice(2).join(" ")

            label: MapNames.of(layout) + " · " + Names.shift(parts[1])
            seconds: Number(parts[0])
            hasReplay: replays.hasBest("free", layout, parts[1])
            onReplayAsked: replays.openBest("free", layout, parts[1])
        }
    }

    Paragraph {
        visible: rows.count === 0
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Clear a Free Play board without help to set a best time.")
        color: Theme.muted

        Layout.fillWidth: true
        Layout.topMargin: Theme.scaled(40)
    }
}
