import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover the map on the Journey's start card, and the trails' times in the hall of fame.
WindowCase {
    function openRoute(): void {
        Actions.openStartCard("journey");
        expectDialog("StartDialog");
    }

    function keys(list: var): void {
        list.forEach(key => keyClick(key));
        settle();
    }

    function isInSight(item: Item): bool {
        const view = named("routeView");
        const left = item.mapToItem(view, 0, 0).x;
        return left >= 0 && left + item.width <= view.width;
    }

    function chooseFirstWithGoal(goal: string): string {
        const level = Array.from(Route.levels).find(level => Route.goal(level, false) === goal);
        dialog().tab.choose(level);
        return level;
    }

    function test_the_next_level_is_chosen_and_is_one_press_away() {
        TestHooks.earnStars(Route.levels.indexOf("9-2"), 2);
        openRoute();
        verify(named("card:9-2").ticked && isInSight(named("stop:9")) && shows("Level 9-2 · Crescent Spring"));
        verify(shows("Time " + Names.time(Route.seconds("9-2"))) && shows("Third star within " + Names.time(Route.starSeconds("9-2"))));
        compare(findAll(item => item instanceof RouteCard, null).map(card => card.level), Array.from(Route.levels).filter(level => parseInt(level) === 9));
        const panels = () => findAll(item => item.objectName === "routePanel" && item.status === Image.Ready, null).length;
        until(() => panels() > 0, "the painting is drawn");
        verify(findAll(item => item.objectName === "routePanel" && item.status === Image.Null, null).length > 0, "far panels wait");
        keyClick(Qt.Key_Return);
        compare([dialog(), game.trailLevel], [null, "9-2"]);
    }

    function test_a_closed_level_says_why() {
        TestHooks.earnStars(1, 3);
        openRoute();
        mouseClick(named("bead:1-3"));
        verify(shows("Win level 1-2 to open this one.") && !button("Play").enabled);
        press("Tea Hills in the Rain");
        verify(shows("Win level 2 to open this one.") && !button("Play").enabled);
        keyClick(Qt.Key_Return);
        compare([dialog().objectName, game.mode], ["StartDialog", "classic"]);
        press("Li River at Dawn");
        verify(shows("Clear the board to earn this picture.") && button("Play").enabled);
    }

    function test_the_goal_is_in_plain_words() {
        TestHooks.earnStars(Route.levels.length, 1);
        openRoute();
        const rescue = chooseFirstWithGoal("rescue");
        verify(shows("Rescue the tiles with a lifebuoy within " + Route.goalCount(rescue) + " match") && shows("Best time 1:40"));
        const chain = chooseFirstWithGoal("chain");
        verify(shows("make " + Route.goalCount(chain) + " in a row"));
        press("Relaxed");
        verify(shows("Clear the board.") && !shows("in a row") && !shows("Third star"));
    }

    function test_the_stars_lead_to_the_next_look() {
        TestHooks.earnStars(2, 3);
        openRoute();
        verify(shows("Stars: 6 of " + Route.mostStars) && shows(Route.tileBackStars[1] - 6 + " more stars for a new tile back"));
        TestHooks.earnStars(4, 3);
        verify(shows(Route.clothStars[0] - 12 + " more stars for a new table cloth"));
        TestHooks.earnStars(Route.levels.length, 3);
        verify(!shows("for a new"));
    }

    function test_the_arrow_keys_follow_the_road_and_the_trails() {
        TestHooks.earnStars(Route.levels.indexOf("2-2"), 2);
        openRoute();
        for (let tabs = 0; tabs < 9 && main.activeFocusItem !== named("stop:2"); ++tabs)
            keyClick(Qt.Key_Tab);
        keys([Qt.Key_End, Qt.Key_Right]);
        compare(main.activeFocusItem, named("stop:15"));
        until(() => isInSight(named("stop:15")), "the map follows");
        compare(named("stop:15").Accessible.description, "Level 15, locked, Stars on its trail: 0 of 15");
        keys([Qt.Key_Home, Qt.Key_Right, Qt.Key_Down, Qt.Key_Right]);
        compare([main.activeFocusItem, named("card:2-2").Accessible.description], [named("card:2-2"), "0 stars, next to play"]);
        keys([Qt.Key_Up]);
        compare([main.activeFocusItem, dialog().tab.level], [named("stop:2"), "2"]);
        keys([Qt.Key_Down, Qt.Key_Left, Qt.Key_Left, Qt.Key_Return]);
        compare(game.trailLevel, Route.levels[Route.levels.indexOf("2") - 1]);
    }

    function test_the_rollers_and_the_wheel_unroll_the_map() {
        Settings.set("reduced_motion", true);
        openRoute();
        verify(!isInSight(named("stop:6")));
        press("Later Levels");
        until(() => isInSight(named("stop:6")), "the map moves on");
        mouseWheel(named("routeView"), 100, 20, 0, 2400);
        until(() => named("routeView").contentX === 0, "the map is back");
        compare(dialog().tab.level, "1");
    }

    function test_the_hall_of_fame_replays_a_trails_best_time() {
        TestHooks.earnStars(2, 2);
        TestHooks.startLevel("1-2", 7);
        clearBoard();
        const stars = game.stars;
        TestHooks.waitForWrites();
        Actions.hallOfFame.trigger();
        dialog().turnTo("journey");
        settle();
        compare([named("time:1-1").stars, named("time:1-2").stars, named("time:1-3"), named("replay:1-1")], [2, stars, null, null]);
        mouseClick(named("replay:1-2"));
        compare([dialog(), App.pageMode], [null, "review"]);
    }

    name: "Route"
}
