pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// An Impact is the effect of one match: a light runs along its line, its tiles burst, and what it earned floats up.
Item {
    id: impact

    required property int tileWidth
    required property bool throwsSparks
    // The lights stop growing with the tiles, because on a small board's large tiles they would hide the next move.
    readonly property int lightSize: Math.min(tileWidth, Theme.scaled(72))
    property var line: []
    property point earnedAt
    property string points
    property string seconds
    // `ms` is the time since the match. From it, `burst` and `floated` each run from 0 to 1.
    property real ms: 2000
    readonly property int lineMs: Settings.linkMs
    readonly property real burst: Math.max(0, Math.min(1, (ms - lineMs) / 420))
    readonly property real floated: Math.max(0, Math.min(1, (ms - lineMs) / 750))

    function start(corners: var): void {
        line = corners;
        points = seconds = "";
        running.restart();
    }

    // `along` returns the point that lies this share of the way along the line.
    function along(share: real): point {
        const lengths = line.slice(1).map((to, index) => Math.hypot(to.x - line[index].x, to.y - line[index].y));
        let left = share * lengths.reduce((sum, length) => sum + length, 0);
        for (let index = 0; index < lengths.length; left -= lengths[index++]) {
            const part = left / lengths[index];
            if (part <= 1)
                return Qt.point(line[index].x + part * (line[index + 1].x - line[index].x), line[index].y + part * (line[index + 1].y - line[index].y));
        }
        return line[line.length - 1] ?? Qt.point(0, 0);
    }

    visible: running.running

    NumberAnimation {
        id: running

        target: impact
        property: "ms"
        from: 0
        to: impact.lineMs + 750
        duration: to
    }

    // These sprites are the head and the tail of the running light.
    Repeater {
        model: impact.visible ? 3 : 0

        Sprite {
            required property int index
            readonly property real share: Math.min(1.2, impact.ms / (impact.lineMs + 40)) - 0.07 * index
            readonly property point middle: impact.along(Math.max(0, share))

            x: Math.round(middle.x - width / 2)
            y: Math.round(middle.y - width / 2)
            width: Math.round(impact.lightSize * (0.7 - 0.14 * index))
            visible: impact.line.length > 0 && share >= 0 && share <= 1
            picture: "glow"
        }
    }

    Repeater {
        model: 2

        Sparks {
            required property int index
            readonly property point middle: impact.line[index * (impact.line.length - 1)] ?? Qt.point(0, 0)

            x: middle.x
            y: middle.y
            progress: impact.throwsSparks && impact.line.length > 0 ? impact.burst : 1
            reach: 0.45 * impact.tileWidth + 0.6 * impact.lightSize
            size: 0.42 * impact.lightSize
            count: 10
        }
    }

    // Like the lights and the sparks, the words exist only while they show.
    Repeater {
        model: impact.visible && impact.floated > 0 ? 1 : 0

        Column {
            objectName: "earned"
            x: Math.round(impact.earnedAt.x - width / 2)
            y: Math.round(impact.earnedAt.y - height / 2 - 0.7 * impact.tileWidth * Math.sqrt(impact.floated))
            opacity: Math.min(1, 3 * (1 - impact.floated))

            Shout {
                anchors.horizontalCenter: parent.horizontalCenter
                size: Math.max(Theme.scaled(15), 0.4 * impact.tileWidth)
                text: impact.points
            }
            Shout {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: text !== ""
                size: Math.max(Theme.scaled(13), 0.3 * impact.tileWidth)
                text: impact.seconds
                color: Theme.gain
            }
        }
    }
}
