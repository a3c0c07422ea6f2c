import QtQuick
import Lianliankan

// The label stands beside the stepper, or above it.
Grid {
    id: row

    required property string label
    // Its key in the settings.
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
