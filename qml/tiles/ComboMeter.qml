import QtQuick
import Lianliankan

// This meter shows a combo's length, and the time that is left to add to it.
Column {
    id: meter

    required property Clock clock
    property real unit: 1
    property int size: 17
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

    NumberAnimation {
        id: draining

        target: meter
        property: "leftMs"
        to: 0
    }

    Stat {
        leastWidth: meter.width
        label: meter.clock.multiplier > 1 && meter.width > 100 ? qsTr("Combo · %1× points").arg(meter.clock.multiplier) : qsTr("Combo")
        value: "×" + meter.clock.combo
        color: meter.clock.combo >= 10 ? Theme.flame : Theme.cheer
        unit: meter.unit
        size: meter.size
    }
    Gauge {
        width: parent.width
        height: Math.round(meter.size / 6)
        share: meter.leftMs / Math.max(1, meter.clock.comboWindowMs)
        fill: Theme.flame
    }
}
