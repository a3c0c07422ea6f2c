import QtQuick
import Lianliankan

// This card of the home page starts a mode, and shows its emblem, name, summary and record.
Pressable {
    id: card

    required property real unit
    required property Mode mode
    readonly property string bestScore: mode.bestScore > 0 ? qsTr("Best score %1").arg(Names.number(mode.bestScore)) : ""
    readonly property string bestTime: mode.bestSeconds >= 0 ? qsTr("Best time %1").arg(Names.time(mode.bestSeconds)) : ""
    readonly property string record: [mode.record, bestScore, bestTime].filter(Boolean).join(" · ") || qsTr("No record yet")
    readonly property string badge: App.modesInProgress.includes(mode.key) ? "pause" : mode.isDone ? "check" : ""
    property bool isBrief: false
    property int briefHeight

    height: isBrief ? briefHeight : Math.round(104 * unit)
    text: mode.name
    onClicked: Actions.play(mode)

    Accessible.description: mode.summary + ". " + record + (badge === "pause" ? ". " + qsTr("In progress") : "")

    background: Sheet {
        color: card.hovered || card.down ? Theme.lit : Theme.surface

        FocusRing {
            radius: 18
            visible: card.visualFocus
        }
    }

    Sprite {
        id: emblem

        x: Math.round(11 * card.unit)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(card.height - 8, Math.round(62 * card.unit))
        picture: "mode-" + card.mode.key

        Rectangle {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            width: emblem.width < 44 ? 16 : 22
            height: width
            radius: width / 2
            visible: card.badge !== ""
            color: Theme.accent

            Icon {
                anchors.centerIn: parent
                size: parent.width - 7
                name: card.badge
                color: Theme.textOnAccent
            }
        }
    }

    Column {
        x: 2 * emblem.x + emblem.width
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - 6
        spacing: Math.round(3 * card.unit)

        Label {
            width: parent.width
            text: card.text
            font.pixelSize: Math.round(17 * card.unit)
            font.bold: true
        }
        Label {
            width: parent.width
            visible: !card.isBrief
            text: card.mode.summary
            wrapMode: Text.Wrap
            color: Theme.muted
            font.pixelSize: Math.round(12 * card.unit)
        }
        Label {
            width: parent.width
            visible: card.height >= 56
            text: card.record
            wrapMode: Text.Wrap
            color: Theme.accent
            font.pixelSize: Math.round(12 * card.unit)
        }
    }
}
