import QtQuick

// This row holds buttons, among which the Left and Right keys move the focus.
Row {
    function step(by: int): void {
        const buttons = Array.from(children).filter(button => button.visible && button.enabled && button.activeFocusOnTab);
        const present = buttons.findIndex(button => button.activeFocus);
        const next = buttons[Math.max(0, Math.min(buttons.length - 1, present + by))];
        next.focus = false;
        next.forceActiveFocus(Qt.TabFocusReason);
    }

    spacing: 8

    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
}
