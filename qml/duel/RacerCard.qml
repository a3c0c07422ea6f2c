import QtQuick
import Lianliankan

// Another seat in a round. Pressing it aims the player's attacks there.
Pressable {
    id: card

    required property int index
    required property real unit
    required property bool showsTiles
    readonly property NamedRacer racer: NamedRacer {
        seat: card.index + 1
    }
    // Whether the figures stand beside the board instead of above it.
    readonly property bool isFlat: width > 1.45 * height
    readonly property bool isTiny: width < 110
    readonly property int pad: isTiny ? 3 : Math.round(6 * unit)
    readonly property string alert: racer.isOut ? qsTr("Out") : racer.isAway ? qsTr("Offline") : racer.threat ? racer.thrower : ""

    text: racer.title
    // A click must leave the keyboard with the board.
    focusPolicy: Qt.TabFocus
    toggles: racer.canBeHit
    ticked: racer.isAimedAt
    onClicked: racer.aim()

    Accessible.name: [text, racer.team, racer.progress, racer.threat ? qsTr("%1 from %2").arg(Actions.named(racer.threat).text).arg(racer.thrower) : "", racer.isTarget ? qsTr("your target") : ""].filter(Boolean).join(", ")

    background: Rectangle {
        radius: 10
        color: Theme.glass
        border.color: card.racer.isAimedAt ? Theme.gold : card.hovered && card.racer.canBeHit ? Theme.mist : Theme.glassEdge
        border.width: card.racer.isAimedAt ? 3 : 1

        FocusRing {
            radius: 14
            visible: card.visualFocus
        }
    }

    Portrait {
        id: portrait

        x: card.pad
        y: card.pad
        width: card.isTiny ? 20 : Math.round(Math.min(36 * card.unit, 0.3 * card.height + 8))
        racer: card.racer
    }
    Label {
        id: name

        x: card.isFlat ? card.pad : portrait.x + portrait.width + card.pad
        y: card.isFlat ? portrait.y + portrait.height + 2 : card.pad
        width: card.isFlat ? board.x - x - 2 : left.x - x - 4
        height: card.isFlat ? Math.round(18 * card.unit) : portrait.height
        visible: !card.isTiny
        text: card.text
        color: Theme.ivory
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9
        font.pixelSize: Math.round(14 * card.unit)
        font.bold: true
    }
    Label {
        id: left

        x: card.isFlat ? portrait.x + portrait.width + card.pad : card.width - width - card.pad - 2
        y: card.pad
        height: portrait.height
        text: card.racer.tilesLeft
        color: card.racer.rank === 1 ? Theme.gold : Theme.ivory
        font.pixelSize: card.isTiny ? 14 : Math.round(21 * card.unit)
        font.bold: true
    }
    MiniBoard {
        id: board

        x: card.isFlat ? Math.round(0.42 * card.width) : card.pad
        y: card.isFlat ? card.pad : portrait.y + portrait.height + card.pad
        width: card.width - x - card.pad
        height: card.height - y - card.pad
        visible: card.showsTiles
        opacity: card.racer.isOut ? 0.3 : 1
        seat: card.racer.seat
    }
    Row {
        x: card.pad
        y: card.height - height - card.pad
        spacing: 3

        Tag {
            visible: card.racer.isTarget && !(card.isTiny && card.alert)
            unit: card.unit
            glyph: "target"
            color: Theme.gold
        }
        Tag {
            visible: card.racer.combo > 0 && !card.racer.isOut && !(card.isTiny && card.alert)
            unit: card.unit
            text: "×" + card.racer.combo
            color: Theme.flame
        }
        Tag {
            visible: card.alert !== ""
            unit: card.unit
            widest: card.width - 2 * card.pad - x
            glyph: card.racer.threat ? Actions.named(card.racer.threat).glyph : ""
            text: card.isTiny && glyph ? "" : card.alert
            color: card.racer.threat ? Theme.alert : Theme.mist
        }
    }
}
