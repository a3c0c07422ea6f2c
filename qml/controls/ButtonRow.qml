import QtQuick
import QtQuick.Layouts
import Lianliankan

// This row holds buttons, among which the Left and Right keys move the focus. Buttons that need more than `mostWidth`
// are stacked in two columns, or in one.
GridLayout {
    property real mostWidth: Infinity
    readonly property var shown: Array.from(children).filter(button => button.visible && button.implicitWidth > 0)
    readonly property real unwrappedWidth: Math.max(0, shown.reduce((sum, button) => sum + Math.ceil(button.implicitWidth) + columnSpacing, -columnSpacing))
    readonly property real widestButton: Math.ceil(Math.max(0, ...shown.map(button => button.implicitWidth)))

    function step(by: int): void {
        const buttons = shown.filter(button => button.enabled && button.activeFocusOnTab);
        const present = buttons.findIndex(button => button.activeFocus);
        const next = buttons[Math.max(0, Math.min(buttons.length - 1, present + by))];
        next.focus = false;
        next.forceActiveFocus(Qt.TabFocusReason);
    }

    // Stacked buttons fill their cells, and an odd one at the end takes the whole last line.
    function fillCells(): void {
        shown.forEach((button, index) => {
                const isAlone = columns === 2 && index === shown.length - 1 && index % 2 === 0;
                button.Layout.fillWidth = columns > 0;
                button.Layout.columnSpan = isAlone ? 2 : 1;
            });
    }

    columns: unwrappedWidth <= mostWidth ? -1 : 2 * widestButton + columnSpacing <= mostWidth ? 2 : 1
    columnSpacing: Theme.scaled(8)
    rowSpacing: 8
    onShownChanged: {
        if (columns > 0)
            fillCells();
    }
    onColumnsChanged: fillCells()

    Layout.fillWidth: false
    Layout.fillHeight: false
    Layout.maximumWidth: mostWidth
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
}
