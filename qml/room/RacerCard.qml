import QtQuick
import QtQuick.Layouts
import Lianliankan

// Another seat in a round. Pressing it aims the player's attacks there, or lets a watcher follow it.
Pressable {
    id: card

    required property int index
    required property real unit
    required property bool showsTiles
    readonly property NamedMember racer: NamedMember {
        seat: card.index + 1
    }
    // In a flat card the figures stand beside the board instead of above it, because the board is larger so.
    readonly property bool isFlat: width - 120 * unit > 1.2 * (height - 32 * unit)
    // A tiny card has no room for words.
    readonly property bool isTiny: width < 124 * unit
    readonly property bool isSmall: isTiny || height < 110 * unit
    readonly property int pad: Math.round((isSmall ? 3 : 6) * unit)
    readonly property int portraitSize: Math.round((isTiny ? 18 : isSmall ? 22 : height < 140 * unit ? 26 : 30) * unit)
    readonly property bool hasRoomForTags: height - 2 * pad >= portraitSize + 18 * unit
    readonly property bool isTarget: racer.isTarget && !Room.isWatching
    readonly property bool isAimedAt: racer.isAimedAt && !Room.isWatching
    // `attack` is the one that is on its way to the seat, or else the Fog that lies on its board.
    readonly property string attack: racer.threat || (racer.isFogged ? "fog" : "")
    readonly property string alert: {
        if (racer.isOut)
            //: This player is out of the round.
            return qsTr("Out");
        if (racer.isAway)
            //: This player's connection is lost.
            return qsTr("Offline");
        if (racer.threat)
            return racer.thrower;
        //: The attack Fog hides this player's board.
        return racer.isFogged ? qsTr("In fog") : "";
    }
    readonly property string threatWords: {
        if (!racer.threat)
            return "";
        if (!racer.threatFrom)
            //: %1 is an attack, such as "Fog".
            return qsTr("Your attack: %1").arg(Actions.named(racer.threat).text);
        //: %1 is a player's name, and %2 is an attack, such as "Fog".
        return qsTr("Attack from %1: %2").arg(racer.threatFrom).arg(Actions.named(racer.threat).text);
    }
    //: A screen reader says this of the player at whom your attacks go.
    readonly property string targetWords: isTarget ? qsTr("your target") : ""

    text: racer.title
    // A click must leave the keyboard with the board.
    focusPolicy: Qt.TabFocus
    toggles: racer.canBeHit && !Room.isWatching
    ticked: isAimedAt
    onClicked: racer.aim()

    Accessible.name: [text, racer.team, racer.progress, threatWords, racer.isFogged ? qsTr("In fog") : "", targetWords].filter(Boolean).join(", ")
    Accessible.description: Room.isWatching ? qsTr("Follow this player") : ""

    background: Rectangle {
        radius: 10
        color: Theme.glass
        border.color: card.isAimedAt ? Theme.gold : card.hovered && (card.racer.canBeHit || Room.isWatching) ? Theme.mist : Theme.glassEdge
        border.width: card.isAimedAt ? 3 : 1

        FocusRing {
            radius: 14
            visible: card.visualFocus
        }
    }

    GridLayout {
        anchors.fill: parent
        anchors.margins: card.pad
        columns: card.isFlat ? 2 : 1
        columnSpacing: card.pad
        rowSpacing: card.pad

        RowLayout {
            spacing: Math.round(4 * card.unit)

            Layout.alignment: card.hasRoomForTags ? Qt.AlignTop : Qt.AlignVCenter
            Layout.fillHeight: false

            Portrait {
                size: card.portraitSize
                racer: card.racer
            }
            FittedLabel {
                visible: !card.isTiny
                text: card.text
                color: Theme.ivory
                size: Math.max(Theme.smallSize, Math.round((card.isSmall ? 12 : 14) * card.unit))
                font.bold: true
                maximumLineCount: 2

                Layout.fillWidth: true
                Layout.preferredHeight: card.portraitSize
            }
            Label {
                text: card.racer.tilesLeft
                // Qt 6.4 can leave the label at its old width when the card, and its font, have just grown.
                elide: Text.ElideNone
                horizontalAlignment: Text.AlignRight
                color: card.racer.rank === 1 ? Theme.gold : Theme.ivory
                font.pixelSize: Math.round((card.isSmall ? 15 : 19) * card.unit)
                font.bold: true

                Layout.fillWidth: card.isTiny
                Layout.preferredHeight: card.portraitSize
                Layout.rightMargin: 2
            }
        }
        // This item keeps the board's place while the tiles are hidden.
        Item {
            Layout.fillWidth: !card.isFlat
            Layout.fillHeight: true
            Layout.preferredWidth: card.isFlat ? Math.min(1.2 * card.height, card.width - (card.racer.tilesLeft < 100 ? 120 : 131) * card.unit) : 0

            MiniBoard {
                anchors.fill: parent
                visible: card.showsTiles
                opacity: card.racer.isOut ? 0.3 : 1
                seat: card.racer.seat
                isFogged: card.racer.isFogged
            }
        }
    }
    RowLayout {
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.margins: card.pad
        width: Math.min(implicitWidth, card.width - 2 * card.pad)
        visible: card.hasRoomForTags
        spacing: 3

        Tag {
            visible: card.isTarget && !(card.isTiny && card.alert)
            unit: card.unit
            glyph: "target"
            color: Theme.gold
        }
        Tag {
            visible: card.racer.combo > 0 && !card.isTiny && !card.alert
            unit: card.unit
            //: %n quick matches have followed one another. Keep it short.
            text: qsTr("%n in a row", "", card.racer.combo)
            color: Theme.flame
        }
        Tag {
            visible: card.alert !== ""
            unit: card.unit
            glyph: Actions.named(card.attack)?.glyph ?? ""
            text: card.isTiny && glyph ? "" : card.alert
            color: card.racer.threat ? Theme.alert : card.racer.isFogged ? Theme.frost : Theme.mist

            Layout.fillWidth: true
        }
    }
}
