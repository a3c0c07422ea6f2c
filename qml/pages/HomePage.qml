pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This is the "Choose Game" page, with a card for each mode.
FocusScope {
    id: page

    // Sizes are multiplied by `unit`, so that the page grows with the window.
    readonly property real unit: Math.max(0.8, Math.min(1.6, width / (columns > 2 ? 1030 : 540), height / (columns > 2 ? 540 : 780)))
    readonly property int columns: width < 830 ? 2 : 4
    readonly property int cardRows: Math.ceil(Modes.all.length / columns)
    // A low window has no logo, and a still lower one also drops the cards' summaries.
    readonly property bool showsLogo: height >= 92 * cardRows + 205
    readonly property bool isBrief: height < 92 * cardRows + 110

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
            spacing: page.isBrief ? 10 : Math.round(16 * page.unit)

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
                text: qsTr("Continue %1").arg(Modes.nameOf(App.lastMode))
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

                    model: Modes.all

                    ModeCard {
                        required property int index
                        required property Mode modelData

                        unit: page.unit
                        width: Math.round(Math.min(246 * unit, (page.width - 24) / page.columns))
                        isBrief: page.isBrief
                        briefHeight: Math.min(59, (page.height - 132) / page.cardRows - 8)
                        focus: index === 0 && !App.canContinue
                        mode: modelData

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
                    readonly property bool audible: Settings.music || Settings.effects

                    text: audible ? qsTr("Sound: On") : qsTr("Sound: Off")
                    glyph: audible ? "volume" : "volume-off"
                    showsText: page.width >= 540
                    onClicked: {
                        const wanted = !audible;
                        Settings.set("music", wanted);
                        Settings.set("effects", wanted);
                    }
                }
                Button {
                    action: Actions.gallery
                    glyph: "gallery"
                    showsText: page.width >= 540
                }
                Button {
                    action: Actions.mapEditor
                    glyph: "edit"
                    showsText: page.width >= 700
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
