import QtQuick
import Lianliankan

// This stepper sets one volume, and has its label beside it or above it.
Grid {
    id: row

    required property string label
    // `setting` is the volume's key in the settings.
    required property string setting

    columnSpacing: 8
    verticalItemAlignment: Grid.AlignVCenter

    Label {
        text: row.label
    }
    Stepper {
        label: row.label
        to: Sound.loudest
        value: row.setting === "volume" ? Settings.volume : Settings.effectsVolume
        onMoved: volume => Settings.set(row.setting, volume)
    }
}
