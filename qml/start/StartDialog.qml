import QtQuick
import QtQuick.Layouts
import Lianliankan

// This is the start card, through which every mode is started. It has a tab for each mode of one ModeGroup.
Dialog {
    id: dialog

    property string mode: Actions.startMode
    readonly property ModeGroup group: ModeGroups.containing(mode)
    readonly property StartTab tab: loader.item as StartTab
    readonly property bool isInProgress: App.modesInProgress.includes(mode)
    // Continue would ignore an option that the player has just changed, so New Game then takes its place for Enter.
    readonly property bool prefersContinue: isInProgress && !tab?.hasNewOptions
    readonly property Button mainButton: prefersContinue ? continueButton : playButton

    function play(): void {
        tab.playChosen();
        closeForGame();
    }

    function continueGame(): void {
        tab.continueChosen();
        closeForGame();
    }

    function closeForGame(): void {
        // The player has just said that they are ready, so a board that was paused behind the card does not ask again.
        if (Actions.game.isOnShow && App.pageMode === mode && App.modeToGiveUp === "")
            App.paused = false;
        close();
    }

    title: group.name
    bodyWidth: Theme.scaled(tab?.isLarge ? 940 : 720)
    // The card grows downward from its usual place, so that the tabs stay under the pointer.
    y: Math.round(Math.max(8, Math.min((parent.height - Theme.scaled(tab?.isLarge ? 720 : 430)) / 2, parent.height - height - 8)))
    onAboutToShow: mainButton.focus = true

    tabs: Segments {
        objectName: "modeTabs"
        visible: keys.length > 1
        //: A screen reader's name for the tabs that choose a mode.
        label: qsTr("Game")
        keys: dialog.group.modes
        names: Array.from(keys, key => Modes.nameOf(key))
        current: dialog.mode
        onChosen: key => dialog.mode = key
    }

    leftButtons: Button {
        visible: dialog.tab?.sideAction?.enabled ?? false
        text: dialog.tab?.sideText ?? ""
        glyph: dialog.tab?.sideAction?.glyph ?? ""
        onClicked: {
            dialog.tab.sideAction.trigger();
            dialog.close();
        }
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            id: playButton

            visible: !dialog.isInProgress || (dialog.tab?.offersNewGame ?? false)
            //: Play is a verb, on the button that starts the game.
            text: dialog.tab?.playText || (!dialog.isInProgress ? qsTr("Play") : qsTr("New Game"))
            glyph: dialog.isInProgress ? "" : "play"
            primary: !dialog.prefersContinue
            enabled: whyOff === ""
            whyOff: dialog.tab?.problem ?? ""
            onClicked: dialog.play()
        },
        Button {
            id: continueButton

            visible: dialog.isInProgress
            //: A button that returns to the game in progress.
            text: qsTr("Continue")
            glyph: dialog.isNarrow ? "" : "play"
            primary: dialog.prefersContinue
            onClicked: dialog.continueGame()
        }
    ]

    Loader {
        id: loader

        readonly property Pressable focusedButton: Window.activeFocusItem as Pressable

        source: Modes.named(dialog.mode).startTab

        Layout.fillWidth: true

        Binding {
            target: dialog.tab
            property: "mostHeight"
            value: dialog.mostBodyHeight
        }

        Connections {
            function onConfirmed(): void {
                playButton.press();
            }

            function onFinished(): void {
                dialog.close();
            }

            target: dialog.tab
        }

        // A tab or an option keeps the focus once it is chosen, and Enter would only choose it again.
        Shortcut {
            sequences: ["Return", "Enter"]
            enabled: dialog.activeFocus && (loader.focusedButton?.ticked ?? false)
            onActivated: dialog.mainButton.press()
        }
    }
}
