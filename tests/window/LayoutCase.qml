import QtQuick
import QtQuick.Templates as T
import Lianliankan
import LianliankanTest

// Checks that nothing overlaps or is cut off. A tour is slow, so the sizes are spread over files, which run at once.
TourCase {
    property var faults: []

    function isWithin(item: Item, wanted: var): bool {
        return item.parent !== null && (wanted(item.parent) || isWithin(item.parent, wanted));
    }

    function scrollerOf(part: Item): var {
        const around = part.parent;
        return !around || around instanceof Flickable && (around.contentHeight > around.height || around.contentWidth > around.width) ? around : scrollerOf(around);
    }

    function cardOf(part: Item): var {
        const around = part.parent;
        return !around || around instanceof Rectangle && around.radius >= Theme.radius ? around : cardOf(around);
    }

    // A text takes only the room of its words.
    function areaOf(item: var): rect {
        if (!(item instanceof Text))
            return item.mapToItem(null, 0, 0, item.width, item.height);
        const spare = item.width - item.leftPadding - item.rightPadding - item.contentWidth;
        const share = item.horizontalAlignment === Text.AlignHCenter ? 0.5 : item.horizontalAlignment === Text.AlignRight ? 1 : 0;
        return item.mapToItem(null, item.leftPadding + share * spare, 0, item.contentWidth, item.height);
    }

    function overlaps(a: rect, b: rect): bool {
        return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    }

    // Lists the layout's faults. An item inside a scrolling area is never counted as overlapping one outside it.
    function faultsIn(root: Item): var {
        // Effects lie over the board on purpose, and a shout on its own shadow.
        const isEffect = item => item.parent instanceof Shout || isWithin(item, around => around instanceof BoardEffects || around instanceof Missile);
        const parts = findAll(item => item instanceof T.AbstractButton || item instanceof T.TextField || (item instanceof Icon && item.name || item instanceof Text && item.text) && !isEffect(item), root);
        const scrolls = parts.map(part => scrollerOf(part));
        const areas = parts.map(part => areaOf(part));
        const frame = areaOf(root);
        const found = [];
        const nameOf = index => "“" + (parts[index].text ?? parts[index].name) + "”";
        parts.forEach((part, index) => {
                const area = areas[index];
                const owner = part.parent?.parent?.parent instanceof T.AbstractButton ? areaOf(part.parent.parent.parent) : frame;
                const scrollsSideways = scrolls[index]?.contentWidth > scrolls[index]?.width;
                const card = areaOf(cardOf(part) ?? root);
                const sticksOut = !scrollsSideways && (area.left < Math.max(0, owner.left - 1, card.left - 1) || area.right > Math.min(main.width, owner.right + 1, card.right + 1));
                const hasLinesBeyond = part.lineCount > 1 && part.contentHeight > part.height + 2;
                if (part.truncated || hasLinesBeyond || sticksOut || !scrolls[index] && (area.top < frame.top - 1 || area.bottom > Math.min(main.height, frame.bottom) + 1))
                    found.push(nameOf(index) + " is cut off");
                for (let other = 0; other < index; ++other) {
                    if (scrolls[other] === scrolls[index] && overlaps(area, areas[other]) && !isWithin(part, item => item === parts[other]))
                        found.push(nameOf(index) + " lies on " + nameOf(other));
                }
            });
        return found;
    }

    // Only what is on top counts: a dialog, a panel, or the page with its bars. Menus and toasts are checked by themselves.
    function layers(): var {
        const popup = dialog()?.item ?? dialog();
        const panel = named("lessonOffer") ?? named("panel")?.item;
        const floating = findAll(item => item instanceof MenuList || item.objectName === "toast", null);
        return floating.concat(popup ? [popup.contentItem.parent] : [main.menuBar, main.header, panel ?? named("page")]);
    }

    // The language "pseudo" makes every string as long and as tall as a translation may be.
    function speak(language: string): void {
        if (language === "pseudo")
            TestHooks.usePseudoLocale(true);
        else
            Settings.set("language", language);
    }

    function checkTour(width: int, height: int, language: string): void {
        faults = [];
        speak(language);
        resize(width, height);
        tour();
        compare(faults.join("\n"), "");
    }

    onArrived: name => {
        settle();
        for (const layer of layers())
            faults.push(...faultsIn(layer).map(fault => name + ": " + fault));
    }
}
