import QtQuick
import QtQuick.Layouts
import Lianliankan

Dialog {
    id: dialog

    property string page: "general"

    title: qsTr("Preferences")
    bodyWidth: Theme.scaled(520)
    mostHeight: Theme.scaled(620)

    tabs: Segments {
        //: A screen reader's name for the tabs of a dialog.
        label: qsTr("Page")
        keys: ["general", "keys"]
        names: [
            //: The tab of general preferences.
            qsTr("General"),
            //: These are the keys of the keyboard.
            qsTr("Keys")]
        current: dialog.page
        onChosen: key => dialog.page = key
    }

    leftButtons: Button {
        //: These are the keys of the keyboard.
        text: qsTr("Reset Keys")
        visible: dialog.page === "keys"
        // With the default keys the button is only dimmed, because disabling it would take its keyboard focus.
        opacity: Keymap.isDefault ? Theme.dimmed : 1
        whyOff: qsTr("Every key is as it was at first.")
        onClicked: {
            if (Keymap.isDefault) {
                explainWhyOff();
            } else {
                Keymap.reset();
                Notices.spoken(whyOff);
            }
        }
    }

    buttons: Button {
        text: qsTr("Close")
        primary: true
        focus: true
        onClicked: dialog.close()
    }

    Loader {
        Layout.fillWidth: true
        source: dialog.page === "keys" ? "../keys/KeyPreferences.qml" : "GeneralPreferences.qml"
    }
}
