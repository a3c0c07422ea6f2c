import QtQuick
import Lianliankan

// This large button by the board uses a prop, and shows how many uses are left. A narrow one has no text.
Pressable {
    id: button

    required property GameAction command
    required property real unit
    // `count` is the number of uses left, or -1 if there is no limit.
    required property int count
    // An offered button is lit, without any motion, to catch the eye of a player who is stuck.
    property bool isOffered: false
    readonly property bool showsText: width >= 140 * unit
    readonly property string keyAndCost: [command.key(), command.costWords].filter(Boolean).join(" · ")
    readonly property bool showsNote: showsText && height >= 43 * unit && keyAndCost !== ""
    // A long name takes the icon's room rather than be broken.
    readonly property bool showsIcon: !showsText || inset + Math.round(31 * unit) + title.leastWidth <= width - 2 - (count < 0 ? 0 : badge.width + inset)
    readonly property int inset: Math.round(7 * unit)
    readonly property color ink: enabled ? Theme.ink : Theme.mist
    property real shine: 0

    function celebrate(): void {
        shining.restart();
    }

    action: command
    toggles: command.toggles
    ticked: command.ticked
    // A click must not take the keyboard focus from the board.
    focusPolicy: Qt.TabFocus

    //: This is spoken after an item's name: the player has %n more of it.
    Accessible.name: count < 0 ? text : text + ", " + qsTr("%n left", "", count)
    Accessible.description: enabled ? command.costWords : whyOff

    background: Rectangle {
        radius: 12
        color: !button.enabled ? Theme.glass : button.command.ticked ? "#FF8A5A" : button.down ? "#D9A83E" : button.isOffered ? "#FFF0B8" : button.hovered ? "#FFD878" : Theme.gold
        border.color: !button.enabled ? Theme.glassEdge : button.command.ticked ? Theme.ivory : button.isOffered ? Theme.hintLine : "#8A5A14"
        border.width: button.command.ticked || button.isOffered ? Math.round(3 * button.unit) : 1

        FocusRing {
            radius: 16
            visible: button.visualFocus
        }
    }

    NumberAnimation {
        id: shining

        target: button
        property: "shine"
        from: 0
        to: 1
        duration: 700 * Theme.motion
    }

    TextMetrics {
        id: wholeNote

        text: button.keyAndCost
        font.family: Languages.spoken
        font.pixelSize: note.size
    }
    Icon {
        id: glyph

        x: button.showsText ? button.inset : Math.round((button.width - width - (badge.visible ? badge.width + 2 : 0)) / 2)
        anchors.verticalCenter: parent.verticalCenter
        visible: button.showsIcon
        size: Math.round(Math.min(26 * button.unit, button.width - badge.width - 8))
        name: button.command.glyph
        color: button.ink
    }
    FittedLabel {
        id: title

        x: glyph.x + (button.showsIcon ? glyph.width + Math.round(5 * button.unit) : 0)
        y: Math.round((button.height - height - (button.showsNote ? note.height : 0)) / 2)
        width: (badge.visible ? badge.x : button.width) - x - 2
        height: Math.round(22 * button.unit)
        minimumPixelSize: Math.round(10 * button.unit)
        visible: button.showsText
        text: button.text
        color: button.ink
        size: Math.round(16 * button.unit)
        font.bold: true
    }
    FittedLabel {
        id: note

        x: title.x
        y: title.y + title.height
        width: button.width - x - 2
        height: Math.round(16 * button.unit)
        visible: button.showsNote
        // The cost matters more than the key, which the menu shows too.
        text: wholeNote.advanceWidth > width && button.command.costWords ? button.command.costWords : button.keyAndCost
        color: button.ink
        size: Math.round(12 * button.unit)
    }
    Rectangle {
        id: badge

        // A long note needs the whole width, so the count moves up beside the name.
        readonly property bool isRaised: button.showsNote && note.x + note.fullWidth > x

        x: button.showsText ? button.width - width - button.inset : glyph.x + glyph.width + 2
        y: isRaised ? note.y - height : Math.round((button.height - height) / 2)
        width: Math.round((button.showsText ? 24 : 22) * button.unit)
        height: width
        radius: width / 2
        visible: button.count >= 0
        color: shining.running ? Theme.red : Theme.ink

        Label {
            anchors.centerIn: parent
            height: parent.height
            text: button.count
            color: Theme.ivory
            font.pixelSize: Math.round(15 * button.unit)
            font.bold: true
        }
        Loader {
            anchors.centerIn: parent
            active: shining.running
            source: "../effects/Sparks.qml"
            onLoaded: item.progress = Qt.binding(() => button.shine)
        }
    }
}
