pragma Singleton
import QtQuick
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// Modes lists every mode, in the order of the menus. ModeGroups arranges them for the home page.
QtObject {
    readonly property list<Mode> all: [
        Mode {
            key: "classic"
            name: qsTr("Classic")
            startTab: "ClassicTab.qml"
            rules: qsTr("Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.")
            bestScore: Progress.classicBest
        },
        Mode {
            key: "rush"
            name: qsTr("Rush")
            startTab: "RushTab.qml"
            rules: qsTr("One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.")
            bestScore: Progress.rushBest
        },
        Mode {
            key: "arcade"
            name: qsTr("Arcade")
            startTab: "ArcadeTab.qml"
            rules: qsTr("Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.")
            record: {
                // The record shown is that of the chosen difficulty, or else of the hardest difficulty that has one.
                const place = [Catalogue.difficulties.indexOf(Settings.difficulty), 2, 1, 0].find(index => Progress.arcadeBests[index] > 0);
                const best = [qsTr("Best on Easy: %L1"), qsTr("Best on Normal: %L1"), qsTr("Best on Hard: %L1")];
                return place === undefined ? "" : String(best[place]).arg(Progress.arcadeBests[place]);
            }
        },
        Mode {
            key: "journey"
            name: qsTr("Journey")
            startTab: "JourneyTab.qml"
            rules: qsTr("Fifteen levels, each hiding a picture for your gallery. A dead end is shuffled for free, and a lost level is simply tried again.")
            record: qsTr("Pictures: %1 of %2").arg(Progress.pictures.length).arg(Progress.journeyLevels)
        },
        Mode {
            key: "free"
            name: qsTr("Free Play")
            startTab: "FreePlayTab.qml"
            rules: qsTr("Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.")
            bestSeconds: Progress.freePlayBestSeconds
        },
        Mode {
            key: "daily"
            name: qsTr("Daily")
            startTab: "DailyTab.qml"
            rules: qsTr("The same Free Play board for everyone, new each day. See how many days in a row you can clear it.")
            record: Progress.dailyStreak > 0 ? qsTr("Days in a row: %1").arg(Progress.dailyStreak) : ""
            bestSeconds: Progress.dailyBestSeconds
            isDone: Progress.dailyCleared
        },
        Mode {
            readonly property Statistics tally: Statistics {
                mode: "duel"
            }

            key: "duel"
            name: qsTr("Duel")
            startTab: "DuelTab.qml"
            helpTopic: "DuelHelp"
            page: "room/RoomPage.qml"
            record: tally.games > 0 ? qsTr("Rounds won: %1 of %2").arg(tally.wins).arg(tally.games) : ""
        },
        Mode {
            key: "together"
            name: qsTr("Together")
            startTab: "TogetherTab.qml"
            helpTopic: "TogetherHelp"
            page: "room/RoomPage.qml"
            record: Progress.togetherBestRun > 0 ? qsTr("Most boards in a row: %1").arg(Progress.togetherBestRun) : ""
        },
        Mode {
            key: "five-snake"
            name: qsTr("Five & Snake")
            startTab: "FiveSnakeTab.qml"
            helpTopic: "FiveHelp"
            page: "five_snake/FivePage.qml"
            startPage: "five_snake/FiveStartPage.qml"
            record: Progress.fiveSnakeCountsRounds && Progress.fiveSnakeBest > 0 ? qsTr("Most rounds: %1").arg(Progress.fiveSnakeBest) : ""
            bestScore: Progress.fiveSnakeCountsRounds ? 0 : Progress.fiveSnakeBest
        }
    ]
    // The lesson has a page like any mode, but no record, so it is in no list of modes.
    readonly property Mode lesson: Mode {
        key: "lesson"
        name: qsTr("Learn to Play")
        page: "lesson/LessonPage.qml"
    }

    function named(key: string): Mode {
        return Array.from(all).concat([lesson]).find(mode => mode.key === key) ?? null;
    }

    function nameOf(key: string): string {
        return named(key)?.name ?? "";
    }
}
