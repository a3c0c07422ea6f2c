import QtQuick
import QtQuick.Layouts
import Lianliankan

// This part of a result card shows the place that the game has earned in a top ten, and asks for the player's name.
// The row is signed with what the field holds on Enter, and otherwise when the player goes on to something else.
Rectangle {
    id: entry

    // The field appears only once the card is ready for keys, so that nobody types into it in vain.
    required property bool isReady
    // `place` outlasts the signing, which clears HallOfFame.newPlace. It is 0 if the game has earned no place.
    property int place: 0
    property bool isSigned: false
    readonly property bool asksName: place > 0 && !isSigned
    readonly property string placeWords: {
        if (place === 1)
            return qsTr("A new record: place 1!");
        //: %1 is a position, from 2 to 10.
        return qsTr("Place %1 in the top ten!").arg(place);
    }
    readonly property int newPlace: HallOfFame.newPlace

    signal confirmed

    function takePlace(): void {
        if (newPlace > 0 && place === 0)
            place = newPlace;
        else if (newPlace === 0 && place > 0)
            isSigned = true;
    }

    function focusField(): void {
        field.focus = true;
    }

    function sign(): void {
        if (!asksName)
            return;
        isSigned = true;
        HallOfFame.sign(field.text);
    }

    function confirm(): void {
        confirmed();
        sign();
    }

    implicitHeight: parts.implicitHeight + 2 * parts.anchors.margins
    visible: place > 0
    radius: Theme.radius
    color: Theme.lit
    onNewPlaceChanged: takePlace()
    Component.onCompleted: takePlace()
    Component.onDestruction: sign()

    // The hall of fame stays on the new row's table until the row is signed.
    Connections {
        function onOpenDialog(name: string): void {
            if (name === "hall/HallOfFameDialog")
                entry.sign();
        }

        target: Actions
    }

    ColumnLayout {
        id: parts

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.scaled(8)
        spacing: Theme.scaled(5)

        Paragraph {
            text: entry.placeWords
            horizontalAlignment: Text.AlignHCenter
            font.bold: true

            Layout.fillWidth: true
        }
        RowLayout {
            visible: !entry.isSigned
            enabled: entry.isReady
            opacity: entry.isReady ? 1 : 0
            spacing: Theme.scaled(8)

            NameField {
                id: field

                onAccepted: entry.confirm()

                Layout.fillWidth: true
                Accessible.ignored: !entry.isReady
                Accessible.description: entry.placeWords
            }
            Button {
                text: qsTr("OK")
                onClicked: entry.confirm()

                Layout.preferredWidth: Math.max(Theme.scaled(60), implicitContentWidth + Theme.scaled(20))
                Accessible.ignored: !entry.isReady
            }
        }
        RowLayout {
            visible: entry.isSigned
            spacing: Theme.scaled(8)

            // The row keeps the field's height, so that the card's buttons stay where they were.
            Layout.minimumHeight: field.implicitHeight

            Paragraph {
                //: This stands in for the name of a player who gave none.
                text: HallOfFame.lastName || qsTr("Anonymous")

                Layout.fillWidth: true
            }
            Button {
                text: Actions.hallOfFame.text
                glyph: "trophy"
                onClicked: Actions.openDialog("hall/HallOfFameDialog")
            }
        }
    }
}
