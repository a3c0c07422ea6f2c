import QtQuick
import QtQuick.Layouts
import Lianliankan

// This row shows one address of a room with the name of its network, and can copy it.
Item {
    id: row

    required property string address
    required property string kind
    required property string interfaceName
    readonly property AddressKind network: AddressKind {
        key: row.kind
    }

    function copy(): void {
        copier.selectAll();
        copier.copy();
        Notices.shown(qsTr("The address is copied."), "copy");
        Notices.spoken(qsTr("The address is copied."));
    }

    implicitHeight: Math.max(copyButton.height, words.height)

    Layout.fillWidth: true

    // QML reaches the clipboard only through a text field.
    TextInput {
        id: copier

        visible: false
        horizontalAlignment: TextInput.AlignLeft
        text: row.address
    }
    Icon {
        id: icon

        anchors.verticalCenter: parent.verticalCenter
        size: Theme.scaled(24)
        name: row.network.glyph
        color: Theme.accent
    }
    Column {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        x: icon.width + 12
        width: copyButton.x - x - 8

        Paragraph {
            width: parent.width
            text: [row.network.name, row.interfaceName].filter(Boolean).join(" · ")
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
        Paragraph {
            width: parent.width
            text: row.address
            font.pixelSize: Theme.scaled(16)
            font.bold: true
        }
    }
    Button {
        id: copyButton

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        //: A button. %1 is a network address.
        text: qsTr("Copy %1").arg(row.address)
        glyph: "copy"
        showsText: false
        onClicked: row.copy()
    }
}
