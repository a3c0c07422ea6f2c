import QtQuick
import Lianliankan

// This is the base of the results of Duel and Together, with the buttons that lead on from there.
Panel {
    id: panel

    // `nextText` is on the button with which a player of this round is ready for the next.
    required property string nextText
    // The rows are lower in a low window, so that all of them are in sight if they can be.
    readonly property int portraitSize: Math.max(Theme.scaled(18), Math.min(Theme.scaled(32), (Window.height - Theme.scaled(310)) / Math.max(1, Room.ranking.length) - 5))

    message: {
        if (Room.error || !Room.isLive)
            return Room.error;
        if (!Room.canStart)
            return qsTr("Too few are left for another round.");
        return Room.isReady ? qsTr("Waiting for the others…") : "";
    }
    isResult: true
    bodyWidth: Theme.scaled(350)

    buttons: [
        Button {
            action: Actions.chooseGame
            // In a narrow window this button gives up its word, so that the buttons stay on one line.
            glyph: showsText ? "" : "home"
            showsText: !panel.isNarrow || !Actions.review.enabled
        },
        Button {
            //: A button that goes back to where the players gather before a round.
            text: qsTr("Lobby")
            glyph: "people"
            // A watcher who cannot take a seat still needs the keyboard on a button.
            focus: !next.enabled
            onClicked: Room.showLobby()
        },
        Button {
            action: Actions.review
            glyph: "review"
            showsText: panel.Window.width >= Theme.scaled(700)
            visible: enabled
        },
        PhraseButton {
            visible: Room.isLive
            showsText: false
        },
        // One button takes the seat and then says that the player is ready, so that it keeps the keyboard.
        Button {
            id: next

            text: {
                if (!Room.hasSeat)
                    return qsTranslate("WatcherCard", "Take a Seat");
                //: A button with which the player says "I am ready".
                return Room.isWatching ? qsTr("Ready") : panel.nextText;
            }
            glyph: !Room.hasSeat ? "seat" : Room.isReady ? "check" : ""
            primary: true
            focus: enabled
            enabled: Room.hasSeat || !Room.isFull
            whyOff: qsTranslate("WatcherCard", "Every seat is taken.")
            onClicked: Room.hasSeat ? Room.setReady(!Room.isReady) : Room.sit(true)
        }
    ]
}
