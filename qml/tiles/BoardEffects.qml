pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// These effects play over a board's tiles. None of them takes a click.
Item {
    id: effects

    required property Board board
    property int latestImpact: 0
    property point earnedAt
    readonly property bool isFrozen: board.seat.clock.frozenSeconds > 0 && board.seat.clock.running

    function impactAt(index: int): Impact {
        return impacts.itemAt(index) as Impact;
    }

    function inSeconds(ms: int): string {
        const tenths = Math.round(ms / 100);
        return (tenths / 10).toLocaleString(Qt.locale(Languages.locale), "f", tenths % 10 === 0 ? 0 : 1);
    }

    Connections {
        function onMatched(line: var): void {
            effects.latestImpact = (effects.latestImpact + 1) % impacts.count;
            if (Theme.motion)
                effects.impactAt(effects.latestImpact).start(effects.board.toPixels(line));
        }

        function onBombed(cells: var): void {
            onMatched([]);
            blasts.start(effects.board.toPixels(cells));
        }

        function onFreed(obstacle: string, cells: var): void {
            if (obstacle === "ice")
                splinters.start(effects.board.toPixels(cells));
        }

        function onDealt(): void {
            luck.words?.stop();
        }

        target: effects.board.seat.board
    }

    Highlights {
        seat: effects.board.seat.index
        // BoardModel was created first and so signals a match first, which has set `latestImpact` by now.
        onEarned: (row, column, points, gainedMs) => {
            const impact = effects.impactAt(effects.latestImpact);
            impact.earnedAt = effects.earnedAt = effects.board.toPixels([Qt.point(column, row)])[0];
            impact.points = points > 0 ? "+" + Names.number(points) : "";
            //: %1 is the number of seconds that a match has gained, such as 1.5.
            impact.seconds = gainedMs >= 50 ? qsTr("+%1 s").arg(effects.inSeconds(gainedMs)) : "";
        }
        onLuckStruck: (headline, effect, isGood) => {
            luck.setSource("../effects/Announcement.qml", {
                    "objectName": "luck",
                    "headline": headline,
                    "detail": effect,
                    "color": isGood ? Theme.gain : "#FF7A66",
                    "picture": isGood ? "spark-jade" : "spark-red",
                    "size": Math.max(15, 0.4 * effects.board.tileWidth),
                    "mostWidth": effects.board.width,
                    "lastsMs": 1600
                });
            luck.words.start();
        }
    }

    // Most boards have no use for these effects, so they are loaded by name.
    Loader {
        active: effects.board.seat.game.hasObstacles || effects.board.seat.game.goal === "rescue"
        Component.onCompleted: setSource("../effects/ObstacleEffects.qml", {
                "board": effects.board
            })
    }

    Bursts {
        id: splinters

        tileWidth: effects.board.tileWidth
        picture: "shard"
    }

    Bursts {
        id: blasts

        tileWidth: effects.board.tileWidth
        picture: "spark-red"
        hasBlast: true
    }

    // There are several impacts, because the effects of quick matches overlap.
    Repeater {
        id: impacts

        model: 3

        Impact {
            throwsSparks: effects.board.throwsSparks
            tileWidth: effects.board.tileWidth
        }
    }

    // Luck is announced near the match, where the player is looking, but clear of the match's points. The text lies
    // between two rows, to leave their faces in sight.
    Loader {
        id: luck

        readonly property Announcement words: item as Announcement
        readonly property real room: words?.room ?? 0
        readonly property int rowHeight: Math.max(1, effects.board.pitch.height)

        x: Math.round(Math.max(room / 2, Math.min(effects.width - room / 2, effects.earnedAt.x)))
        y: (Math.floor(effects.earnedAt.y / rowHeight) + (2 * effects.earnedAt.y < effects.height ? 2 : -1)) * rowHeight
    }

    // This frame shows that time is nearly up, the clock is frozen, or a bomb is being aimed. It is four thin sides,
    // because one whole rectangle would make Qt draw the board again under it.
    Repeater {
        model: 4

        Rectangle {
            required property int index
            readonly property bool isHorizontal: index < 2
            readonly property int gap: effects.board.rim

            x: index === 3 ? effects.width + gap - width : -gap
            y: index === 1 ? effects.height + gap - height : -gap
            width: isHorizontal ? effects.width + 2 * gap : 5
            height: isHorizontal ? 5 : effects.height + 2 * gap
            visible: pulse.isOn || effects.isFrozen || effects.board.seat.game.isAiming
            opacity: pulse.isOn ? pulse.strength : 1
            color: effects.board.seat.game.isAiming ? Theme.gold : effects.isFrozen ? Theme.frost : Theme.alarm
        }
    }

    NumberAnimation {
        id: pulse

        readonly property bool isOn: effects.board.seat.clock.urgent && effects.board.seat.clock.running
        readonly property int second: isOn ? effects.board.seat.clock.seconds : 0
        property real strength: 1

        target: pulse
        property: "strength"
        from: 1
        to: 0.3
        duration: 800
        onSecondChanged: {
            if (isOn && Theme.motion)
                restart();
        }
    }
}
