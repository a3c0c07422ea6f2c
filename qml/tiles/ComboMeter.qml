import QtQuick
import Lianliankan

// This meter shows a combo's length, and the time that is left to add to it.
Column {
    id: meter

    required property Clock clock
    property real unit: Theme.scale
    // `size` is that of the number.
    property int size: 17 * unit
    // A relaxed game shows nothing that runs out.
    property bool showsTimeLeft: true
    readonly property bool isNarrow: width < 100 * unit
    readonly property int leastWidth: words.leastWidth
    readonly property int wordsRoom: isNarrow ? width : width - count.width - Math.round(6 * unit)
    //: %1 is the number by which points are multiplied.
    readonly property string factor: clock.multiplier > 1 ? qsTr("Points ×%1").arg(clock.multiplier) : ""
    // The clock reports the combo's time only now and then. Between reports, the meter runs down by itself.
    readonly property string clockReport: [clock.combo, clock.comboMs, clock.running, clock.frozenSeconds].join()
    property real leftMs

    objectName: "combo"
    visible: clock.combo > 0
    onClockReportChanged: {
        draining.stop();
        leftMs = draining.duration = clock.comboMs;
        if (clock.combo > 0 && clock.running && clock.frozenSeconds === 0 && Theme.motion)
            draining.start();
    }

    Accessible.role: Accessible.StaticText
    //: %1 is a number of quick matches, each soon after the last.
    Accessible.name: [qsTr("%1 in a row").arg(clock.combo), factor].filter(Boolean).join(", ")

    NumberAnimation {
        id: draining

        target: meter
        property: "leftMs"
        to: 0
    }

    // The words are beside the number, or else under it.
    Grid {
        x: Math.round((meter.width - width) / 2)
        columns: meter.isNarrow ? 1 : 2
        columnSpacing: Math.round(6 * meter.unit)
        horizontalItemAlignment: Grid.AlignHCenter
        verticalItemAlignment: Grid.AlignVCenter

        Label {
            id: count

            height: Math.round((meter.isNarrow ? 1.2 : 1.35) * meter.size)
            text: meter.clock.combo
            color: meter.clock.combo >= 10 ? Theme.flame : Theme.cheer
            font.pixelSize: meter.size
            font.bold: true
        }
        Column {
            FittedLabel {
                id: words

                width: Math.min(fullWidth, meter.wordsRoom)
                height: Math.round(1.3 * size)
                //: These words follow the number of quick matches, as in "12 in a row".
                text: qsTr("in a row")
                color: Theme.ivory
                size: Math.max(Theme.smallSize, Math.round(12 * meter.unit))
            }
            FittedLabel {
                width: Math.min(fullWidth, meter.wordsRoom)
                height: Math.round(1.3 * size)
                visible: meter.factor !== "" && !meter.isNarrow
                text: meter.factor
                color: Theme.cheer
                size: Math.max(Theme.smallSize, Math.round(12 * meter.unit))
            }
        }
    }
    Gauge {
        visible: meter.showsTimeLeft
        width: parent.width
        height: Math.round(meter.size / 6)
        share: meter.leftMs / Math.max(1, meter.clock.comboWindowMs)
        fill: Theme.flame
    }
}
