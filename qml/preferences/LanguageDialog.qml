pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog offers each language by its own name. A choice applies at once.
Dialog {
    id: dialog

    readonly property list<string> tags: ["system", ...Languages.tags()]
    //: The choice that uses the language of the desktop.
    readonly property list<string> names: [qsTr("Same as the System"), ...Languages.names()]

    function focusOn(index: int): void {
        choices.itemAt(index)?.forceActiveFocus(Qt.TabFocusReason);
    }

    title: qsTr("Language")
    bodyWidth: Theme.scaled(560)
    onOpened: focusOn(tags.indexOf(Languages.chosen))

    buttons: Button {
        text: qsTr("Close")
        primary: true
        onClicked: dialog.close()
    }

    GridLayout {
        id: grid

        columns: Math.max(1, Math.floor(dialog.innerWidth / Theme.scaled(170)))
        columnSpacing: Theme.scaled(6)
        rowSpacing: Theme.scaled(6)

        Accessible.role: Accessible.Grouping
        Accessible.name: dialog.title

        Repeater {
            id: choices

            model: dialog.tags.length

            LanguageChoice {
                required property int index

                tag: dialog.tags[index] ?? ""
                text: dialog.names[index] ?? ""

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Keys.onLeftPressed: dialog.focusOn(index - 1)
                Keys.onRightPressed: dialog.focusOn(index + 1)
                Keys.onUpPressed: dialog.focusOn(index - grid.columns)
                Keys.onDownPressed: dialog.focusOn(Math.min(choices.count - 1, index + grid.columns))
            }
        }
    }

    Paragraph {
        text: qsTr("All languages but English were translated by an AI model.")
        color: Theme.muted

        Layout.fillWidth: true
    }
}
