import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card of the home page opens the start card of a group of modes. It shows their emblems, a summary and a record.
Pressable {
    id: card

    required property ModeGroup group
    // Sizes are multiplied by `unit`, which is never less than the text's scale.
    required property real unit
    // An upright card has its emblem above its words, and any other beside them.
    required property bool isUpright
    required property int emblemSize
    // A brief card shows only its name.
    property bool isBrief: false
    readonly property Mode mode: Modes.named(ModeGroups.openingMode(group))
    readonly property string badge: App.modesInProgress.includes(mode.key) ? "pause" : mode.isDone ? "check" : ""
    readonly property bool namesMode: group.modes.length > 1 && mode.name !== group.name
    readonly property string record: records.text && namesMode ? mode.name + " · " + records.text : records.text
    readonly property int alignment: isUpright ? Text.AlignHCenter : Text.AlignLeft

    implicitHeight: parts.implicitHeight + 2 * verticalPadding
    horizontalPadding: Math.round((isUpright ? 6 : 10) * unit)
    verticalPadding: Math.round(isUpright ? emblemSize / 6 : 7 * unit)
    text: group.name
    onClicked: Actions.play(mode)

    //: A screen reader says this of a mode that has an unfinished game.
    Accessible.description: [group.summary, record, badge === "pause" ? qsTr("In progress") : ""].filter(Boolean).join(". ")

    background: Sheet {
        color: card.hovered || card.down ? Theme.lit : Theme.surface

        FocusRing {
            radius: 18
            visible: card.visualFocus
        }
    }

    RecordText {
        id: records

        mode: card.mode
    }

    TextMetrics {
        id: longestWord

        text: card.text.split(" ").reduce((longest, word) => word.length > longest.length ? word : longest)
        font.family: Languages.spoken
        font.pixelSize: Math.round(16 * card.unit)
        font.bold: true
    }

    GridLayout {
        id: parts

        anchors.top: parent.top
        anchors.topMargin: card.isUpright ? card.verticalPadding : Math.round((card.height - height) / 2)
        anchors.horizontalCenter: parent.horizontalCenter
        // The height must not depend on the width that the page's layout gives, or that layout would start over.
        width: card.implicitWidth - 2 * card.horizontalPadding
        columns: card.isUpright ? 1 : 2
        columnSpacing: card.horizontalPadding
        rowSpacing: Math.round(card.emblemSize / 10)

        GroupEmblem {
            modes: card.isUpright ? card.group.modes : [card.group.modes[0]]
            badge: card.badge
            size: card.emblemSize

            Layout.alignment: Qt.AlignCenter
        }
        // Qt 6.4 would give wrapped text a stale height in a nested layout, so the words are in a plain Column.
        Column {
            spacing: Math.round(3 * card.unit)

            Layout.fillWidth: true
            Layout.preferredWidth: 0

            Label {
                width: parent.width
                horizontalAlignment: card.alignment
                text: card.text
                wrapMode: Text.Wrap
                elide: Text.ElideNone
                // The name is set smaller if one of its words would otherwise be broken.
                font.pixelSize: Math.max(Math.round(12 * card.unit), Math.floor(longestWord.font.pixelSize * Math.min(1, width / (longestWord.advanceWidth + 1))))
                font.bold: true
            }
            Label {
                width: parent.width
                visible: !card.isBrief
                horizontalAlignment: card.alignment
                text: card.group.summary
                wrapMode: Text.Wrap
                elide: Text.ElideNone
                color: Theme.muted
                font.pixelSize: Math.round(12 * card.unit)
            }
            Label {
                width: parent.width
                visible: !card.isBrief && text !== ""
                horizontalAlignment: card.alignment
                text: card.record
                wrapMode: Text.Wrap
                elide: Text.ElideNone
                color: Theme.accent
                font.pixelSize: Math.round(12 * card.unit)
            }
        }
    }
}
