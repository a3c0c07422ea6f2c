pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card says what to do in the lesson's present step, shows how far the lesson has come, and offers to skip it.
Sheet {
    id: card

    required property Seat seat
    // A compact card has less padding and a smaller sentence, to leave the board room on a low page.
    property bool isCompact: false
    readonly property int step: seat.game.level
    readonly property string deal: seat.game.deal
    readonly property bool isCleared: seat.game.pairsLeft === 0
    // These two say what the player has done on the present board, which in the last step decides the sentence.
    property bool wasRefused: false
    property bool hasMatched: false
    readonly property var tasks: [qsTr("Pick the two equal tiles. A straight line joins them."), qsTr("The line may turn a corner. Pick both tiles."), qsTr("The line may turn twice at most. Match both pairs."), qsTr("The line may go around the edge. Match both pairs."), qsTr("Try to match the two lit tiles.")]
    readonly property string afterRefusal: qsTr("They are blocked. Match another pair to free them.")
    readonly property string afterFreeing: qsTr("Now the way is free. Match the rest.")
    readonly property string task: {
        if (step === seat.game.lastLevel && (hasMatched || wasRefused))
            return hasMatched ? afterFreeing : afterRefusal;
        return tasks[step - 1] ?? "";
    }
    //: %1 is the lesson's present step, and %2 is the number of steps.
    readonly property string progress: qsTr("Step %1 of %2").arg(step).arg(seat.game.lastLevel)
    //: %1 is the name of a key, such as "Space".
    readonly property string controls: qsTr("Click a tile, or use the arrow keys and %1.").arg(keyNames.keysOf(["select"])[0] ?? "")
    readonly property int padding: isCompact ? 8 : Theme.scaled(16)

    objectName: "stepCard"
    implicitHeight: parts.implicitHeight + 2 * padding
    onDealChanged: {
        wasRefused = false;
        hasMatched = false;
    }
    onTaskChanged: speechDelay.restart()

    KeyNames {
        id: keyNames
    }

    Connections {
        function onRefused(): void {
            card.wasRefused = true;
        }

        function onMatched(): void {
            card.hasMatched = true;
        }

        target: card.seat.board
    }

    // The task is spoken a moment late, so that it comes after what the move itself has to say.
    Timer {
        id: speechDelay

        interval: 400
        running: true
        onTriggered: {
            const isNewStep = !card.wasRefused && !card.hasMatched;
            const keys = card.step === 1 ? [card.controls, qsTr("Esc skips the lesson.")] : [];
            //: %1 is the lesson's present step, %2 is the number of steps, and %3 says what to do.
            Notices.spoken((isNewStep ? [qsTr("Step %1 of %2: %3").arg(card.step).arg(card.seat.game.lastLevel).arg(card.task)] : [card.task]).concat(keys).join(" "));
        }
    }

    ColumnLayout {
        id: parts

        anchors.centerIn: parent
        width: card.width - 2 * Theme.scaled(card.isCompact ? 12 : 22)
        spacing: card.isCompact ? 2 : Theme.scaled(6)

        RowLayout {
            spacing: Theme.scaled(5)

            Repeater {
                model: card.seat.game.lastLevel

                Rectangle {
                    id: dot

                    required property int index
                    readonly property bool isPresent: index + 1 === card.step
                    readonly property bool isDone: index + 1 < card.step || isPresent && card.isCleared

                    implicitWidth: 2 * Theme.scaled(9)
                    implicitHeight: implicitWidth
                    radius: width / 2
                    color: isDone ? Theme.accent : "transparent"
                    border.color: isDone || isPresent ? Theme.accent : Theme.muted
                    border.width: Theme.scaled(isPresent ? 4 : 1)

                    Icon {
                        anchors.centerIn: parent
                        visible: dot.isDone
                        size: 2 * Theme.scaled(7)
                        name: "check"
                        color: Theme.textOnAccent
                    }
                }
            }
            Paragraph {
                text: card.progress
                color: Theme.muted

                Layout.fillWidth: true
                Layout.leftMargin: Theme.scaled(6)
            }
            Button {
                //: A button that leaves out the lesson.
                text: qsTr("Skip")
                onClicked: App.leaveLesson()
            }
        }
        SteadyText {
            objectName: "task"
            sentences: card.tasks.concat([card.afterRefusal, card.afterFreeing])
            text: card.isCleared ? qsTr("Well done!") : card.task
            color: card.isCleared ? Theme.accent : Theme.text
            font.bold: true
            font.pixelSize: Theme.scaled(card.isCompact ? 15 : 19)
            verticalAlignment: Text.AlignVCenter

            Layout.fillWidth: true
        }
        Paragraph {
            text: card.controls
            color: Theme.muted
            font.pixelSize: card.isCompact ? Theme.smallSize : Theme.textSize

            Layout.fillWidth: true
        }
    }
}
