import QtQuick
import Lianliankan

// This field takes the name for the new row of a top ten. The row keeps what is typed, even if it is never confirmed.
TextField {
    objectName: "name"
    placeholderText: qsTr("Your name")
    onTextEdited: {
        const fitting = HallOfFame.typeName(text);
        if (fitting !== text)
            remove(fitting.length, length);
    }
    Component.onCompleted: {
        text = HallOfFame.lastName;
        selectAll();
    }

    // Space takes tiles, so a late press must not replace the name that is offered. No name begins with a space.
    Keys.onSpacePressed: event => event.accepted = selectedText === text && preeditText === ""
    Accessible.name: placeholderText
}
