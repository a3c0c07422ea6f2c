import QtQuick
import QtQuick.Layouts
import Lianliankan

// This row shows one action and its key. Pressing its button makes it listen for a new key.
ColumnLayout {
    id: row

    required property string action
    required property KeyNames names
    readonly property string title: names.ofAction(action)
    readonly property string key: names.ofKey(Keymap.keys[action])
    readonly property string fixedKeys: Array.from(Keymap.fixedKeys(action), fixed => names.ofKey(fixed)).join(", ")
    property bool isListening: false
    property string message
    // These hold the key that the player asked for and the action that has it, until the player decides between them.
    property string conflictingKey
    property string conflictingAction

    function showMessage(words: string): void {
        message = words;
        if (words)
            Notices.spoken(words);
    }

    function listen(): void {
        conflictingKey = "";
        isListening = true;
        button.forceActiveFocus();
        showMessage(qsTr("Press the new key. Backspace removes the old one, and Esc keeps it."));
    }

    function finish(): void {
        isListening = false;
        conflictingKey = "";
        message = "";
    }

    function captureKey(event: KeyEvent): void {
        const chord = Keymap.chordOf(event.key, event.modifiers, event.nativeScanCode);
        const holder = Keymap.actionOf(event.key, event.modifiers, event.nativeScanCode);
        if (chord === "Esc") {
            finish();
        } else if (chord === "Backspace") {
            Keymap.clear(action);
            finish();
        } else if (Keymap.isFixed(chord)) {
            //: %1 is the name of a key.
            showMessage(qsTr("%1 cannot be given away, because menus and dialogs need it. Press another key.").arg(names.ofKey(chord)));
        } else if (chord && holder && holder !== action) {
            isListening = false;
            conflictingKey = chord;
            conflictingAction = holder;
            //: %1 is the name of a key, and %2 is an action, such as "Pause".
            showMessage(qsTr("%1 already belongs to “%2”.").arg(names.ofKey(chord)).arg(names.ofAction(holder)));
            keep.forceActiveFocus(Qt.TabFocusReason);
        } else if (chord) {
            Keymap.assign(action, chord);
            finish();
        }
    }

    // `settle` ends a conflict, and moves the key to this action if `takesKey` is set.
    function settle(takesKey: bool): void {
        if (takesKey) {
            Keymap.clear(conflictingAction);
            Keymap.assign(action, conflictingKey);
        }
        button.forceActiveFocus(Qt.TabFocusReason);
        finish();
    }

    spacing: Theme.scaled(6)

    FormRow {
        label: row.title
        //: %1 lists the keys that always do this action.
        note: row.fixedKeys ? qsTr("Always: %1").arg(row.fixedKeys) : ""

        Button {
            id: button

            objectName: "key:" + row.action
            Layout.minimumWidth: Theme.scaled(136)
            text: row.isListening ? qsTr("Press a key…") : row.key || "—"
            primary: row.isListening
            onClicked: row.listen()
            onActiveFocusChanged: {
                if (!activeFocus && row.isListening)
                    row.finish();
            }

            Keys.forwardTo: row.isListening ? [listener] : []
            Keys.onShortcutOverride: event => event.accepted = row.isListening
            Accessible.name: {
                if (row.isListening || row.key)
                    //: %1 is an action, such as "Pause", and %2 is its key.
                    return qsTr("%1: %2").arg(row.title).arg(text);
                //: %1 is an action, such as "Pause", that has no key on the keyboard.
                return qsTr("%1: no key").arg(row.title);
            }

            Item {
                id: listener

                Keys.onPressed: event => {
                    event.accepted = event.key !== Qt.Key_Tab && event.key !== Qt.Key_Backtab;
                    if (!event.isAutoRepeat)
                        row.captureKey(event);
                }
            }
        }
    }

    Paragraph {
        Layout.fillWidth: true
        visible: text !== ""
        text: row.message
        color: row.conflictingKey ? Theme.danger : Theme.muted
        font.pixelSize: Theme.scaled(13)
    }

    ButtonRow {
        Layout.alignment: Qt.AlignRight
        Layout.bottomMargin: Theme.scaled(6)
        visible: row.conflictingKey !== ""

        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
        Keys.onEscapePressed: row.settle(false)

        Button {
            //: A button that moves a key from another action to this one.
            text: qsTr("Use It Here")
            onClicked: row.settle(true)
        }
        Button {
            id: keep

            //: A button that leaves a key with the action that has it.
            text: qsTr("Leave It")
            primary: true
            onClicked: row.settle(false)
        }
    }
}
