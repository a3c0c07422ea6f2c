import QtQuick
import Lianliankan

Dialog {
    id: dialog

    property string page: "general"

    title: qsTr("Preferences")
    bodyWidth: 500
    mostHeight: 620

    tabs: Segments {
        label: qsTr("Page")
        keys: ["general", "keys"]
        names: [qsTr("General"), qsTr("Keys")]
        current: dialog.page
        onChosen: key => dialog.page = key
    }

    leftButtons: Button {
        text: qsTr("Reset Keys")
        visible: dialog.page === "keys"
        // With the default keys the button is only dimmed, because disabling it would take its keyboard focus.
        opacity: Keymap.isDefault ? Theme.dimmed : 1
        onClicked: {
            Keymap.reset();
            Notices.spoken(qsTr("Every key is as it was at first."));
        }
    }

    buttons: Button {
        text: qsTr("Close")
        primary: true
        focus: true
        onClicked: dialog.close()
    }

    Loader {
        width: parent.width
        source: dialog.page === "keys" ? "../keys/KeyPreferences.qml" : "GeneralPreferences.qml"
    }
}
