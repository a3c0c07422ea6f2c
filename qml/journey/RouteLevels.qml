import QtQuick
import Lianliankan

// RouteLevels looks levels up in the lists of Route. A level is named "3" for a picture, and "3-2" on its trail.
QtObject {
    // The lists are copied once, because each read of a bridge's list converts all of it.
    readonly property var all: Array.from(Route.levels)
    readonly property var stars: Array.from(Route.stars)
    readonly property var open: Array.from(Route.openLevels)

    function pictureOf(level: string): int {
        return parseInt(level);
    }

    function isPicture(level: string): bool {
        return !level.includes("-");
    }

    function trailOf(picture: int): var {
        return all.filter(level => level.startsWith(picture + "-"));
    }

    function starsOf(level: string): int {
        return stars[all.indexOf(level)] ?? 0;
    }

    function isOpen(level: string): bool {
        return open.includes(level);
    }

    function nameOf(level: string): string {
        //: %1 is a level's number, such as 3, or 3-2 on a trail.
        return qsTr("Level %1").arg(level);
    }

    // `stateOf` puts a level's stars or its lock into words for a screen reader.
    function stateOf(level: string): string {
        if (!isOpen(level))
            //: The state of a level that cannot be played yet.
            return qsTr("locked");
        if (level === Route.next)
            //: The state of the level that the player should play next.
            return qsTr("%n star(s), next to play", "", starsOf(level));
        return qsTr("%n star(s)", "", starsOf(level));
    }

    function whyClosed(level: string): string {
        if (isOpen(level))
            return "";
        const before = isPicture(level) ? String(pictureOf(level) - 1) : all[all.indexOf(level) - 1];
        //: %1 is a level's number, such as 3 or 3-2.
        return qsTr("Win level %1 to open this one.").arg(before);
    }
}
