import QtQuick
import Lianliankan
import LianliankanTest

// Visits the Journey's route and the Daily's past days.
QtObject {
    required property VisitCase test
    readonly property DailyDates dates: DailyDates {
    }

    function leaveDialog(): void {
        test.dialog().reject();
        test.activate();
    }

    function tourRoute(): void {
        Actions.openStartCard("journey");
        test.visit("route");
        leaveDialog();
        [1, 2, 3].forEach(stars => TestHooks.earnStars(48 - 3 * stars, stars));
        Actions.openStartCard("journey");
        test.visit("route-trail");
        test.dialog().tab.choose("7");
        test.visit("route-won");
        test.dialog().tab.choose("15-4");
        test.visit("route-closed");
        leaveDialog();
        Actions.hallOfFame.trigger();
        test.dialog().turnTo("journey");
        test.visit("hall-trails");
        leaveDialog();
    }

    function tourDaily(): void {
        TileStarter.playDaily(dates.dayAfter(Progress.today, -2));
        App.answer(true);
        test.clearBoard();
        App.choose("daily");
        test.clearBoard();
        TileStarter.playDaily(dates.dayAfter(Progress.today, -3));
        test.match();
        Actions.openStartCard("daily");
        test.dialog().tab.choose(dates.dayAfter(Progress.today, -1));
        test.visit("daily-past");
        test.named("calendarButton").press();
        test.visit("daily-calendar");
        leaveDialog();
        Actions.hallOfFame.trigger();
        test.visit("hall-calendar");
        leaveDialog();
    }

    function run(): void {
        tourRoute();
        tourDaily();
    }
}
