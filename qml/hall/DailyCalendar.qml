import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page of the hall of fame has the Daily's calendar, from which any day up to today can be played, and its records.
Column {
    id: page

    property string day: Progress.today
    readonly property bool isWide: width >= Theme.scaled(540)

    // The page emits `finished` to close the dialog, before it starts a game.
    signal finished

    function play(): void {
        finished();
        if (description.isPast)
            TileStarter.playDaily(day);
        else
            App.choose("daily");
    }

    spacing: Theme.scaled(8)

    Replays {
        id: replays
    }

    Item {
        width: page.width
        height: Math.max(month.height, side.y + side.height)

        DailyMonth {
            id: month

            width: page.isWide ? Theme.scaled(340) : page.width
            day: page.day
            onChosen: day => {
                page.day = day;
                Notices.spoken(description.note);
            }
            onPressed: playButton.forceActiveFocus(Qt.OtherFocusReason)
        }
        Column {
            id: side

            x: page.isWide ? month.width + Theme.scaled(20) : 0
            y: page.isWide ? Theme.scaled(6) : month.height + Theme.scaled(6)
            width: page.width - x
            spacing: Theme.scaled(10)

            DailyDescription {
                id: description

                width: parent.width
                day: page.day
            }
            Button {
                id: playButton

                //: A button that starts the game.
                text: description.playText || (!description.isCleared ? qsTr("Play") : qsTr("Play Again"))
                glyph: "play"
                onClicked: page.play()
            }
        }
    }

    ColumnLayout {
        width: page.width
        spacing: 0

        Figure {
            //: The number of consecutive days on which the Daily was cleared.
            label: qsTr("Days in a row")
            value: String(Progress.dailyStreak)
            strong: true

            // The margin keeps the number in line with the time below.
            Layout.rightMargin: best.visible ? Theme.scaled(33) : 0
        }
        TimeRow {
            id: best

            visible: seconds >= 0
            label: qsTr("Best time")
            seconds: Progress.dailyBestSeconds
            hasReplay: seconds >= 0 && replays.hasBest("daily", "", "")
            onReplayAsked: replays.openBest("daily", "", "")
        }
    }
}
