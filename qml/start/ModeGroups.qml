pragma Singleton
import QtQuick
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// ModeGroups lists the cards of the home page. Every mode of Modes.all belongs to exactly one.
QtObject {
    readonly property list<ModeGroup> all: [
        ModeGroup {
            //: The name of a mode.
            name: qsTr("Classic")
            summary: qsTr("Level after level, with Arcade and Rush")
            modes: ["classic", "arcade", "rush"]
        },
        ModeGroup {
            //: The name of a mode.
            name: qsTr("Journey")
            summary: qsTr("Fifteen landscapes, each with a trail")
            modes: ["journey"]
        },
        ModeGroup {
            //: The name of a group of modes that have no time limit.
            name: qsTr("Relax")
            summary: qsTr("Free Play, and Five & Snake")
            modes: ["free", "five-snake"]
        },
        ModeGroup {
            name: qsTr("Daily and Puzzles")
            summary: qsTr("A board a day, and endless puzzles")
            modes: ["daily", "puzzle"]
        },
        ModeGroup {
            //: The name of the group of modes for several players.
            name: qsTr("With Others")
            summary: qsTr("Race, or clear a board together")
            modes: ["duel", "together"]
        }
    ]

    function containing(mode: string): ModeGroup {
        return Array.from(all).find(group => group.modes.includes(mode)) ?? null;
    }

    // `openingMode` returns the mode with which a card opens: the last one played, or one in progress, or the first.
    function openingMode(group: ModeGroup): string {
        const modes = Array.from(group.modes);
        if (modes.includes(App.lastMode))
            return App.lastMode;
        return modes.find(mode => App.modesInProgress.includes(mode)) ?? modes[0];
    }
}
