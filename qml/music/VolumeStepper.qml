import QtQuick
import Lianliankan

// A stepper for one volume, with its label beside it or above it.
Grid {
    id: row

    required property string label
    // The volume's key in the settings.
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
