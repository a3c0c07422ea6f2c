import QtQuick
import Lianliankan

// DailyDates converts between dates, and days as the bridges write them, such as 2026-12-24.
QtObject {
    readonly property var locale: Qt.locale(Languages.locale)

    // The date lies at noon, so that no change of the clocks can move it to another day.
    function dateOf(day: string, daysLater: int): date {
        const parts = day.split("-").map(Number);
        return new Date(parts[0], parts[1] - 1, parts[2] + daysLater, 12);
    }

    function dayAfter(day: string, daysLater: int): string {
        return Qt.formatDate(dateOf(day, daysLater), "yyyy-MM-dd");
    }

    function inWords(day: string): string {
        return dateOf(day, 0).toLocaleDateString(locale);
    }
}
