import QtQuick
import QtQuick.Layouts
import Lianliankan

// This is the home page's first choice. It continues the last game, or offers the lesson to a player who needs it.
Pressable {
    id: button

    required property real unit
    // Someone who plays only Five & Snake has never matched, but still has a game to continue.
    readonly property bool offersLesson: !Settings.hasMatched && !App.modesInProgress.includes(App.lastMode)
    readonly property bool isForLesson: offersLesson || App.lastMode === Modes.lesson.key
    readonly property bool isOffered: offersLesson || App.canContinue

    visible: isOffered
    horizontalPadding: Math.round(28 * unit)
    //: %1 is the name of a mode, such as Classic. It cannot be inflected, so it may follow a colon.
    text: isForLesson ? Actions.learnToPlay.text : qsTr("Continue %1").arg(Modes.nameOf(App.lastMode))
    onClicked: isForLesson ? Actions.learnToPlay.trigger() : App.resume(App.lastMode)

    contentItem: RowLayout {
        spacing: Math.round(10 * button.unit)

        Icon {
            size: Math.round(22 * button.unit)
            name: "play"
            color: Theme.ink
        }
        FittedLabel {
            text: button.text
            color: Theme.ink
            size: Math.round(17 * button.unit)
            font.bold: true

            Layout.fillWidth: true
            Layout.preferredWidth: fullWidth
        }
    }

    background: Sheet {
        implicitHeight: Math.round(46 * button.unit)
        color: button.hovered || button.down ? Theme.cheer : Theme.gold
        border.color: Theme.ink

        FocusRing {
            radius: 18
            visible: button.visualFocus
        }
    }
}
