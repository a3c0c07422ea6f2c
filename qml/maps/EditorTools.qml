pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// The map editor's brushes and commands form a column beside the map, or rows of icons above it.
Sheet {
    id: tools

    required property bool isColumn
    // Only a column that has the height for it shows the buttons' texts.
    required property bool showsTexts
    readonly property list<string> letters: ["x", "i", "o", ".", "k", "l", "v"]
    readonly property var names: {
        "x":
        //: A noun: what a brush of the editor paints.
        qsTr("Tile"),
        "i":
        //: A noun: what a brush of the editor paints.
        qsTr("Ice"),
        "o":
        //: A noun: what a brush of the editor paints.
        qsTr("Stone"),
        ".":
        //: An empty cell, which a brush of the editor paints.
        qsTr("Gap"),
        "k":
        //: A key that opens a lock.
        qsTr("Key"),
        "l":
        //: A noun: what a brush of the editor paints.
        qsTr("Lock"),
        "v":
        //: A noun: what a brush of the editor paints.
        qsTr("Veil")
    }
    // `letter` is the chosen brush, as the letter that stands for such a cell in a map's text.
    property string letter: "x"
    property bool mirrorsAcross: false
    property bool mirrorsDown: false
    readonly property int padding: Theme.scaled(isColumn ? 12 : 8)
    readonly property int gap: Theme.scaled(showsTexts ? 8 : 5)
    readonly property int columnWidth: Math.max(4 * Theme.target + Theme.scaled(128), showsTexts ? 0 : letters.length * (Theme.target + gap) - gap)

    implicitWidth: columnWidth + 2 * padding
    implicitHeight: flow.implicitHeight + 2 * padding

    Flow {
        id: flow

        anchors.fill: parent
        anchors.margins: tools.padding
        spacing: tools.gap

        Label {
            width: tools.columnWidth
            visible: tools.isColumn
            text: (MapEditor.name || qsTr("New Shape")) + (MapEditor.hasFile && !MapEditor.isSaved ? " *" : "")
            elide: Text.ElideMiddle
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.smallSize
            font.pixelSize: Theme.scaled(17)
            font.bold: true
        }
        GridLayout {
            width: tools.isColumn ? tools.columnWidth : implicitWidth
            columns: tools.showsTexts ? 4 : -1
            columnSpacing: tools.gap
            rowSpacing: tools.gap

            Repeater {
                model: tools.letters.length

                BrushButton {
                    required property int index

                    letter: tools.letters[index]
                    text: tools.names[letter]
                    showsText: tools.showsTexts
                    lit: tools.letter === letter
                    onClicked: tools.letter = letter
                }
            }
        }
        GridLayout {
            width: tools.isColumn ? tools.columnWidth : implicitWidth
            columns: tools.showsTexts ? 1 : -1
            columnSpacing: tools.gap
            rowSpacing: tools.gap

            EditorButton {
                //: A switch that repeats each stroke on the other half of the shape.
                text: qsTr("Mirror Left and Right")
                glyph: "mirror-horizontal"
                showsText: tools.showsTexts
                lit: tools.mirrorsAcross
                toggles: true
                ticked: lit
                onClicked: tools.mirrorsAcross = !lit
            }
            EditorButton {
                //: A switch that repeats each stroke on the other half of the shape.
                text: qsTr("Mirror Top and Bottom")
                glyph: "mirror-vertical"
                showsText: tools.showsTexts
                lit: tools.mirrorsDown
                toggles: true
                ticked: lit
                onClicked: tools.mirrorsDown = !lit
            }
        }
        RowLayout {
            width: tools.isColumn ? tools.columnWidth : implicitWidth
            spacing: 0

            Stepper {
                Layout.fillWidth: false
                label: qsTr("Columns")
                from: Catalogue.shortestSide
                to: Catalogue.mostColumns
                value: MapEditor.columns
                onMoved: count => MapEditor.resize(count, MapEditor.rows)
            }
            Label {
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.scaled(20)
                horizontalAlignment: Text.AlignHCenter
                text: "×"
            }
            Stepper {
                Layout.fillWidth: false
                label: qsTr("Rows")
                from: Catalogue.shortestSide
                to: Catalogue.mostRows
                value: MapEditor.rows
                onMoved: count => MapEditor.resize(MapEditor.columns, count)
            }
        }
        GridLayout {
            width: tools.isColumn ? tools.columnWidth : implicitWidth
            columns: tools.showsTexts ? 2 : -1
            columnSpacing: tools.gap
            rowSpacing: tools.gap

            EditorButton {
                //: A verb, on a button.
                text: qsTr("Open…")
                glyph: "load"
                showsText: tools.showsTexts
                onClicked: Actions.openDialog("maps/OpenMapDialog")
            }
            EditorButton {
                text: qsTr("Save…")
                glyph: "save"
                showsText: tools.showsTexts
                enabled: MapEditor.canBeDealt
                whyOff: MapEditor.verdict
                onClicked: Actions.openDialog("maps/SaveMapDialog")
            }
            EditorButton {
                text: qsTr("Rename…")
                glyph: "edit"
                showsText: tools.showsTexts
                enabled: MapEditor.hasFile
                whyOff: qsTr("Only a shape that you have saved can be renamed.")
                onClicked: Actions.openDialog("maps/RenameMapDialog")
            }
            EditorButton {
                text: qsTr("Delete…")
                glyph: "delete"
                showsText: tools.showsTexts
                enabled: MapEditor.hasFile
                whyOff: qsTr("Only a shape that you have saved can be deleted.")
                onClicked: Actions.openDialog("maps/DeleteMapDialog")
            }
            EditorButton {
                text: qsTr("Copy")
                glyph: "copy"
                showsText: tools.showsTexts
                onClicked: MapEditor.copy()
            }
            EditorButton {
                text: qsTr("Paste")
                glyph: "paste"
                showsText: tools.showsTexts
                onClicked: MapEditor.paste()
            }
        }
        Button {
            width: tools.isColumn ? tools.columnWidth : implicitWidth
            //: A button that plays the shape in the editor.
            text: qsTr("Try It")
            glyph: "play"
            primary: true
            enabled: MapEditor.canBeDealt
            whyOff: MapEditor.verdict
            onClicked: TileStarter.playDraft()
        }
    }
}
