import QtQuick
import QtQuick.Templates as T

// Pressable is the base of every button. Enter and a screen reader can press it too.
T.AbstractButton {
    id: button

    function press(): void {
        if (!enabled)
            return;
        if (action)
            action.trigger(button);
        else
            clicked();
    }

    implicitWidth: Math.max(implicitBackgroundWidth, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(implicitBackgroundHeight, implicitContentHeight + topPadding + bottomPadding)
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus

    Keys.onReturnPressed: press()
    Keys.onEnterPressed: press()
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: press()
}
