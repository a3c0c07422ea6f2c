pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog offers the tile sets, tile backs and backgrounds as previews. A choice takes effect at once.
Dialog {
    id: dialog

    readonly property int columns: isNarrow ? 3 : 5
    readonly property int gap: Theme.scaled(8)
    readonly property int cardWidth: (innerWidth + gap) / columns - gap
    readonly property string whyBusy: qsTr("Wait until your pictures are ready.")
    readonly property int kdeSetCount: KdeTileSets.ids.length
    readonly property var setNames: {
        "characters":
        //: The name of a set of tiles.
        qsTr("Animals"),
        "fruit":
        //: The name of a set of tiles.
        qsTr("Fruit and Veg"),
        "sweets":
        //: The name of a set of tiles.
        qsTr("Dim Sum"),
        "mahjong":
        //: The name of a set of tiles.
        qsTr("Mahjong"),
        "own":
        //: The name of a set of tiles.
        qsTr("My Pictures")
    }

    title: qsTr("Tiles and Background")
    bodyWidth: Theme.scaled(620)
    onAboutToShow: KdeTileSets.refresh(Languages.spoken)

    buttons: Button {
        text: qsTr("Close")
        primary: true
        focus: true
        onClicked: dialog.close()
    }

    GridLayout {
        Layout.fillWidth: false
        columns: dialog.columns
        columnSpacing: dialog.gap
        rowSpacing: dialog.gap

        Repeater {
            model: ["characters", "fruit", "sweets", "mahjong", "own"]

            TileSetChoice {
                required property string modelData

                Layout.preferredWidth: dialog.cardWidth
                Layout.fillHeight: true
                visible: art !== ""
                text: dialog.setNames[modelData]
                art: modelData === "own" ? Pictures.ownTileArt : modelData
                faceStep: modelData === "mahjong" ? 9 : 1
                isChosen: Pictures.tileSet === modelData
                onClicked: Settings.set("tiles", modelData)
            }
        }
        Repeater {
            model: dialog.kdeSetCount

            TileSetChoice {
                required property int index

                Layout.preferredWidth: dialog.cardWidth
                Layout.fillHeight: true
                //: %1 is the name of a set of tiles from KDE's games.
                text: qsTr("%1 (KDE)").arg(KdeTileSets.names[index] ?? "")
                art: KdeTileSets.arts[index] ?? ""
                // During an import the card is only dimmed, because disabling it would take its keyboard focus.
                opacity: Pictures.importing ? Theme.dimmed : 1
                isChosen: Pictures.tileSet === "kde" && Pictures.kdeTileSet === KdeTileSets.ids[index]
                whyOff: dialog.whyBusy
                onClicked: Pictures.importing ? explainWhyOff() : Pictures.importKdeTiles(KdeTileSets.ids[index])
            }
        }
    }
    ButtonRow {
        mostWidth: dialog.innerWidth

        Button {
            text: qsTr("Choose a Folder of Pictures…")
            glyph: "folder"
            enabled: !Pictures.importing
            whyOff: dialog.whyBusy
            onClicked: {
                Actions.openDialog("look/TileFolderChooser");
                dialog.close();
            }
        }
        Button {
            //: A sheet is one image that holds many pictures in a grid.
            text: qsTr("Cut Up a Sheet of Pictures…")
            glyph: "gallery"
            enabled: !Pictures.importing
            whyOff: dialog.whyBusy
            onClicked: {
                Actions.openDialog("look/SheetChooser");
                dialog.close();
            }
        }
    }
    GridLayout {
        Layout.fillWidth: false
        columns: dialog.columns
        columnSpacing: dialog.gap
        rowSpacing: dialog.gap

        Repeater {
            model: Route.tileBacks.length

            TileBackChoice {
                required property int index

                Layout.preferredWidth: dialog.cardWidth
                Layout.fillHeight: true
                look: Route.tileBacks[index]
                stars: Route.tileBackStars[index]
            }
        }
    }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: 1
        color: Theme.line
    }
    GridLayout {
        Layout.fillWidth: false
        columns: dialog.columns
        columnSpacing: dialog.gap
        rowSpacing: dialog.gap

        Repeater {
            // Picture 0 is the default background.
            model: [0, ...Progress.pictures]

            Choice {
                id: scene

                required property int modelData
                readonly property string art: modelData > 0 ? "scenes/" + modelData + ".svg" : "pictures/background.svg"

                Layout.preferredWidth: dialog.cardWidth
                Layout.fillHeight: true
                //: The background that the game has at first.
                text: modelData > 0 ? Names.scene(modelData) : qsTr("Default")
                isChosen: Pictures.backgroundArt === art
                onClicked: modelData > 0 ? Pictures.useScene(modelData) : Pictures.useDefaultBackground()

                Cover {
                    anchors.fill: parent
                    art: scene.art
                }
            }
        }
        Repeater {
            model: Route.cloths.length

            ClothChoice {
                required property int index

                Layout.preferredWidth: dialog.cardWidth
                Layout.fillHeight: true
                look: Route.cloths[index]
                stars: Route.clothStars[index]
            }
        }
        Choice {
            Layout.preferredWidth: dialog.cardWidth
            Layout.fillHeight: true
            //: A noun, on a button that chooses a background of this kind.
            text: qsTr("Colour…")
            isChosen: Pictures.backgroundColour !== ""
            onClicked: {
                Actions.openDialog("look/ColourDialog");
                dialog.close();
            }

            Rectangle {
                anchors.fill: parent
                color: Pictures.backgroundColour || "#1d4e6b"
            }
        }
        Choice {
            id: own

            Layout.preferredWidth: dialog.cardWidth
            Layout.fillHeight: true
            //: A noun, on a button that chooses a background of this kind.
            text: qsTr("Picture…")
            enabled: !Pictures.importing
            whyOff: dialog.whyBusy
            isChosen: Pictures.backgroundArt.startsWith("own:")
            onClicked: {
                Actions.openDialog("look/BackgroundChooser");
                dialog.close();
            }

            Icon {
                anchors.centerIn: parent
                size: Theme.scaled(32)
                name: own.isChosen ? "" : "gallery"
            }
            Cover {
                anchors.fill: parent
                art: own.isChosen ? Pictures.backgroundArt : ""
            }
        }
    }
    Paragraph {
        Layout.fillWidth: true
        visible: Progress.pictures.length < Progress.journeyLevels
        text: qsTr("Each picture that you earn in Journey adds a background.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
