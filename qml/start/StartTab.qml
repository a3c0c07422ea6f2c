import QtQuick
import QtQuick.Layouts
import Lianliankan

// A StartTab is one mode's part of the start card: a preview and the record, beside a sentence and the options.
Item {
    id: tab

    required property string key
    property alias sentence: sentence.text
    property alias preview: previewFrame.data
    // A large tab has a larger card, and no preview: its options take the whole width.
    property bool isLarge: false
    // On a narrow card the preview lies above the options, and is left out if it would push them out of sight.
    readonly property int narrowPreviewHeight: mostHeight >= Theme.scaled(360) ? Theme.scaled(150) : 0
    default property alias options: optionColumn.data
    readonly property alias record: record
    // The tabs of one card share a `usualHeight`, so that the card keeps its size unless the options need more room.
    property int usualHeight: Theme.scaled(240)
    // `mostHeight` is the height that fits into the card without scrolling.
    property int mostHeight: usualHeight
    readonly property bool isNarrow: width < Theme.scaled(520)
    readonly property bool isInProgress: App.modesInProgress.includes(key)
    // `hasNewOptions` is set once the player has changed an option, which only a new game can follow.
    property bool hasNewOptions: false
    property bool offersNewGame: true
    // `playText` replaces the words Play and New Game, unless it is empty.
    property string playText
    // `reminder` shows while the chosen options are not those of the game in progress.
    property string reminder: qsTr("This is for a new game. The one in progress stays as it is.")
    // `problem` says why the chosen options cannot be played, if they cannot.
    property string problem
    // `sideAction` is a command that belongs with the mode but does not start it, such as the Journey's gallery.
    property GameAction sideAction
    property string sideText: sideAction?.text ?? ""

    // The card emits `playChosen` for Play and New Game, and `continueChosen` for Continue.
    signal playChosen
    signal continueChosen
    // A tab emits `confirmed` to press Play, and `finished` to close the card without it.
    signal confirmed
    signal finished

    implicitHeight: parts.implicitHeight

    RecordText {
        id: record

        mode: Modes.named(tab.key)
    }

    // Each column is wrapped in an Item, because Qt 6.4 gives a nested layout a stale height when its text wraps.
    GridLayout {
        id: parts

        width: tab.width
        columns: tab.isNarrow || tab.isLarge ? 1 : 2
        columnSpacing: Theme.scaled(20)
        rowSpacing: Theme.scaled(8)

        Item {
            visible: !tab.isLarge
            implicitWidth: Math.round(0.42 * tab.width)
            implicitHeight: tab.isNarrow ? previewColumn.implicitHeight : Math.min(tab.usualHeight, tab.mostHeight)

            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: tab.isNarrow

            ColumnLayout {
                id: previewColumn

                anchors.fill: parent
                spacing: Theme.scaled(6)

                Item {
                    id: previewFrame

                    implicitHeight: tab.narrowPreviewHeight
                    visible: !tab.isNarrow || tab.narrowPreviewHeight > 0

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                }
                Paragraph {
                    objectName: "record"
                    horizontalAlignment: previewFrame.visible ? Text.AlignHCenter : Text.AlignLeft
                    //: A record is a best score or a best time.
                    text: record.text || qsTr("No record yet")
                    color: record.text ? Theme.accent : Theme.muted
                    font.bold: record.text !== ""

                    Layout.fillWidth: true
                }
            }
        }

        Item {
            implicitHeight: reminderNote.visible ? reminderNote.y + reminderNote.height : optionColumn.implicitHeight

            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: true

            ColumnLayout {
                id: optionColumn

                width: parent.width
                spacing: Theme.scaled(10)

                Paragraph {
                    id: sentence

                    visible: text !== ""
                    font.pixelSize: Theme.scaled(15)

                    Layout.fillWidth: true
                }
            }
            StartNote {
                id: reminderNote

                anchors.top: optionColumn.bottom
                anchors.topMargin: Theme.scaled(6)
                width: parent.width
                visible: tab.isInProgress && tab.hasNewOptions
                text: tab.reminder
                color: Theme.text
            }
        }
    }
}
