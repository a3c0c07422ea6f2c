import QtQuick
import Lianliankan

ChoiceMenu {
    title: qsTr("Volume")
    keys: [...Array(Sound.loudest + 1).keys()].map(String)
    names: Array.from(keys, key => key === "0" ? qsTr("0 (silent)") : key)
    current: String(Sound.volume)
    onChosen: key => Sound.volume = Number(key)
}
