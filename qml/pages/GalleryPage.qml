pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This page shows all the Journey's pictures, earned or not. Pressing an earned one opens it in PictureViewer.
FocusScope {
    id: page

    readonly property int columns: width < 1.1 * height ? 3 : 5
    readonly property int cardWidth: Math.max(104, Math.min((width - 24) / columns - 12, ((scroller.height - 12) * columns / Progress.journeyLevels - 46) * 1.6))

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
                label: qsTr("Collected")
                value: Progress.pictures.length + "/" + Progress.journeyLevels
            }
        }

        Scroller {
            id: scroller

            y: strip.y + strip.height + 6
            width: parent.width
            height: back.y - y - 6
            contentHeight: Math.max(height, grid.height + 12)

            Grid {
                id: grid

                x: Math.round((page.width - width) / 2)
                y: Math.round((scroller.contentHeight - height) / 2)
                columns: Math.min(page.columns, (page.width - 8) / (page.cardWidth + 12))
                spacing: 12

                Repeater {
                    id: cards

                    function reach(index: int): void {
                        (itemAt(index)?.children[0] ?? back).forceActiveFocus(Qt.TabFocusReason);
                    }

                    model: Progress.journeyLevels

                    Column {
                        id: place

                        required property int index

                        spacing: 3

                        SceneCard {
                            id: card

                            width: page.cardWidth
                            height: Math.round(width / 1.6)
                            level: place.index + 1
                            onClicked: {
                                if (isEarned)
                                    page.view(level);
                                else
                                    Notices.shown(qsTr("Clear level %1 of the Journey to earn it.").arg(level), "lock");
                            }

                            Keys.onLeftPressed: cards.reach(place.index - 1)
                            Keys.onRightPressed: cards.reach(place.index + 1)
                            Keys.onUpPressed: cards.reach(place.index - grid.columns)
                            Keys.onDownPressed: cards.reach(place.index + grid.columns)
                        }
                        Rectangle {
                            width: card.width
                            height: 30
                            radius: 6
                            color: Theme.glass

                            Label {
                                anchors.fill: parent
                                horizontalAlignment: Text.AlignHCenter
                                text: card.text
                                wrapMode: Text.Wrap
                                color: card.isEarned ? Theme.ivory : Theme.mist
                                font.pixelSize: card.width < 170 ? 10 : 13
                            }
                        }
                    }
                }
            }
        }

        Button {
            id: back

            x: 12
            y: parent.height - height - 8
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
