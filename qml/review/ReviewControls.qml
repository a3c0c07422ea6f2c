import QtQuick
import QtQuick.Layouts
import Lianliankan

// This bar holds the strip of a review's moves, the buttons that play them, and the player's clock.
Sheet {
    id: bar

    required property ReviewWords words
    required property bool isLow
    readonly property int inset: Theme.scaled(isLow ? 5 : 10)
    readonly property bool isNarrow: width < Theme.scaled(520)

    function speedName(percent: int): string {
        return (percent / 100).toLocaleString(Qt.locale(Languages.locale), "f", percent % 100 === 0 ? 0 : 1) + "×";
    }

    height: buttons.y + buttons.height + inset

    MoveStrip {
        id: strip

        x: bar.inset
        y: bar.inset
        width: bar.width - 2 * bar.inset
        height: Theme.scaled(bar.isLow ? 38 : 68)
        focus: true

        Accessible.description: bar.words.position
    }

    RowLayout {
        id: buttons

        x: bar.inset
        y: strip.y + strip.height + Theme.scaled(bar.isLow ? 4 : 8)
        width: strip.width
        spacing: Theme.scaled(bar.isNarrow ? 4 : 6)

        ReviewButton {
            //: Goes to the board as it was dealt.
            text: qsTr("To the Start")
            glyph: "previous"
            key: "Home"
            showsText: false
            onClicked: Review.seek(0)
        }
        ReviewButton {
            //: A button that goes back one move.
            text: qsTr("Step Back")
            glyph: "back"
            key: "←"
            showsText: false
            autoRepeat: true
            onClicked: Review.stepBack()
        }
        ReviewButton {
            objectName: "playOrPause"
            text: {
                if (Review.playing)
                    //: A button that stops the playback of the moves.
                    return qsTr("Pause Replay");
                //: A button that starts the playback of the moves.
                return qsTr("Play Replay");
            }
            glyph: Review.playing ? "pause" : "play"
            //: The name of the space bar.
            key: qsTr("Space")
            showsText: false
            primary: true
            onClicked: Review.setPlaying(!Review.playing)

            Layout.preferredWidth: bar.isNarrow ? Theme.target : 1.6 * Theme.target
        }
        ReviewButton {
            //: A button that goes on one move.
            text: qsTr("Step Forward")
            glyph: "forward"
            key: "→"
            showsText: false
            autoRepeat: true
            onClicked: Review.stepForward()
        }
        ReviewButton {
            objectName: "speed"
            text: bar.speedName(Review.speed)
            horizontalPadding: 0
            onClicked: speeds.open()

            Layout.preferredWidth: Theme.scaled(46)
            Accessible.role: Accessible.ButtonMenu
            //: %1 is the speed of a replay, such as 2×.
            Accessible.name: qsTr("Speed: %1").arg(text)

            ChoiceMenu {
                id: speeds

                y: -height - 2
                keys: Array.from(Review.speeds, String)
                names: Array.from(keys, key => bar.speedName(Number(key)))
                current: String(Review.speed)
                onChosen: key => Review.setSpeed(Number(key))
            }
        }
        GridLayout {
            columns: bar.isNarrow ? 1 : 2
            rowSpacing: 0

            Layout.leftMargin: Theme.scaled(bar.isNarrow ? 0 : 8)
            Layout.rightMargin: Theme.scaled(4)

            FittedLabel {
                objectName: "position"
                horizontalAlignment: bar.isNarrow ? Text.AlignRight : Text.AlignLeft
                text: bar.words.position
                size: bar.isNarrow ? Theme.smallSize : Theme.textSize
                font.bold: true

                Layout.fillWidth: true
            }
            Paragraph {
                objectName: "reviewClock"
                text: Names.time(Review.seconds) + " / " + Names.time(Review.totalSeconds)
                lineHeight: 1
                color: Theme.muted
                font.pixelSize: bar.isNarrow ? Theme.smallSize : Theme.textSize

                Layout.alignment: Qt.AlignRight
            }
        }
    }
}
