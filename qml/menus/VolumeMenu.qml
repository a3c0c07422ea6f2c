import QtQuick
import Lianliankan

ChoiceMenu {
    // `setting` is the volume's key in the settings.
    required property string setting

    keys: [...Array(Sound.loudest + 1).keys()].map(String)
    //: The lowest volume.
    names: Array.from(keys, key => key === "0" ? qsTr("0 (silent)") : key)
    current: String(setting === "volume" ? Settings.volume : Settings.effectsVolume)
    onChosen: key => Settings.set(setting, Number(key))
}
