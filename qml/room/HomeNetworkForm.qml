pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This part of the dialog for joining lists the rooms on the home network, and takes an address and code.
FocusScope {
    id: form

    signal confirmed

    // `join` returns whether there was anything to try.
    function join(): bool {
        const missing = !address.text.trim() ? address : !code.text.trim() ? code : null;
        if (missing)
            missing.forceActiveFocus();
        else
            RoomAccess.join(address.text, code.text);
        return !missing;
    }

    implicitHeight: parts.implicitHeight

    Layout.fillWidth: true

    // A room that is there answers the search before this timer ends.
    Timer {
        id: search

        interval: 3000
        running: form.visible
    }

    ColumnLayout {
        id: parts

        width: form.width
        spacing: Theme.scaled(12)

        Paragraph {
            text: {
                if (RoomAccess.foundNames.length > 0)
                    return qsTr("Pick a room, and enter the code that its host sees.");
                if (!RoomAccess.canSearch)
                    return qsTr("This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.");
                return search.running ? qsTr("Looking for rooms on your network…") : qsTr("No room has been found yet. Type the address that the host sees, or use an invite.");
            }
            color: Theme.muted

            Layout.fillWidth: true
            // The fields stay where they are when a longer sentence follows.
            Layout.minimumHeight: Theme.scaled(40)
        }
        Repeater {
            model: RoomAccess.foundAddresses.length

            FoundRoom {
                required property int index

                text: RoomAccess.foundNames[index] ?? ""
                place: RoomAccess.foundAddresses[index] ?? ""
                ticked: place === address.text
                onClicked: {
                    address.text = place;
                    code.forceActiveFocus();
                }
            }
        }
        FormRow {
            //: A network address.
            label: qsTr("Address")

            TextField {
                id: address

                objectName: "address"
                implicitWidth: Theme.scaled(230)
                focus: true
                maximumLength: 300
                placeholderText: "192.168.1.5:47015"
                inputMethodHints: Qt.ImhUrlCharactersOnly
                onAccepted: form.confirmed()

                Accessible.name: qsTr("Address")
            }
        }
        FormRow {
            //: The six digits that let a friend into a room.
            label: qsTr("Room code")

            TextField {
                id: code

                objectName: "roomCode"
                implicitWidth: Theme.scaled(230)
                maximumLength: 40
                inputMethodHints: Qt.ImhPreferNumbers
                onAccepted: form.confirmed()

                Accessible.name: qsTr("Room code")
            }
        }
    }
}
