import QtQuick
import Lianliankan

// This chip names one watcher. The host can remove a watcher, and a watcher can change their own name and face.
Rectangle {
    id: chip

    required property int index
    readonly property string name: Room.watchers[index] ?? ""
    readonly property bool isOwn: index === Room.ownWatcher

    width: label.x + label.width + Theme.scaled(10) + (button.visible ? button.width : 0)
    height: Theme.target
    radius: Theme.radius
    color: Theme.chrome
    border.color: Theme.line

    Accessible.role: Accessible.ListItem
    Accessible.name: name

    Icon {
        x: Theme.scaled(8)
        anchors.verticalCenter: parent.verticalCenter
        size: Theme.scaled(16)
        name: "eye"
        color: Theme.muted
    }
    Label {
        id: label

        x: Theme.scaled(30)
        width: Math.min(Math.ceil(unelided.advanceWidth) + 1, Theme.scaled(170))
        height: chip.height
        text: chip.name
        font.bold: chip.isOwn
    }
    TextMetrics {
        id: unelided

        text: chip.name
        font: label.font
    }
    Button {
        id: button

        x: chip.width - width
        visible: chip.isOwn || Room.isHost
        text: {
            if (chip.isOwn)
                return qsTranslate("LobbySeat", "Name and Face…");
            //: A button. %1 is the name of a player or a watcher.
            return qsTranslate("LobbySeat", "Remove %1").arg(chip.name);
        }
        glyph: chip.isOwn ? "edit" : "close"
        showsText: false
        onClicked: chip.isOwn ? Actions.openDialog("room/PlayerDialog") : Room.removeWatcher(chip.index)
    }
}
