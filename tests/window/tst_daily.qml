import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover the Daily's start card and calendar, and its past days.
WindowCase {
    function daysAgo(days: int): string {
        return dates.dayAfter(Progress.today, -days);
    }

    function openCard(): void {
        Actions.openStartCard("daily");
        expectDialog("StartDialog");
    }

    function openCalendar(): void {
        Actions.hallOfFame.trigger();
        dialog().turnTo("daily");
        settle();
    }

    function test_the_card_gives_the_par_and_the_sliding_of_the_chosen_day() {
        openCard();
        for (const day of [Progress.today, daysAgo(4)]) {
            mouseClick(named("day:" + day));
            verify(shows("Par " + Names.time(Progress.dailyParSeconds(day))) && shows(Names.shift(Progress.dailyShift(day))));
            compare([shows("marked as late"), button("Play Late") !== null], [day !== Progress.today, day !== Progress.today]);
        }
    }

    function test_a_past_day_is_marked_as_late() {
        openCard();
        mouseClick(named("day:" + daysAgo(1)));
        press("Play Late");
        compare(game.day, daysAgo(1));
        clearBoard();
        openCard();
        compare([named("late:" + daysAgo(1)).mark, Progress.dailyStreak, Progress.dailyBestSeconds], ["daily-late", 0, -1]);
        mouseClick(named("late:" + daysAgo(1)));
        verify(shows("You cleared this board late."));
    }

    function test_a_past_day_in_progress_is_resumed_or_gives_way_to_today() {
        TileStarter.playDaily(daysAgo(3));
        match();
        App.choose("classic");
        openCard();
        verify(shows("Continue goes back to the board of " + dates.inWords(daysAgo(3))));
        press("Continue");
        compare([game.day, game.pairsLeft], [daysAgo(3), 55]);
        App.showHome();
        openCard();
        verify(shows("Continue goes back to the board of " + dates.inWords(daysAgo(3))));
        choose(["Play Today", "End This Game"]);
        compare(game.day, Progress.today);
        match();
        openCard();
        compare([button("Play Today"), main.activeFocusItem], [null, button("Continue")]);
    }

    function test_the_cards_calendar_works_by_keyboard_and_stops_at_today() {
        openCard();
        press("Calendar");
        [Qt.Key_Right, Qt.Key_Down, Qt.Key_PageDown].forEach(key => keyClick(key));
        compare(main.activeFocusItem, named("day:" + Progress.today));
        verify(findAll(item => item instanceof DailyDay && item.day > Progress.today, null).every(cell => !cell.enabled));
        [Qt.Key_Up, Qt.Key_Up, Qt.Key_Up, Qt.Key_Up, Qt.Key_Up, Qt.Key_Left].forEach(key => keyClick(key));
        compare(main.activeFocusItem, named("day:" + daysAgo(36)));
        keyClick(Qt.Key_Return);
        compare([dialog(), game.day], [null, daysAgo(36)]);
    }

    function test_a_low_card_puts_the_calendar_away_to_describe_the_day() {
        resize(400, 400);
        openCard();
        choose(["Calendar", "Previous Month"]);
        const day = dialog().tab.day.slice(0, 8) + "02";
        press(dates.inWords(day));
        compare([button("Previous Month"), dialog().tab.day], [null, day]);
        verify(shows("marked as late"));
    }

    function test_the_hall_of_fame_plays_a_past_day() {
        openCalendar();
        press("Previous Month");
        const day = findAll(item => item instanceof DailyMonth, null)[0].day.slice(0, 8) + "15";
        mouseClick(named("day:" + day));
        verify(shows("marked as late"));
        press("Play Late");
        compare([dialog(), game.day], [null, day]);
    }

    function test_the_best_time_is_replayed() {
        App.choose("daily");
        clearBoard();
        TestHooks.waitForWrites();
        openCalendar();
        compare(named("cleared:" + Progress.today).mark, "star");
        mouseClick(named("replay"));
        compare([dialog(), App.pageMode], [null, "review"]);
    }

    name: "Daily"

    DailyDates {
        id: dates
    }
}
