import QtQuick
import Lianliankan

// An Announcement shows words for a moment, centred on its position, in a burst of sparks. Reduced motion shows only
// the words.
Item {
    id: announcement

    property real size: 40
    property alias headline: headline.text
    property alias detail: detail.text
    property alias color: headline.color
    property alias picture: sparks.picture
    property real mostWidth: Infinity
    // Words that need more than `mostWidth` are set smaller.
    readonly property real fittedSize: size * Math.min(1, mostWidth / (unfitted.advanceWidth + (detail.text ? 2 : 0.2) * size))
    property int lastsMs: 1000
    // `ms` is the time since the announcement started.
    property real ms
    readonly property real room: plate.width

    function start(): void {
        running.restart();
    }

    function stop(): void {
        running.stop();
    }

    visible: running.running

    NumberAnimation {
        id: running

        target: announcement
        property: "ms"
        from: 0
        to: announcement.lastsMs
        duration: to
    }

    TextMetrics {
        id: unfitted

        text: headline.text + detail.text
        font.family: Languages.spoken
        font.pixelSize: Math.max(1, Math.round(announcement.size))
        font.bold: true
    }

    Sparks {
        id: sparks

        progress: Theme.motion * Math.min(1, announcement.ms / 600)
        reach: Math.min(plate.width / 2, 4.5 * announcement.size)
        size: Math.max(18, 0.6 * announcement.size)
        count: 14
    }

    Rectangle {
        id: plate

        x: -Math.round(width / 2)
        y: -Math.round(height / 2 + Theme.motion * 0.5 * announcement.size * Math.pow(1 - Math.min(1, announcement.ms / 180), 2))
        width: words.width + (detail.visible ? height : 0)
        height: Math.round(1.4 * announcement.fittedSize)
        radius: height / 2
        opacity: Theme.motion ? Math.min(1, announcement.ms / 80, (announcement.lastsMs - announcement.ms) / 250) : 1
        // The small detail text needs a background to be readable on tiles.
        color: detail.visible ? Theme.glass : "transparent"
        border.color: headline.color
        border.width: detail.visible ? 2 : 0

        Row {
            id: words

            anchors.centerIn: parent
            spacing: announcement.fittedSize / 2

            Shout {
                id: headline

                anchors.verticalCenter: parent.verticalCenter
                size: announcement.fittedSize
            }
            Shout {
                id: detail

                anchors.verticalCenter: parent.verticalCenter
                visible: text !== ""
                size: announcement.fittedSize
                color: Theme.ivory
            }
        }
    }
}
