import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page offers the options of Five & Snake before a game starts.
FocusScope {
    id: page

    readonly property bool inProgress: App.modesInProgress.includes("five-snake")
    readonly property bool isNarrow: width < Theme.scaled(520)
    // A low page, which large text makes common, drops the emblem and the sentence before it has to scroll.
    readonly property bool isLow: height < Theme.scaled(isNarrow ? 440 : 350)
    readonly property int inset: Theme.scaled(isNarrow || isLow ? 14 : 24)

    focus: true

    Keys.onEscapePressed: App.showHome()

    Scroller {
        anchors.fill: parent
        contentHeight: Math.max(height, sheet.height + 16)

        Sheet {
            id: sheet

            anchors.centerIn: parent
            width: Math.min(Theme.scaled(620), page.width - 16)
            height: column.implicitHeight + 2 * page.inset

            ColumnLayout {
                id: column

                anchors.centerIn: parent
                width: sheet.width - 2 * page.inset
                spacing: Theme.scaled(page.isNarrow || page.isLow ? 8 : 14)

                // Without this Item, Qt 6.4 would give the nested layout a stale height when its text wraps.
                Item {
                    implicitHeight: heading.implicitHeight

                    Layout.fillWidth: true

                    RowLayout {
                        id: heading

                        width: column.width
                        spacing: Theme.scaled(18)

                        Sprite {
                            visible: !page.isLow
                            picture: "mode-five-snake"

                            Layout.preferredWidth: Theme.scaled(page.isNarrow ? 64 : 88)
                            Layout.preferredHeight: Layout.preferredWidth
                        }
                        Column {
                            spacing: Theme.scaled(4)

                            Layout.fillWidth: true
                            Layout.preferredWidth: 0

                            Paragraph {
                                width: parent.width
                                text: Modes.nameOf("five-snake")
                                font.pixelSize: page.isNarrow || page.isLow ? Theme.titleSize : Theme.scaled(26)
                                font.bold: true
                            }
                            Paragraph {
                                width: parent.width
                                visible: !page.isLow
                                text: qsTr("Get five in a row at Gomoku, then steer a snake among the stones that are left.")
                                color: Theme.muted
                            }
                        }
                    }
                }

                FormRow {
                    //: What the player aims for: the most rounds or the most points.
                    label: qsTr("Goal")
                    note: Settings.variant === "loop" ? qsTr("One food wins the round, and Gomoku starts again.") : qsTr("Eat as much as you can before you crash.")

                    Segments {
                        label: qsTr("Goal")
                        keys: Catalogue.variants
                        current: Settings.variant
                        onChosen: key => Settings.set("variant", key)
                    }
                }
                FormRow {
                    label: qsTr("Opponent")

                    Segments {
                        label: qsTr("Opponent")
                        keys: Catalogue.opponents
                        current: Settings.opponent
                        onChosen: key => Settings.set("opponent", key)
                    }
                }
                FormRow {
                    label: qsTr("Snake speed")
                    //: The unit of the snake's speed.
                    note: qsTr("Steps a second")

                    Stepper {
                        label: qsTr("Snake speed")
                        from: Catalogue.slowestSnake
                        to: Catalogue.fastestSnake
                        value: Settings.snakeSpeed
                        onMoved: speed => Settings.set("snake_speed", speed)
                    }
                }

                RowLayout {
                    spacing: Theme.scaled(8)

                    Layout.topMargin: Theme.scaled(4)

                    BackAndRules {
                        showsText: !page.isNarrow
                    }
                    Item {
                        Layout.fillWidth: true
                    }
                    Button {
                        //: A button that goes on with an unfinished game.
                        text: qsTr("Continue")
                        visible: page.inProgress
                        onClicked: App.resume("five-snake")
                    }
                    Button {
                        //: A button that starts the game.
                        text: qsTr("Play")
                        glyph: "play"
                        primary: true
                        focus: true
                        onClicked: App.newGame()
                    }
                }
            }
        }
    }
}
