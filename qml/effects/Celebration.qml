pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// Follows the last match of a board. Any key or click ends it.
MouseArea {
    id: party

    // cleared, record or victory.
    required property string occasion
    readonly property int lastMatchMs: Settings.linkMs + 300
    readonly property int lastsMs: occasion === "victory" ? 3000 : occasion === "record" ? 1900 : 850
    // Since the last match has played out.
    property real ms: -lastMatchMs
    readonly property real unit: Math.min(width / 700, height / 560)

    signal finished

    focus: true
    acceptedButtons: Qt.AllButtons
    onPressed: finished()

    Keys.onPressed: event => {
        event.accepted = true;
        finished();
    }

    NumberAnimation on ms  {
        to: party.lastsMs
        duration: party.lastMatchMs + party.lastsMs
        onFinished: party.finished()
    }

    Loader {
        anchors.fill: parent
        active: party.occasion === "record" && party.ms > 0
        source: "StarRain.qml"
    }

    // One burst behind the words, or fireworks all around them.
    Repeater {
        model: party.occasion === "victory" ? 8 : 1

        Sparks {
            required property int index

            x: Math.round(party.width * (index > 0 ? 0.14 + 0.72 * (index * 0.618 % 1) : 0.5))
            y: Math.round(party.height * (index > 0 ? 0.2 + 0.55 * (index % 2) : 0.45))
            progress: Math.max(0, Math.min(1, (party.ms - 300 * index) / 850))
            reach: (index > 0 ? 130 : 270) * party.unit
            size: (index > 0 ? 26 : 40) * party.unit
            count: 20
            picture: ["spark", "spark-red", "spark-jade"][index % 3]
        }
    }

    Shout {
        readonly property real risen: Math.max(0, Math.min(1, party.ms / 220))

        objectName: "cheer"
        x: Math.round((party.width - width) / 2)
        y: Math.round(0.45 * party.height - height / 2 + 40 * party.unit * Math.pow(1 - risen, 2))
        opacity: risen
        size: (party.occasion === "victory" ? 96 : 64) * party.unit
        text: party.occasion === "victory" ? qsTr("Victory!") : party.occasion === "record" ? qsTr("New Record!") : qsTr("Cleared!")
    }
}
