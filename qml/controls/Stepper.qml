import QtQuick
import Lianliankan

// A Stepper shows a number between a minus button and a plus button.
Row {
    id: stepper

    property string label
    property int value
    property int from
    property int to
    property int step: 1
    property string display: String(value)

    signal moved(int value)

    function move(steps: int): void {
        moved(Math.max(from, Math.min(to, value + steps * step)));
    }

    Keys.onLeftPressed: move(-1)
    Keys.onRightPressed: move(1)

    Button {
        //: %1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.
        text: qsTr("Decrease %1, now %2").arg(stepper.label).arg(stepper.display)
        glyph: "minus"
        showsText: false
        autoRepeat: true
        // At the end of the range a button is only dimmed, because disabling it would take its keyboard focus.
        opacity: stepper.value > stepper.from ? 1 : Theme.dimmed
        onClicked: stepper.move(-1)
    }
    Label {
        width: Math.max(Theme.scaled(44), implicitWidth + Theme.scaled(20))
        height: Theme.target
        horizontalAlignment: Text.AlignHCenter
        text: stepper.display
        font.bold: true
    }
    Button {
        //: %1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.
        text: qsTr("Increase %1, now %2").arg(stepper.label).arg(stepper.display)
        glyph: "plus"
        showsText: false
        autoRepeat: true
        opacity: stepper.value < stepper.to ? 1 : Theme.dimmed
        onClicked: stepper.move(1)
    }
}
