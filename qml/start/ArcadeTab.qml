import QtQuick
import Lianliankan

// Arcade's tab of the start card offers the difficulty and the pace.
StartTab {
    id: tab

    // `describe` returns the board's size at a difficulty, and its time if the pace has a clock.
    function describe(difficulty: string): string {
        const size = MapNames.of(Catalogue.boardOf(key, difficulty));
        return Settings.relaxed ? size : size + " · " + Names.time(Catalogue.secondsOf(key, difficulty));
    }

    key: "arcade"
    sentence: qsTr("Eleven levels, and the tiles slide a new way in each.")
    record.other: ""
    record.bestScore: Progress.arcadeBests[Catalogue.difficulties.indexOf(Settings.difficulty)] ?? 0
    onPlayChosen: TileStarter.playNew(key)
    onContinueChosen: App.resume(key)

    preview: BoardPreview {
        layout: Catalogue.boardOf(tab.key, Settings.difficulty)
    }

    OptionCards {
        label: qsTr("Difficulty")
        keys: Catalogue.difficulties
        notes: Array.from(keys, key => tab.describe(key))
        current: Settings.difficulty
        onChosen: key => {
            Settings.set("difficulty", key);
            tab.hasNewOptions = true;
        }
    }
    PaceChoice {
        timedNote: qsTr("Each level has a countdown, and every match wins a little time.")
        onChanged: tab.hasNewOptions = true
    }
}
