import QtQuick
import Lianliankan

// Has the helpers with which a tour reaches a page or a dialog, and says that it is there.
FiveCase {
    signal arrived(string name)

    function visit(name: string): void {
        settle();
        arrived(name);
    }

    function visitDialog(path: string): void {
        const name = path.split("/")[1];
        Actions.openDialog(path);
        if (name.endsWith("Chooser"))
            expectBrowser(name);
        visit(name);
        dialog().reject();
        activate();
    }

    function visitMenu(name: string, key: int): void {
        keyClick(key, Qt.AltModifier);
        visit(name);
        keyClick(Qt.Key_Escape);
    }

    // In a small window a tip takes the place of a round's figures or cards.
    function closeTips(): void {
        while (named("closeTip"))
            named("closeTip").press();
    }
}
