import QtQuick
import Lianliankan

// This large button by the board uses a prop, and shows how many uses are left. A narrow one has no text.
Pressable {
    id: button

    required property GameAction command
    required property real unit
    // `count` is the number of uses left, or -1 if there is no limit.
    required property int count
    readonly property bool showsText: width >= 140 * unit
    property real shine: 0

    function celebrate(): void {
        shining.restart();
    }

    width: parent?.width ?? 0
    height: Math.round(60 * unit)
    action: command
    toggles: command.toggles
    ticked: command.ticked
    // A click must not take the keyboard focus from the board.
    focusPolicy: Qt.TabFocus

    Accessible.name: count < 0 ? text : text + ", " + qsTr("%n left", "", count)
    Accessible.description: command.costWords

    background: Rectangle {
        radius: 12
        color: !button.enabled ? "#8E9678" : button.command.ticked ? "#FF8A5A" : button.down ? "#D9A83E" : button.hovered ? "#FFD878" : Theme.gold
        border.color: button.command.ticked ? Theme.ivory : "#8A5A14"
        border.width: button.command.ticked ? 3 : 1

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

    Icon {
        id: glyph

        x: Math.round(button.showsText ? 9 * button.unit : (button.width - width - badge.width - 2) / 2)
        anchors.verticalCenter: parent.verticalCenter
        size: Math.round(28 * button.unit)
        name: button.command.glyph
        color: Theme.ink
    }
    Column {
        x: 1.7 * glyph.x + glyph.width
        anchors.verticalCenter: parent.verticalCenter
        visible: button.showsText

        Label {
            text: button.text
            color: Theme.ink
            font.pixelSize: Math.round(16 * button.unit)
            font.bold: true
        }
        Label {
            width: (badge.visible ? badge.x : button.width - 4) - parent.x
            visible: text !== "" && button.height >= 48 * button.unit
            text: [button.command.key(), button.command.costWords].filter(Boolean).join(" · ")
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 8
            color: Theme.ink
            font.pixelSize: Math.round(11 * button.unit)
        }
    }
    Rectangle {
        id: badge

        x: button.showsText ? button.width - width - Math.round(7 * button.unit) : glyph.x + glyph.width + 2
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round((button.showsText ? 30 : 22) * button.unit)
        height: width
        radius: width / 2
        visible: button.count >= 0
        color: shining.running ? Theme.red : Theme.ink

        Label {
            anchors.centerIn: parent
            text: button.count
            color: Theme.ivory
            font.pixelSize: Math.round(16 * button.unit)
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
