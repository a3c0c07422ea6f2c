pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This grid offers the faces that a player can wear: the plain person, which is number 0, and the animals.
Grid {
    id: grid

    property int current
    //: The plain face that a player can choose instead of an animal.
    readonly property list<string> names: [qsTr("Person"), ...Names.animals()]
    readonly property int faceSize: Math.floor((width + spacing) / columns) - spacing

    // The grid emits `confirmed` when Enter is pressed on a face.
    signal confirmed

    function step(by: int): void {
        const next = faces.itemAt(current + by) as Pressable;
        next?.forceActiveFocus(Qt.TabFocusReason);
        next?.press();
    }

    columns: Math.max(1, Math.floor((width + spacing) / Theme.scaled(56)))
    spacing: Theme.scaled(6)

    // The faces take their size from the grid's width, so the grid must not ask a layout for theirs.
    Layout.preferredWidth: 0
    Layout.fillWidth: true
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
    Keys.onUpPressed: step(-columns)
    Keys.onDownPressed: step(columns)
    Accessible.role: Accessible.Grouping
    //: The small picture that stands for a player.
    Accessible.name: qsTr("Face")

    Repeater {
        id: faces

        model: grid.names.length

        Pressable {
            id: face

            required property int index

            width: grid.faceSize
            height: grid.faceSize
            text: grid.names[index] ?? ""
            toggles: true
            ticked: index === grid.current
            // The whole grid is one tab stop. The arrow keys move on from there.
            activeFocusOnTab: ticked || activeFocus
            onClicked: grid.current = index

            Keys.onReturnPressed: grid.confirmed()
            Keys.onEnterPressed: grid.confirmed()
            Accessible.role: Accessible.RadioButton

            background: Rectangle {
                radius: width / 2
                color: face.ticked || face.hovered ? Theme.cheer : "#FBF1D8"
                border.color: face.ticked ? Theme.accent : "#C9B584"
                border.width: face.ticked ? 3 : 1

                Image {
                    anchors.centerIn: parent
                    width: Math.round(0.76 * face.width)
                    height: width
                    sourceSize: Qt.size(width, height)
                    source: width > 0 ? "image://art/plain/" + (face.index > 0 ? "tiles/characters/" + face.index : "pictures/person") + ".svg" : ""
                }
                FocusRing {
                    radius: width / 2
                    visible: face.visualFocus
                }
            }
        }
    }
}
