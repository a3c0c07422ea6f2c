import QtQuick
import QtQuick.Layouts
import Lianliankan

// This option names the chosen shape on a button, which opens a ShapePicker over the start card.
FormRow {
    id: row

    required property string shapeName
    // `picker` makes the ShapePicker, which is costly, only when the button is pressed.
    required property Component picker
    property ShapePicker openedPicker
    // The button gets this focus reason back when the picker closes, so that it shows its focus ring as before.
    property int returnReason

    function openPicker(): void {
        returnReason = button.focusReason;
        openedPicker = picker.createObject(row) as ShapePicker;
        openedPicker.open();
    }

    //: The label of the shape in which the tiles are laid out.
    label: qsTr("Shape")

    Button {
        id: button

        objectName: "map"
        text: row.shapeName + "…"
        glyph: "map"
        onClicked: row.openPicker()

        Layout.minimumWidth: Theme.scaled(150)
        //: %1 is the name of the board's shape.
        Accessible.name: qsTr("Shape: %1").arg(text)
    }

    Connections {
        function onClosed(): void {
            row.openedPicker.destroy();
            button.forceActiveFocus();
            button.focusReason = row.returnReason;
        }

        target: row.openedPicker
    }
}
