pragma Singleton
import QtQuick
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// Modes lists every mode, in the order of the menus. ModeGroups arranges them for the home page.
QtObject {
    readonly property list<Mode> all: [
        Mode {
            key: "classic"
            //: The name of a mode.
            name: qsTr("Classic")
            startTab: "ClassicTab.qml"
            rules: qsTr("Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.")
            bestScore: Progress.classicBest
        },
        Mode {
            key: "rush"
            //: The name of a mode that is a race against one clock.
            name: qsTr("Rush")
            startTab: "RushTab.qml"
            rules: qsTr("One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.")
            bestScore: Progress.rushBest
        },
        Mode {
            key: "arcade"
            //: The name of a mode.
            name: qsTr("Arcade")
            startTab: "ArcadeTab.qml"
            rules: qsTr("Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.")
            record: {
                // The record shown is that of the chosen difficulty, or else of the hardest difficulty that has one.
                const place = [Catalogue.difficulties.indexOf(Settings.difficulty), 2, 1, 0].find(index => Progress.arcadeBests[index] > 0);
                const best = [
                    //: %L1 is the best score at this difficulty.
                    qsTr("Best on Easy: %L1"),
                    //: %L1 is the best score at this difficulty.
                    qsTr("Best on Normal: %L1"),
                    //: %L1 is the best score at this difficulty.
                    qsTr("Best on Hard: %L1")];
                return place === undefined ? "" : String(best[place]).arg(Progress.arcadeBests[place]);
            }
        },
        Mode {
            key: "journey"
            //: The name of a mode.
            name: qsTr("Journey")
            startTab: "JourneyTab.qml"
            rules: qsTr("Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.")
            record: {
                if (Progress.pictures.length === 0)
                    //: %1 of the Journey's %2 pictures have been earned.
                    return qsTr("Pictures: %1 of %2").arg(0).arg(Progress.journeyLevels);
                //: %1 of the Journey's %2 pictures have been earned, and %3 stars in all.
                return qsTr("Pictures: %1 of %2 · Stars: %3").arg(Progress.pictures.length).arg(Progress.journeyLevels).arg(Route.totalStars);
            }
        },
        Mode {
            key: "free"
            //: The name of a mode.
            name: qsTr("Free Play")
            startTab: "FreePlayTab.qml"
            rules: qsTr("Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.")
            bestSeconds: Progress.freePlayBestSeconds
        },
        Mode {
            key: "daily"
            //: The name of the mode that has a new board each day. It is also used as a noun.
            name: qsTr("Daily")
            startTab: "DailyTab.qml"
            rules: qsTr("The same Free Play board for everyone, new each day. See how many days in a row you can clear it.")
            //: %1 is a number of days.
            record: Progress.dailyStreak > 0 ? qsTr("Days in a row: %1").arg(Progress.dailyStreak) : ""
            bestSeconds: Progress.dailyBestSeconds
            isDone: Progress.dailyCleared
        },
        Mode {
            key: "puzzle"
            //: The name of a mode.
            name: qsTr("Puzzles")
            startTab: "PuzzleTab.qml"
            page: "puzzle/PuzzlePage.qml"
            rules: qsTr("Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.")
            //: %1 is the player's rating in Puzzles, such as 1240.
            record: Puzzles.tried > 0 ? qsTr("Rating %1").arg(Puzzles.rating) : ""
        },
        Mode {
            readonly property Statistics tally: Statistics {
                mode: "duel"
            }

            key: "duel"
            //: The name of a mode.
            name: qsTr("Duel")
            startTab: "DuelTab.qml"
            helpTopic: "DuelHelp"
            page: "room/RoomPage.qml"
            //: %1 is the number of rounds won, and %2 the number played.
            record: tally.games > 0 ? qsTr("Rounds won: %1 of %2").arg(tally.wins).arg(tally.games) : ""
        },
        Mode {
            key: "together"
            //: The name of the mode in which all players share one board.
            name: qsTr("Together")
            startTab: "TogetherTab.qml"
            helpTopic: "TogetherHelp"
            page: "room/RoomPage.qml"
            //: %1 is the player's record, a number of boards.
            record: Progress.togetherBestRun > 0 ? qsTr("Most boards in a row: %1").arg(Progress.togetherBestRun) : ""
        },
        Mode {
            key: "five-snake"
            //: The name of a mode that joins Gomoku (five in a row) and Snake.
            name: qsTr("Five & Snake")
            startTab: "FiveSnakeTab.qml"
            helpTopic: "FiveHelp"
            page: "five_snake/FivePage.qml"
            startPage: "five_snake/FiveStartPage.qml"
            //: %1 is the player's record, a number of rounds.
            record: Progress.fiveSnakeCountsRounds && Progress.fiveSnakeBest > 0 ? qsTr("Most rounds: %1").arg(Progress.fiveSnakeBest) : ""
            bestScore: Progress.fiveSnakeCountsRounds ? 0 : Progress.fiveSnakeBest
        }
    ]
    // The lesson and the review have a page like any mode, but no record, so they are in no list of modes.
    readonly property Mode lesson: Mode {
        key: "lesson"
        name: qsTr("Learn to Play")
        page: "lesson/LessonPage.qml"
    }
    readonly property Mode review: Mode {
        key: "review"
        //: A noun: the page on which a finished board is gone through move by move.
        name: qsTr("Review")
        page: "review/ReviewPage.qml"
    }

    function named(key: string): Mode {
        return Array.from(all).concat([lesson, review]).find(mode => mode.key === key) ?? null;
    }

    function nameOf(key: string): string {
        return named(key)?.name ?? "";
    }
}
