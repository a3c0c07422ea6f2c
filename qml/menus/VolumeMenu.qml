import QtQuick
import Lianliankan

ChoiceMenu {
    title: qsTr("Volume")
    keys: [...Array(Sound.loudest + 1).keys()].map(String)
    names: Array.from(keys, key => key === "0" ? qsTr("0 (silent)") : key)
    current: String(Settings.values.volume)
    onChosen: key => Settings.set("volume", Number(key))
}
