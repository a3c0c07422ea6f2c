import QtQuick
import Lianliankan

MenuEntries {
    MenuEntry {
        command: Actions.chooseLook
    }
    ChoiceMenu {
        title: qsTr("Text Size")
        keys: ["100", "125", "150", "200"]
        //: %L1 is a percentage, such as 125.
        names: Array.from(keys, key => qsTr("%L1%").arg(Number(key)))
        current: String(Settings.textScale)
        onChosen: key => Settings.set("text_scale", Number(key))
    }
    MenuEntry {
        text: qsTr("Language…")
        // The icon leads a player here who cannot read the present language.
        glyph: "globe"
        onTriggered: Actions.openDialog("preferences/LanguageDialog")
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
