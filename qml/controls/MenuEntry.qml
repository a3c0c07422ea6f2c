import QtQuick
import QtQuick.Templates as T
import Lianliankan

// This entry of a menu shows the icon or tick, the text, the cost and the key of its `command`, if it has one.
T.MenuItem {
    id: entry

    property GameAction command
    property string glyph: command?.glyph ?? ""
    property bool toggles: command?.toggles ?? false
    property bool ticked: command?.ticked ?? false
    // `whyOff` is the sentence that says why the entry is disabled.
    property string whyOff: command?.whyOff ?? ""
    readonly property string costs: command?.allCostWords ?? ""
    readonly property color ink: highlighted && enabled ? Theme.textOnAccent : Theme.text

    // The window calls this function when the entry is clicked while it is disabled. The menu closes, because it might
    // cover the reason.
    function explainWhyOff(): void {
        menu.dismiss();
        if (whyOff)
            Actions.explain(whyOff);
        else
            command?.explainWhyOff();
    }

    action: command
    implicitWidth: label.fullWidth + keys.implicitWidth + Theme.scaled(84)
    implicitHeight: Theme.menuRow
    hoverEnabled: true
    opacity: enabled ? 1 : Theme.dimmed

    Accessible.name: text
    Accessible.description: enabled ? costs : whyOff
    Accessible.checkable: toggles
    Accessible.checked: ticked
    // Qt overwrites these two with the entry's own `checkable` and `checked` when it finds a screen reader.
    Accessible.onCheckableChanged: {
        if (Accessible.checkable !== toggles)
            Accessible.checkable = Qt.binding(() => toggles);
    }
    Accessible.onCheckedChanged: {
        if (Accessible.checked !== ticked)
            Accessible.checked = Qt.binding(() => ticked);
    }

    background: Rectangle {
        radius: 6
        color: Theme.accent
        visible: entry.highlighted && entry.enabled
    }

    KeyNames {
        id: keyNames
    }

    Icon {
        x: Theme.scaled(8)
        anchors.verticalCenter: parent.verticalCenter
        size: Theme.scaled(18)
        name: entry.toggles ? (entry.ticked ? "check" : "") : entry.glyph
        color: entry.ink
    }

    FittedLabel {
        id: label

        x: Theme.scaled(34)
        width: keys.x - x - Theme.scaled(entry.subMenu ? 12 : 6)
        height: parent.height
        //: %1 is a menu entry such as Undo, and %2 what it costs, such as “costs 500 points”.
        text: entry.costs ? qsTr("%1 (%2)").arg(entry.text).arg(entry.costs) : entry.text
        color: entry.ink
    }

    Label {
        id: keys

        x: parent.width - width - Theme.scaled(12)
        height: parent.height
        text: keyNames.ofKey(entry.command?.key() ?? "")
        color: entry.highlighted ? entry.ink : Theme.muted
        font.pixelSize: Theme.smallSize
    }

    Icon {
        x: parent.width - width - 6
        anchors.verticalCenter: parent.verticalCenter
        size: Theme.scaled(16)
        name: entry.subMenu ? "chevron-down" : ""
        rotation: -90
        color: entry.ink
    }
}
