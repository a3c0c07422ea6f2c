pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// How a round of Duel has ended, the tally, and the player's title.
RoundResultPanel {
    id: panel

    property int ratingBefore: Progress.duelRating
    property int titleBefore: Progress.duelTitle
    readonly property RoomMember own: RoomMember {
    }
    readonly property RoomMember winner: RoomMember {
        seat: Room.ranking[0] ?? 0
    }

    title: {
        if (!Room.hasWinner)
            return qsTr("No Result");
        if (Room.isWatching && Room.teams)
            return winner.isBlue ? qsTr("The Blue Team Wins!") : qsTr("The Red Team Wins!");
        if (Room.isWatching)
            //: %1 is a player's name.
            return qsTr("%1 Wins!").arg(winner.name);
        if (Room.teams)
            return Room.isOnWinningSide ? qsTr("Your Team Wins!") : qsTr("The Other Team Wins");
        if (own.hasWon)
            return qsTr("You Win!");
        //: %1 is the player's position in the race, from 2 to 6.
        return qsTr("You Came in at No. %1").arg(own.rank);
    }
    alsoSpoken: {
        if (Room.isWatching || !Room.hasWinner)
            return "";
        //: %1 is a player's name.
        const outcome = own.hasWon ? "" : qsTr("%1 wins.").arg(winner.name);
        //: %1 is a title, such as "Clever Fox".
        const promotion = rating.isNewTitle ? qsTr("Your new title is %1.").arg(rating.title) : "";
        return [outcome, promotion].filter(Boolean).join(" ");
    }
    glyph: (Room.isWatching ? Room.hasWinner : own.hasWon) ? "trophy" : "flag"
    nextText: qsTr("Play Again")

    ColumnLayout {
        spacing: 1

        Repeater {
            model: Room.ranking.length

            StandingsRow {
                portraitSize: panel.portraitSize

                Layout.fillWidth: true
            }
        }
    }
    RatingRow {
        id: rating

        visible: !Room.isWatching
        ratingBefore: panel.ratingBefore
        titleBefore: panel.titleBefore

        Layout.fillWidth: true
    }
    UnrankedNote {
        visible: App.unranked !== "" && Room.hasResult && !Room.isWatching
    }
    Paragraph {
        visible: !Room.hasResult && !(Room.isWatching && Room.hasWinner)
        text: Room.hasWinner ? qsTr("This round sets no record.") : qsTr("A connection was lost, or the last player left in made no match.")
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
        font.pixelSize: Theme.smallSize

        Layout.fillWidth: true
    }
}
