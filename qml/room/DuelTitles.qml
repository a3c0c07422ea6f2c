pragma Singleton
import QtQuick

// DuelTitles names the ten titles that the rating earns, from the lowest up.
QtObject {
    // `faceOf` returns the animal tile that is a title's picture.
    function faceOf(title: int): int {
        return [29, 16, 26, 21, 4, 22, 18, 7, 3, 5][title];
    }

    function of(title: int): string {
        //: The first of ten playful titles that a player earns. Each names the animal in its picture.
        return [qsTr("Eager Duckling"), qsTr("Steady Turtle"), qsTr("Busy Bee"), qsTr("Leaping Frog"), qsTr("Quick Rabbit"), qsTr("Clever Fox"), qsTr("Sharp-Eyed Owl"), qsTr("Galloping Horse"), qsTr("Mighty Tiger"), qsTr("Soaring Dragon")][title] ?? "";
    }
}
