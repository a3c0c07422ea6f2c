import QtQuick
import QtQuick.Layouts
import Lianliankan

// This option names the chosen shape on a button, which opens a ShapePicker over the start card.
FormRow {
    id: row

    required property string shapeName
    // `picker` makes the ShapePicker, which is costly, only when the button is pressed.
    required property Component picker

    function openPicker(): void {
        const reason = button.focusReason;
        const dialog = picker.createObject(row) as ShapePicker;
        dialog.closed.connect(() => {
                button.forceActiveFocus();
                button.focusReason = reason;
                dialog.destroy();
            });
        dialog.open();
    }

    label: qsTr("Shape")

    Button {
        id: button

        objectName: "map"
        text: row.shapeName + "…"
        glyph: "map"
        onClicked: row.openPicker()

        Layout.minimumWidth: Theme.scaled(150)
        Accessible.name: row.label + ": " + text
    }
}
