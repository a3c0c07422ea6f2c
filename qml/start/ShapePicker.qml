import QtQuick
import Lianliankan

// This dialog offers shapes as previews, and closes when one is chosen.
Dialog {
    id: picker

    property alias shapes: grid.maps
    // `current` is a shape, "rectangle", or "tour" for a new shape on each level.
    property alias current: grid.current
    // `rectangle` is the size of the plain rectangle, such as "10x8".
    property alias rectangle: grid.rectangle
    // Classic's shapes all have the same number of tiles, and can change with each level.
    property bool isForClassic: false

    signal chosen(string shape)

    function choose(shape: string): void {
        chosen(shape);
        close();
    }

    title: qsTr("Choose a Shape")
    bodyWidth: Theme.scaled(720)
    onOpened: grid.focusOn(grid.currentIndex)

    leftButtons: [
        Button {
            //: A button that chooses a shape at random.
            text: qsTr("Random")
            glyph: "random"
            onClicked: grid.chooseAtRandom()
        },
        Button {
            visible: picker.isForClassic
            text: qsTr("A New Shape Each Level")
            glyph: lit ? "check" : "map"
            lit: picker.current === "tour"
            toggles: true
            ticked: lit
            onClicked: picker.choose("tour")
        }
    ]

    buttons: Button {
        text: qsTr("Cancel")
        onClicked: picker.reject()
    }

    MapGrid {
        id: grid

        showsCounts: !picker.isForClassic
        onChosen: map => picker.choose(map)
    }
}
