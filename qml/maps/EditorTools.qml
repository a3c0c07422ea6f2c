pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// The map editor's brushes and commands form a column beside the map, or rows of icons above it.
Sheet {
    id: tools

    required property bool isColumn
    readonly property list<string> letters: ["x", "i", "o", "."]
    readonly property var names: {
        "x": qsTr("Tile"),
        "i": qsTr("Ice"),
        "o": qsTr("Stone"),
        ".": qsTr("Gap")
    }
    // `letter` is the chosen brush, as the letter that stands for such a cell in a map's text.
    property string letter: "x"
    property bool mirrorsAcross: false
    property bool mirrorsDown: false
    readonly property int half: (flow.width - flow.spacing) / 2

    height: flow.height + 2 * flow.y

    Flow {
        id: flow

        x: tools.isColumn ? 12 : 8
        y: x
        width: tools.width - 2 * x
        spacing: tools.isColumn ? 8 : 5

        Label {
            width: flow.width
            height: 26
            visible: tools.isColumn
            text: (MapEditor.name || qsTr("New Map")) + (MapEditor.hasFile && !MapEditor.isSaved ? " *" : "")
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 10
            font.pixelSize: 17
            font.bold: true
        }
        Repeater {
            model: tools.letters.length

            Button {
                id: brush

                required property int index
                readonly property string letter: tools.letters[index]

                width: tools.isColumn ? (flow.width - 3 * flow.spacing) / 4 : Theme.target
                height: tools.isColumn ? 66 : Theme.target
                text: tools.names[letter]
                showsText: false
                lit: tools.letter === letter
                toggles: true
                ticked: lit
                onClicked: tools.letter = letter

                Accessible.role: Accessible.RadioButton

                MarkImage {
                    id: picture

                    x: Math.round((brush.width - width) / 2)
                    y: tools.isColumn ? 7 : Math.round((brush.height - height) / 2)
                    width: tools.isColumn ? 30 : 22
                    letter: brush.letter
                }
                Icon {
                    anchors.centerIn: picture
                    size: picture.width
                    name: picture.visible ? "" : "erase"
                }
                Label {
                    y: 44
                    width: brush.width
                    visible: tools.isColumn
                    horizontalAlignment: Text.AlignHCenter
                    text: brush.text
                    font.pixelSize: Theme.smallSize
                }
            }
        }
        EditorButton {
            text: qsTr("Mirror Left and Right")
            glyph: "mirror-horizontal"
            span: tools.isColumn ? flow.width : 0
            lit: tools.mirrorsAcross
            toggles: true
            ticked: lit
            onClicked: tools.mirrorsAcross = !lit
        }
        EditorButton {
            text: qsTr("Mirror Top and Bottom")
            glyph: "mirror-vertical"
            span: tools.isColumn ? flow.width : 0
            lit: tools.mirrorsDown
            toggles: true
            ticked: lit
            onClicked: tools.mirrorsDown = !lit
        }
        Row {
            Stepper {
                label: qsTr("Columns")
                from: Catalogue.shortestSide
                to: Catalogue.mostColumns
                value: MapEditor.columns
                onMoved: count => MapEditor.resize(count, MapEditor.rows)
            }
            Label {
                width: tools.isColumn ? Math.max(20, flow.width - 4 * Theme.target - 88) : 20
                height: Theme.target
                horizontalAlignment: Text.AlignHCenter
                text: "×"
            }
            Stepper {
                label: qsTr("Rows")
                from: Catalogue.shortestSide
                to: Catalogue.mostRows
                value: MapEditor.rows
                onMoved: count => MapEditor.resize(MapEditor.columns, count)
            }
        }
        EditorButton {
            text: qsTr("Open…")
            glyph: "load"
            span: tools.isColumn ? tools.half : 0
            onClicked: Actions.openDialog("maps/OpenMapDialog")
        }
        EditorButton {
            text: qsTr("Save…")
            glyph: "save"
            span: tools.isColumn ? tools.half : 0
            enabled: MapEditor.canBeDealt
            onClicked: Actions.openDialog("maps/SaveMapDialog")
        }
        EditorButton {
            text: qsTr("Rename…")
            glyph: "edit"
            span: tools.isColumn ? tools.half : 0
            enabled: MapEditor.hasFile
            onClicked: Actions.openDialog("maps/RenameMapDialog")
        }
        EditorButton {
            text: qsTr("Delete…")
            glyph: "delete"
            span: tools.isColumn ? tools.half : 0
            enabled: MapEditor.hasFile
            onClicked: Actions.openDialog("maps/DeleteMapDialog")
        }
        EditorButton {
            text: qsTr("Copy")
            glyph: "copy"
            span: tools.isColumn ? tools.half : 0
            onClicked: MapEditor.copy()
        }
        EditorButton {
            text: qsTr("Paste")
            glyph: "paste"
            span: tools.isColumn ? tools.half : 0
            onClicked: MapEditor.paste()
        }
        Button {
            width: tools.isColumn ? flow.width : implicitWidth
            text: qsTr("Try It")
            glyph: "play"
            primary: true
            enabled: MapEditor.canBeDealt
            onClicked: TileStarter.playDraft()
        }
    }
}
