import QtQuick
import QtQuick.Layouts
import Lianliankan

// A DailyDay shows a day of the week, with a star that is filled if that day's board was cleared.
Rectangle {
    id: cell

    required property int daysAgo
    readonly property var locale: Qt.locale(Languages.spoken)
    // `day` lies at noon, so that no change of the clocks can move it to another date.
    readonly property date day: {
        const today = Progress.today.split("-").map(Number);
        return new Date(today[0], today[1] - 1, today[2] - daysAgo, 12);
    }
    readonly property bool isCleared: Progress.wasDailyCleared(Qt.formatDate(day, "yyyy-MM-dd"))

    implicitHeight: column.implicitHeight + Theme.scaled(12)
    radius: Theme.radius
    color: isCleared ? Theme.lit : "transparent"
    border.color: daysAgo === 0 ? Theme.accent : Theme.line
    border.width: daysAgo === 0 ? 2 : 1

    Accessible.role: Accessible.StaticText
    Accessible.ignored: !isCleared
    Accessible.name: qsTr("%1: cleared").arg(day.toLocaleDateString(locale))

    ColumnLayout {
        id: column

        anchors.centerIn: parent
        spacing: Theme.scaled(2)

        Label {
            text: cell.locale.dayName(cell.day.getDay(), Locale.ShortFormat)
            font.pixelSize: Theme.smallSize

            Layout.alignment: Qt.AlignHCenter
        }
        Sprite {
            picture: cell.isCleared ? "star" : "star-empty"

            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: Theme.scaled(24)
            Layout.preferredHeight: Theme.scaled(24)
        }
    }
}
