import QtQuick
import QtQuick.Templates as T
import Lianliankan

// Pressable is the base of every button. Enter and a screen reader can press it too.
T.AbstractButton {
    id: button

    // These tell a screen reader that the button is on or off. `checkable` would make the button flip by itself.
    property bool toggles: false
    property bool ticked: false
    // `whyOff` is the sentence that says why the button is disabled.
    property string whyOff: (action as GameAction)?.whyOff ?? ""

    // The window calls this function when the button is clicked while it is disabled.
    function explainWhyOff(): void {
        if (whyOff)
            Actions.explain(whyOff);
        else
            (action as GameAction)?.explainWhyOff();
    }

    function press(): void {
        if (!enabled)
            explainWhyOff();
        else if (action)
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
    Accessible.description: enabled ? "" : whyOff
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
