import QtQuick
import Lianliankan

MenuEntries {
    MenuEntry {
        command: Actions.chooseLook
    }
    ChoiceMenu {
        title: qsTr("Text Size")
        keys: ["100", "125", "150", "200"]
        names: Array.from(keys, key => key + "%")
        current: String(Settings.textScale)
        onChosen: key => Settings.set("text_scale", Number(key))
    }
    ChoiceMenu {
        title: qsTr("Language")
        keys: ["system", ...Languages.tags()]
        names: [qsTr("Follow the System"), ...Languages.names()]
        current: Languages.chosen
        onChosen: key => Settings.set("language", key)
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.showToolbar
    }
    MenuEntry {
        command: Actions.fullScreen
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.preferences
    }
}
