import QtQuick
import Lianliankan

// This page offers the options of Five & Snake before a game starts.
FocusScope {
    id: page

    readonly property bool inProgress: App.modesInProgress.includes("five-snake")
    readonly property bool isNarrow: width < 520

    focus: true

    Keys.onEscapePressed: App.showHome()

    Scroller {
        id: scroller

        anchors.fill: parent
        contentHeight: Math.max(height, sheet.height + 16)

        Sheet {
            id: sheet

            x: Math.round((page.width - width) / 2)
            y: Math.round((scroller.contentHeight - height) / 2)
            width: Math.min(620, page.width - 16)
            height: column.height + 2 * column.y

            Column {
                id: column

                x: page.isNarrow ? 14 : 26
                y: page.isNarrow ? 12 : 22
                width: parent.width - 2 * x
                spacing: page.isNarrow ? 10 : 14

                Row {
                    spacing: 18

                    Sprite {
                        id: emblem

                        width: page.isNarrow ? 64 : 88
                        picture: "mode-five-snake"
                    }
                    Column {
                        anchors.verticalCenter: parent.verticalCenter
                        width: column.width - emblem.width - 18
                        spacing: 4

                        Paragraph {
                            text: Modes.nameOf("five-snake")
                            font.pixelSize: page.isNarrow ? Theme.titleSize : 26
                            font.bold: true
                        }
                        Paragraph {
                            width: parent.width
                            text: qsTr("Win at Gomoku, then steer a snake among the stones that are left.")
                            color: Theme.muted
                        }
                    }
                }

                FormRow {
                    label: qsTr("Variant")
                    note: Settings.variant === "loop" ? qsTr("One food wins the round, and Gomoku starts again.") : qsTr("Eat as much as you can before you crash.")

                    Segments {
                        label: qsTr("Variant")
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
                    note: qsTr("Steps a second")

                    Stepper {
                        label: qsTr("Snake speed")
                        from: Catalogue.slowestSnake
                        to: Catalogue.fastestSnake
                        value: Settings.snakeSpeed
                        onMoved: speed => Settings.set("snake_speed", speed)
                    }
                }

                Item {
                    width: parent.width
                    height: Theme.target + 6

                    BackAndRules {
                        y: 6
                        showsText: !page.isNarrow
                    }
                    Row {
                        anchors.right: parent.right
                        y: 6
                        spacing: 8

                        Button {
                            text: qsTr("Continue")
                            visible: page.inProgress
                            onClicked: App.resume("five-snake")
                        }
                        Button {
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
}
