import QtQuick
import Lianliankan

// A TwistTip explains the twists that are new to the player, one at a time, each in a sentence and a picture. It never
// takes the keyboard or stops the clock.
Rectangle {
    id: tip

    required property Seat seat
    // In a narrow tip the picture is above the sentence, and not beside it.
    property bool isNarrow: false
    // `twist` is the one on show. It stays even if its item is used or its attack ends, so that it can be read.
    property string twist
    // A tip goes by itself only once it has been in sight for `readingSeconds` and the player has made `leastMatches`.
    property int readingSeconds: 20
    readonly property int leastMatches: 3
    property int seconds: 0
    property int matches: 0
    readonly property bool isInSight: visible && !seat.game.hidden && seat.game.phase === TileGame.Playing && !App.hasDialog && !App.paused
    // `queue` holds the twists that have waited since the tip appeared. The tip is as high as the longest of their
    // sentences needs, so that the board does not move from one to the next.
    property var queue: []
    readonly property string waiting: Array.from(seat.game.newTwists).join()
    readonly property string deal: seat.game.deal
    readonly property int padding: Math.min(12, Theme.scaled(8))

    function sentenceOf(name: string): string {
        switch (name) {
        case "rush":
            return qsTr("Each match adds time, and quick matches in a row earn items.");
        case "duel":
            return qsTr("Be the first to clear your board. After 30 seconds without a match, you are out.");
        case "together":
            return qsTr("Clear this board together in time. A coloured frame is a partner’s tile.");
        case "sliding":
            return qsTr("After each match, the tiles slide the way that this sign shows.");
        case "stones":
            return qsTr("A stone never goes, so lines must pass around it.");
        case "ice":
            return qsTr("Ice thaws when you match a tile right next to it.");
        case "locks":
            return qsTr("Match every tile that has a key, and the locks open.");
        case "veils":
            return qsTr("Pick a veiled tile to peek, or match a tile next to it to lift the veil.");
        case "rescue":
            return qsTr("Match every tile that has a lifebuoy before your matches run out.");
        case "chain":
            return qsTr("Make enough quick matches in a row, and then clear the board.");
        case "hint":
            return qsTr("Hint shows you a pair that you can match.");
        case "shuffle":
            return qsTr("Shuffle mixes the tiles, to open new pairs.");
        case "bomb":
            return qsTr("Bomb clears any tile that you pick, and an equal one.");
        case "freeze":
            return qsTr("Freeze stops the clock for eight seconds, while you play on.");
        case "mirror":
            return qsTr("Mirror is an attack that flips a board from left to right.");
        case "fog":
            return qsTr("Fog is an attack that hides all but the nearest tiles for four seconds.");
        case "extra":
            return qsTr("Extra Tiles is an attack that adds two pairs to a board.");
        default:
            return "";
        }
    }

    function show(name: string): void {
        seconds = 0;
        matches = 0;
        twist = name;
        if (name === "")
            queue = [];
    }

    function takeWaiting(): void {
        const names = Array.from(seat.game.newTwists);
        queue = queue.concat(names.filter(name => !queue.includes(name)));
        if (twist === "")
            show(names[0] ?? "");
    }

    function finish(): void {
        const explained = twist;
        show(Array.from(seat.game.newTwists).find(name => name !== explained) ?? "");
        seat.game.noteTwistExplained(explained);
    }

    objectName: "twistTip"
    implicitHeight: 2 * padding + (isNarrow ? picture.size + padding + sentence.implicitHeight : Math.max(picture.size, sentence.implicitHeight))
    visible: twist !== ""
    radius: 12
    color: Theme.glass
    border.color: Theme.gold
    onWaitingChanged: takeWaiting()
    // A twist that the next board lacks has not been explained, and comes again where it is next met.
    onDealChanged: {
        const names = Array.from(seat.game.newTwists);
        if (!names.includes(twist))
            show(names[0] ?? "");
    }
    Component.onCompleted: takeWaiting()

    Connections {
        function onMatched(): void {
            tip.matches += 1;
        }

        target: tip.seat.board
    }

    Timer {
        interval: 1000
        repeat: true
        running: tip.isInSight
        onTriggered: {
            tip.seconds += 1;
            // The sentence is spoken a second late, so that it does not cut off what the move itself has to say.
            if (tip.seconds === 1)
                Notices.spoken(tip.sentenceOf(tip.twist));
            else if (tip.seconds >= tip.readingSeconds && tip.matches >= tip.leastMatches)
                tip.finish();
        }
    }

    TwistPicture {
        id: picture

        anchors.left: parent.left
        anchors.top: parent.top
        anchors.leftMargin: tip.padding
        anchors.topMargin: tip.isNarrow ? tip.padding : Math.round((tip.height - size) / 2)
        size: Math.min(60, Theme.scaled(tip.isNarrow ? 48 : 40))
        twist: tip.twist
        shift: tip.seat.game.shift
        color: Theme.gold
    }

    SteadyText {
        id: sentence

        objectName: "twistSentence"
        anchors.left: tip.isNarrow ? parent.left : picture.right
        anchors.right: tip.isNarrow ? parent.right : closeButton.left
        anchors.top: tip.isNarrow ? picture.bottom : parent.top
        anchors.bottom: parent.bottom
        anchors.margins: tip.padding
        anchors.rightMargin: tip.isNarrow ? tip.padding : 0
        // Beside the picture the sentence is centred, and may use the padding if the tip is too low for it.
        anchors.topMargin: tip.isNarrow ? tip.padding : 3
        anchors.bottomMargin: tip.isNarrow ? tip.padding : 3
        sentences: tip.queue.map(name => tip.sentenceOf(name))
        text: tip.sentenceOf(tip.twist)
        color: Theme.ivory
        verticalAlignment: tip.isNarrow ? Text.AlignTop : Text.AlignVCenter
    }

    Pressable {
        id: closeButton

        objectName: "closeTip"
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.rightMargin: 4
        anchors.topMargin: tip.isNarrow ? 4 : Math.round((tip.height - height) / 2)
        //: A button that closes a piece of advice.
        text: qsTr("Close Tip")
        focusPolicy: Qt.NoFocus
        onClicked: tip.finish()

        background: Rectangle {
            implicitWidth: Math.min(picture.size, Theme.target)
            implicitHeight: implicitWidth
            radius: Theme.radius
            color: closeButton.hovered ? Theme.glassEdge : "transparent"

            Icon {
                anchors.centerIn: parent
                size: Math.round(0.55 * parent.width)
                name: "close"
                color: Theme.ivory
            }
        }
    }
}
