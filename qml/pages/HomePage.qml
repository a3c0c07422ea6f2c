pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// The home page has a button that continues the last game, and a card for each group of modes.
FocusScope {
    id: page

    // A wide page has one row of upright cards. Any other has a list, in two columns if one would be too tall.
    readonly property bool isWide: width >= Theme.scaled(660)
    readonly property bool fitsList: height >= Theme.scaled(490)
    readonly property int columns: isWide ? ModeGroups.all.length : fitsList || width < Theme.scaled(380) ? 1 : 2
    // Sizes are multiplied by `unit`, so that the page grows with the window as well as with the text.
    readonly property real unit: Math.max(Theme.scale, Math.min(1.7 * Theme.scale, width / (isWide ? 900 : 480), height / (isWide ? 500 : 640)))
    readonly property bool isLow: height < (isWide ? 400 : columns === 1 ? 600 : 440) * unit
    readonly property int gap: Math.round((isLow ? 8 : 12) * unit)
    readonly property int margin: Math.max(12, gap)
    // The logo takes the height that is left over, and is left out if that is too little.
    readonly property int logoTileWidth: Math.min(74 * unit, (height - choices.implicitHeight - 4 * gap) / 1.46)

    focus: true

    Keys.onEscapePressed: event => {
        event.accepted = App.canContinue;
        if (App.canContinue)
            App.resume(App.lastMode);
    }

    Scroller {
        anchors.fill: parent
        contentHeight: Math.max(height, content.height + 12)

        Column {
            id: content

            anchors.centerIn: parent
            spacing: Math.round(1.5 * page.gap)

            Logo {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: page.logoTileWidth >= 36
                tileWidth: Math.max(36, page.logoTileWidth)
            }

            // The button's height depends on its width, which would make a ColumnLayout start over.
            Column {
                id: choices

                width: Math.min(page.width - 2 * page.margin, Math.round((page.isWide ? 880 : page.columns === 1 ? 400 : 640) * page.unit))
                spacing: content.spacing

                ContinueButton {
                    id: resume

                    anchors.horizontalCenter: parent.horizontalCenter
                    width: Math.min(implicitWidth, choices.width)
                    unit: page.unit
                    focus: isOffered

                    Keys.onDownPressed: cards.reach(0)
                    Keys.onRightPressed: cards.reach(0)
                }

                GridLayout {
                    width: choices.width
                    columns: page.columns
                    columnSpacing: page.gap
                    rowSpacing: page.gap

                    Repeater {
                        id: cards

                        function reach(index: int): void {
                            (index < 0 && resume.visible ? resume : itemAt(index))?.forceActiveFocus(Qt.TabFocusReason);
                        }

                        model: ModeGroups.all

                        GroupCard {
                            required property int index
                            required property ModeGroup modelData
                            readonly property bool isAloneInRow: page.columns === 2 && index === cards.count - 1 && index % 2 === 0

                            implicitWidth: isAloneInRow ? choices.width : Math.floor((choices.width + page.gap) / page.columns) - page.gap
                            group: modelData
                            unit: page.unit
                            isUpright: page.isWide
                            isBrief: page.columns === 2 && page.width < Theme.scaled(540)
                            emblemSize: Math.round((page.isWide ? page.isLow ? 60 : 88 : isBrief ? 44 : 56) * page.unit)
                            focus: index === 0 && !resume.isOffered

                            Layout.fillWidth: true
                            Layout.fillHeight: true
                            Layout.columnSpan: isAloneInRow ? 2 : 1
                            Keys.onLeftPressed: cards.reach(index - 1)
                            Keys.onRightPressed: cards.reach(index + 1)
                            Keys.onUpPressed: cards.reach(index - page.columns)
                            Keys.onDownPressed: cards.reach(page.isWide ? index : Math.min(cards.count - 1, index + page.columns))
                        }
                    }
                }
            }
        }
    }
}
