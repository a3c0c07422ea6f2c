pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This button opens a menu of the fixed phrases that a player can send to the room, and of the switch that mutes them.
Button {
    id: button

    //: A button that opens a list of phrases to send to the other players.
    text: qsTr("Say…")
    glyph: "speech"
    // A click must not take the keyboard focus from the board.
    focusPolicy: Qt.TabFocus
    onClicked: menu.open()

    Accessible.role: Accessible.ButtonMenu
    Accessible.name: qsTr("Say Something")

    Menu {
        id: menu

        y: button.height + 2

        // A Repeater would put the phrases after the entries that follow it.
        Instantiator {
            model: Room.phrases.length
            onObjectAdded: (index, entry) => menu.insertItem(index, entry)

            MenuEntry {
                required property int index

                text: Room.phrases[index] ?? ""
                onTriggered: Room.say(index)
            }
        }
        MenuSeparator {
        }
        MenuEntry {
            //: This hides the phrases that other players send.
            text: qsTr("Mute Phrases")
            toggles: true
            ticked: Settings.mutePhrases
            onTriggered: Settings.set("mute_phrases", !ticked)
        }
    }
}
