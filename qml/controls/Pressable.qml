import QtQuick
import QtQuick.Templates as T

// Pressable is the base of every button. Enter and a screen reader can press it too.
T.AbstractButton {
    id: button

    // These tell a screen reader that the button is on or off. `checkable` would make the button flip by itself.
    property bool toggles: false
    property bool ticked: false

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
    Accessible.checkable: toggles
    Accessible.checked: ticked
    Accessible.onPressAction: press()
    // Qt overwrites these two with the button's own `checkable` and `checked` when it finds a screen reader.
    Accessible.onCheckableChanged: {
        if (Accessible.checkable !== toggles)
            Accessible.checkable = Qt.binding(() => toggles);
    }
    Accessible.onCheckedChanged: {
        if (Accessible.checked !== ticked)
            Accessible.checked = Qt.binding(() => ticked);
    }
}
