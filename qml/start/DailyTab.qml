pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// The Daily's tab of the start card offers today's board and those of past days, and leads to a friend's code.
StartTab {
    id: tab

    property string day: Progress.today
    property bool showsCalendar: false
    readonly property string dayInProgress: Progress.dailyInProgress

    function choose(wanted: string): void {
        day = wanted;
        Notices.spoken(description.note);
    }

    key: "daily"
    // The sentence gives way where it would push the words about the chosen day out of sight.
    sentence: showsCalendar || mostHeight < Theme.scaled(230) ? "" : qsTr("The same board for everyone, and a new one each day.")
    usualHeight: Theme.scaled(showsCalendar ? 340 : 240)
    hasNewOptions: day !== dayInProgress
    offersNewGame: day !== dayInProgress
    playText: {
        if (description.playText || !isInProgress)
            return description.playText;
        if (description.isPast)
            //: A button that starts the game again.
            return qsTr("Play Again");
        //: A button that plays today's Daily, while that of another day is in progress.
        return qsTr("Play Today");
    }
    //: %1 is a date.
    reminder: dayInProgress ? qsTr("Continue goes back to the board of %1.").arg(dates.inWords(dayInProgress)) : ""
    sideAction: Actions.playCode
    sideText: qsTr("Play a Friend’s Code…")
    onPlayChosen: {
        // Choosing the mode goes on with today's board if that has been begun, where playDaily would deal it anew.
        if (description.isPast)
            TileStarter.playDaily(day);
        else
            App.choose(key);
    }
    onContinueChosen: App.resume(key)

    preview: BoardPreview {
        layout: Catalogue.boardOf(tab.key, "")
    }

    DailyDates {
        id: dates
    }

    Item {
        implicitHeight: week.height
        visible: !tab.showsCalendar

        Layout.fillWidth: true

        DailyWeek {
            id: week

            width: parent.width
            day: tab.day
            onChosen: day => tab.choose(day)
        }
    }
    // A Repeater makes the calendar only when it is wanted, because Qt 6.4's Loader cannot make a bound component.
    Repeater {
        id: calendar

        model: tab.showsCalendar ? 1 : 0

        DailyMonth {
            day: tab.day
            onChosen: day => tab.choose(day)
            // A low card cannot show the calendar together with what it says about the day.
            onPressed: {
                if (tab.implicitHeight > tab.mostHeight)
                    calendarButton.press();
            }

            Layout.fillWidth: true
            Layout.preferredWidth: 0
        }
    }
    Item {
        implicitHeight: Math.max(description.height, Theme.scaled(80))

        Layout.fillWidth: true

        DailyDescription {
            id: description

            width: parent.width
            cornerWidth: calendarButton.width + Theme.scaled(8)
            day: tab.day
        }
        Button {
            id: calendarButton

            objectName: "calendarButton"
            anchors.right: parent.right
            //: This button shows a calendar of the past days' boards.
            text: qsTr("Calendar")
            glyph: "calendar"
            showsText: parent.width >= Theme.scaled(380)
            lit: tab.showsCalendar
            onClicked: {
                tab.showsCalendar = !tab.showsCalendar;
                if (tab.showsCalendar)
                    (calendar.itemAt(0) as DailyMonth).focusDay();
                else
                    forceActiveFocus();
            }
        }
    }
}
