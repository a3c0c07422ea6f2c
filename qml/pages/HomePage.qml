pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// Choose Game.
FocusScope {
    id: page

    // The page grows with the window.
    readonly property real unit: Math.max(0.8, Math.min(1.6, width / 800, height / 540))
    readonly property int columns: width < 630 ? 2 : 3
    readonly property int cardRows: Catalogue.modes.length / columns
    // A low window does without the logo, and a still lower one without the cards' descriptions.
    readonly property bool showsLogo: height >= 92 * cardRows + 205
    readonly property bool isBrief: height < 92 * cardRows + 110

    function describe(mode: string): string {
        return [qsTr("Beat the clock, level after level"), qsTr("Eleven levels of sliding tiles"), qsTr("Uncover fifteen landscapes"), qsTr("Any board, at your own pace"), qsTr("One board a day for everyone"), qsTr("Gomoku, then Snake")][Catalogue.modes.indexOf(mode)];
    }

    function record(mode: string): string {
        const score = best => best > 0 ? qsTr("Best score %1").arg(Names.number(best)) : "";
        const time = best => best >= 0 ? qsTr("Best time %1").arg(Names.time(best)) : "";
        switch (mode) {
        case "classic":
            return score(Progress.classicBest);
        case "arcade":
            return score(Progress.arcadeBest);
        case "journey":
            return qsTr("Pictures: %1 of %2").arg(Progress.pictures.length).arg(Progress.journeyLevels);
        case "free":
            return time(Progress.freeBestSeconds(Settings.freeLayout, Settings.freeShift));
        case "daily":
            return [Progress.dailyStreak > 0 ? qsTr("Streak %1").arg(Progress.dailyStreak) : "", time(Progress.dailyBestSeconds)].filter(Boolean).join(" · ");
        default:
            return Progress.fiveSnakeCountsRounds && Progress.fiveSnakeBest > 0 ? qsTr("Most rounds: %1").arg(Progress.fiveSnakeBest) : score(Progress.fiveSnakeBest);
        }
    }

    focus: true

    Keys.onEscapePressed: event => {
        event.accepted = resume.enabled;
        resume.press();
    }

    Scroller {
        id: scroller

        anchors.fill: parent
        contentHeight: Math.max(height, column.height + 12)

        Column {
            id: column

            x: Math.round((page.width - width) / 2)
            y: Math.round((scroller.contentHeight - height) / 2)
            spacing: Math.round(16 * page.unit)

            Logo {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: page.showsLogo
                tileWidth: 74 * page.unit
            }

            Button {
                id: resume

                anchors.horizontalCenter: parent.horizontalCenter
                height: 44
                horizontalPadding: 26
                visible: App.canContinue
                enabled: visible
                focus: visible
                text: qsTr("Continue %1").arg(Names.of(App.lastMode))
                glyph: "play"
                onClicked: App.resume(App.lastMode)

                Keys.onDownPressed: cards.neighbour(1)
            }

            Grid {
                columns: page.columns
                spacing: Math.round(10 * page.unit)

                Repeater {
                    id: cards

                    function neighbour(index: int): void {
                        (index < 0 && resume.visible ? resume : itemAt(index))?.forceActiveFocus(Qt.TabFocusReason);
                    }

                    model: Catalogue.modes

                    ModeCard {
                        required property int index
                        required property string modelData

                        unit: page.unit
                        width: Math.round(Math.min(246 * unit, (page.width - 24) / page.columns))
                        isBrief: page.isBrief
                        focus: index === 0 && !App.canContinue
                        mode: modelData
                        description: page.describe(mode)
                        record: page.record(mode) || qsTr("No record yet")
                        badge: App.modesInProgress.includes(mode) ? "pause" : mode === "daily" && Progress.dailyCleared ? "check" : ""

                        Keys.onLeftPressed: cards.neighbour(index - 1)
                        Keys.onRightPressed: cards.neighbour(index + 1)
                        Keys.onUpPressed: cards.neighbour(index - page.columns)
                        Keys.onDownPressed: cards.neighbour(index + page.columns)
                    }
                }
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                spacing: 10

                Button {
                    readonly property bool audible: Sound.music || Sound.effects

                    text: audible ? qsTr("Sound: On") : qsTr("Sound: Off")
                    glyph: audible ? "volume" : "volume-off"
                    showsText: page.width >= 540
                    onClicked: {
                        const wanted = !audible;
                        Sound.music = wanted;
                        Sound.effects = wanted;
                    }
                }
                Button {
                    action: Actions.gallery
                    glyph: enabled ? "gallery" : "lock"
                    showsText: page.width >= 540
                }
                Button {
                    action: Actions.howToPlay
                    glyph: "help"
                }
                Button {
                    action: Actions.quit
                    glyph: "quit"
                    showsText: page.width >= 540
                }
            }
        }
    }
}
