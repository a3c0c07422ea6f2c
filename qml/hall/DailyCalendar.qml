pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This calendar shows one month, with a star on each day whose Daily board was cleared.
ColumnLayout {
    id: calendar

    readonly property var locale: Qt.locale(Languages.spoken)
    readonly property int firstDayOfWeek: Desktop.firstDayOfWeek()
    property int monthsBack: 0
    // `first` is the first day of the month, at noon so that no change of the clocks can move it to another day.
    readonly property date first: new Date(Number(Progress.today.slice(0, 4)), Number(Progress.today.slice(5, 7)) - 1 - monthsBack, 1, 12)
    readonly property int blanks: (first.getDay() + 7 - firstDayOfWeek) % 7

    spacing: Theme.scaled(4)

    RowLayout {
        Button {
            text: qsTr("Previous Month")
            glyph: "back"
            showsText: false
            onClicked: ++calendar.monthsBack
        }
        Label {
            //: A month and its year, in Qt's notation for dates.
            text: calendar.first.toLocaleDateString(calendar.locale, qsTr("MMMM yyyy"))
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: Theme.scaled(16)
            font.bold: true

            Layout.fillWidth: true
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
        Button {
            text: qsTr("Next Month")
            glyph: "forward"
            showsText: false
            // In the present month the button is only dimmed, because disabling it would take its keyboard focus.
            opacity: calendar.monthsBack > 0 ? 1 : Theme.dimmed
            onClicked: {
                if (calendar.monthsBack > 0)
                    calendar.monthsBack -= 1;
                else
                    Actions.explain(qsTr("This is the present month."));
            }
        }
    }

    // Cells of one preferred width share the grid equally.
    GridLayout {
        columns: 7
        columnSpacing: 0
        rowSpacing: 0

        Repeater {
            model: 7

            Label {
                required property int index

                horizontalAlignment: Text.AlignHCenter
                text: calendar.locale.dayName((index + calendar.firstDayOfWeek) % 7, Locale.ShortFormat)
                color: Theme.muted
                font.pixelSize: Theme.smallSize

                Layout.fillWidth: true
                Layout.preferredWidth: Theme.scaled(40)
                Layout.preferredHeight: Theme.scaled(22)
                Accessible.role: Accessible.StaticText
                Accessible.name: text
            }
        }
        Repeater {
            model: 42

            Rectangle {
                id: cell

                required property int index
                readonly property date day: new Date(calendar.first.getFullYear(), calendar.first.getMonth(), index + 1 - calendar.blanks, 12)
                readonly property string key: Qt.formatDate(day, "yyyy-MM-dd")
                readonly property bool isInMonth: day.getMonth() === calendar.first.getMonth()
                readonly property bool isCleared: isInMonth && Progress.wasDailyCleared(key)

                objectName: isCleared ? "cleared:" + key : ""
                implicitWidth: Theme.scaled(40)
                implicitHeight: Theme.scaled(33)
                radius: 6
                color: isCleared ? Theme.lit : "transparent"
                border.color: isInMonth && key === Progress.today ? Theme.accent : Theme.surface
                border.width: 2

                Layout.fillWidth: true
                Accessible.role: Accessible.StaticText
                Accessible.ignored: !isCleared
                Accessible.name: qsTr("%1: cleared").arg(day.toLocaleDateString(calendar.locale))

                Row {
                    anchors.centerIn: parent
                    visible: cell.isInMonth
                    spacing: 2

                    Label {
                        text: cell.day.getDate()
                        color: cell.key > Progress.today ? Theme.muted : Theme.text
                        font.bold: cell.isCleared
                    }
                    Sprite {
                        anchors.verticalCenter: parent.verticalCenter
                        width: Theme.scaled(15)
                        visible: cell.isCleared
                        picture: "star"
                    }
                }
            }
        }
    }

    Figure {
        label: qsTr("Days in a row")
        value: String(Progress.dailyStreak)
    }
    Figure {
        visible: Progress.dailyBestSeconds >= 0
        label: qsTr("Best time")
        value: Names.time(Progress.dailyBestSeconds)
    }
}
