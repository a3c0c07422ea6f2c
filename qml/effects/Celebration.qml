pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This celebration follows the last match of a board. Any key or click ends it.
MouseArea {
    id: celebration

    // The occasion is "cleared", "record" or "victory".
    required property string occasion
    readonly property int lastMatchMs: Settings.linkMs + 300
    readonly property int lastsMs: occasion === "victory" ? 3000 : occasion === "record" ? 1900 : 850
    // `ms` is the time since the last match's animation ended, and is negative until then.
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
        to: celebration.lastsMs
        duration: celebration.lastMatchMs + celebration.lastsMs
        onFinished: celebration.finished()
    }

    Loader {
        anchors.fill: parent
        active: celebration.occasion === "record" && celebration.ms > 0
        source: "StarRain.qml"
    }

    // A victory gets fireworks all around the words. Other occasions get one burst behind them.
    Repeater {
        model: celebration.occasion === "victory" ? 8 : 1

        Sparks {
            required property int index

            x: Math.round(celebration.width * (index > 0 ? 0.14 + 0.72 * (index * 0.618 % 1) : 0.5))
            y: Math.round(celebration.height * (index > 0 ? 0.2 + 0.55 * (index % 2) : 0.45))
            progress: Math.max(0, Math.min(1, (celebration.ms - 300 * index) / 850))
            reach: (index > 0 ? 130 : 270) * celebration.unit
            size: (index > 0 ? 26 : 40) * celebration.unit
            count: 20
            picture: ["spark", "spark-red", "spark-jade"][index % 3]
        }
    }

    TextMetrics {
        id: cheer

        text: shout.text
        font.family: Languages.spoken
        font.pixelSize: Math.max(1, Math.round((celebration.occasion === "victory" ? 96 : 64) * celebration.unit))
        font.bold: true
    }

    Shout {
        id: shout

        readonly property real risen: Math.max(0, Math.min(1, celebration.ms / 220))

        objectName: "cheer"
        x: Math.round((celebration.width - width) / 2)
        y: Math.round(0.45 * celebration.height - height / 2 + 40 * celebration.unit * Math.pow(1 - risen, 2))
        opacity: risen
        // Qt traces letters of this size anew in every frame, unless a layer keeps them. The padding holds their shadow.
        layer.enabled: true
        padding: Math.ceil(size / 12)
        size: cheer.font.pixelSize * Math.min(1, 0.94 * celebration.width / Math.max(1, cheer.advanceWidth))
        text: {
            if (celebration.occasion === "victory")
                //: The player has won the whole game.
                return qsTr("Victory!");
            if (celebration.occasion === "record")
                //: The player has set a best score or time.
                return qsTr("New Record!");
            //: The player has taken every tile.
            return qsTr("Cleared!");
        }
    }
}
