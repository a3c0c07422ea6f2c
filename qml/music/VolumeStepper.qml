import QtQuick
import QtQuick.Layouts
import Lianliankan

// This stepper sets one volume, and has its label beside it or above it.
GridLayout {
    id: row

    required property string label
    // `setting` is the volume's key in the settings.
    required property string setting
    readonly property int unstackedWidth: caption.implicitWidth + columnSpacing + stepper.implicitWidth

    columnSpacing: Theme.scaled(8)
    rowSpacing: 0

    Label {
        id: caption

        text: row.label
    }
    Stepper {
        id: stepper

        label: row.label
        to: Sound.loudest
        value: row.setting === "volume" ? Settings.volume : Settings.effectsVolume
        onMoved: volume => Settings.set(row.setting, volume)
    }
}
