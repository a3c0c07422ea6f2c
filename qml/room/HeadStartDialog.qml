import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog lets the host give each seat of a Duel a head start.
Dialog {
    id: dialog

    title: qsTr("Head Starts")

    buttons: Button {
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
                label: qsTr("Head start of %1").arg(row.member.title)
                value: row.member.headStart
                to: Catalogue.mostHeadStart
                onMoved: pairs => row.member.setHeadStart(pairs)
            }
        }
    }
}
