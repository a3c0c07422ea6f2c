import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog lets the host give each seat of a Duel a head start.
Dialog {
    id: dialog

    //: A head start lets a player begin with fewer tiles.
    title: qsTr("Head Starts")

    buttons: Button {
        //: A button that closes the dialog.
        text: qsTr("Close")
        primary: true
        focus: true
        onClicked: dialog.close()
    }

    Paragraph {
        text: qsTr("Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.")
        color: Theme.muted

        Layout.fillWidth: true
    }
    Repeater {
        model: Room.seatCount

        RowLayout {
            id: row

            required property int index
            readonly property NamedMember member: NamedMember {
                seat: row.index
            }

            spacing: Theme.scaled(8)

            Portrait {
                size: Theme.target
                racer: row.member
            }
            Label {
                text: row.member.title
                font.bold: true

                Layout.fillWidth: true
            }
            Stepper {
                label: {
                    if (row.member.isOwn)
                        //: The number of pairs that are gone from the player's board at the start.
                        return qsTr("Your head start");
                    //: %1 is a player's name.
                    return qsTr("Head start of %1").arg(row.member.name);
                }
                value: row.member.headStart
                to: Catalogue.mostHeadStart
                onMoved: pairs => row.member.setHeadStart(pairs)
            }
        }
    }
}
