pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

Column {
    id: help

    readonly property list<string> rules: [qsTr("Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points."), qsTr("Eleven levels, each with its own shift, in three difficulties. Every match wins a little time, and now and then luck gives or takes."), qsTr("Fifteen levels, each hiding a picture for your gallery. A dead end is shuffled for free, and a lost level is simply tried again."), qsTr("Any size, map and shift, with no time limit. The lamp tells whether you can still win, and Rewind goes back to where you could. Best times count only without help."), qsTr("The same Free Play board for everyone, new each day. Clear it every day to keep your streak.")]

    spacing: 14

    Repeater {
        model: help.rules.length

        HelpItem {
            id: entry

            required property int index

            width: help.width
            indent: 64
            title: Names.of(Catalogue.modes[index])
            text: help.rules[index]

            Image {
                width: 52
                height: 52
                sourceSize: Qt.size(width, height)
                source: "qrc:/pictures/mode-" + Catalogue.modes[entry.index] + ".svg"
            }
        }
    }
}
