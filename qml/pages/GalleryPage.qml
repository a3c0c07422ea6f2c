pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page shows all the Journey's pictures, earned or not. Pressing an earned one opens it in PictureViewer.
FocusScope {
    id: page

    readonly property int gap: Theme.scaled(10)
    readonly property int leastCardWidth: Theme.scaled(112)
    readonly property int captionHeight: Theme.scaled(36)
    readonly property int columns: Math.max(1, Math.min(width < 1.1 * height ? 3 : 5, (width - gap) / (leastCardWidth + gap)))
    readonly property int rows: Math.ceil(Progress.journeyLevels / columns)
    // The cards are as large as they can be with all of them in sight. If that would be too small, the page scrolls.
    readonly property int widestCard: (width - 2 * gap) / columns - gap
    readonly property int tallestPicture: scroller.height / rows - gap - captionHeight - 3
    readonly property int cardWidth: 1.6 * tallestPicture >= leastCardWidth ? Math.min(widestCard, 1.6 * tallestPicture) : Math.max(leastCardWidth, widestCard)

    function view(level: int): void {
        viewer.active = true;
        (viewer.item as PictureViewer).show(level);
    }

    focus: true

    Keys.onEscapePressed: App.leaveGallery()

    FocusScope {
        anchors.fill: parent
        visible: !viewer.active
        focus: !viewer.active

        Strip {
            id: strip

            title: Actions.gallery.text
            subtitle: qsTr("Earned on the Journey")

            stats: Stat {
                //: The label of the number of pictures that the player has earned.
                label: qsTr("Collected")
                value: Progress.pictures.length + "/" + Progress.journeyLevels
            }
        }

        Scroller {
            id: scroller

            anchors.top: strip.bottom
            anchors.bottom: back.top
            anchors.margins: 6
            width: parent.width
            contentHeight: Math.max(height, grid.implicitHeight + page.gap)

            GridLayout {
                id: grid

                anchors.centerIn: parent
                columns: page.columns
                columnSpacing: page.gap
                rowSpacing: page.gap

                Repeater {
                    id: cards

                    function reach(index: int): void {
                        (itemAt(index)?.children[0] ?? back).forceActiveFocus(Qt.TabFocusReason);
                    }

                    model: Progress.journeyLevels

                    ColumnLayout {
                        id: place

                        required property int index

                        spacing: 3

                        SceneCard {
                            id: card

                            level: place.index + 1
                            onClicked: {
                                if (isEarned)
                                    page.view(level);
                                else
                                    //: %1 is the number of a level, and “it” is a picture.
                                    Notices.shown(qsTr("Clear level %1 of the Journey to earn it.").arg(level), "lock");
                            }

                            Layout.preferredWidth: page.cardWidth
                            Layout.preferredHeight: Math.round(page.cardWidth / 1.6)
                            Keys.onLeftPressed: cards.reach(place.index - 1)
                            Keys.onRightPressed: cards.reach(place.index + 1)
                            Keys.onUpPressed: cards.reach(place.index - grid.columns)
                            Keys.onDownPressed: cards.reach(place.index + grid.columns)
                        }
                        Rectangle {
                            implicitWidth: page.cardWidth
                            implicitHeight: Math.max(page.captionHeight, caption.implicitHeight + 4)
                            radius: 6
                            color: Theme.glass

                            Layout.fillHeight: true

                            Label {
                                id: caption

                                anchors.centerIn: parent
                                width: page.cardWidth - 4
                                horizontalAlignment: Text.AlignHCenter
                                text: card.text
                                wrapMode: Text.Wrap
                                color: card.isEarned ? Theme.ivory : Theme.mist
                                font.pixelSize: page.cardWidth < Theme.scaled(170) ? Theme.smallSize : Theme.textSize
                            }
                        }
                    }
                }
            }
        }

        Button {
            id: back

            anchors.left: parent.left
            anchors.bottom: parent.bottom
            anchors.leftMargin: 12
            anchors.bottomMargin: 8
            //: A button that returns to the page before.
            text: qsTr("Back")
            glyph: "back"
            focus: true
            onClicked: App.leaveGallery()

            Keys.onUpPressed: cards.reach(0)
            Keys.onRightPressed: cards.reach(0)
        }
    }

    Loader {
        id: viewer

        anchors.fill: parent
        active: false
        focus: active
        source: "../journey/PictureViewer.qml"
        onLoaded: (item as PictureViewer).closed.connect(() => viewer.active = false)
    }
}
