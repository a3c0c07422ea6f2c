import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover how keys, locks, veils and tiles to rescue look, move and are spoken, and the looks that stars unlock.
WindowCase {
    // This list collects the names of the effects that have started, because one may be over before a test looks.
    property var played: []

    function startLevel(level: string): void {
        TestHooks.startLevel(level, 1);
        App.paused = false;
        until(() => findAll(item => item instanceof BoardEffects, null).length > 0, "the effects are loaded");
        played = [];
        // A level with no obstacle and no tile to rescue has none of these effects.
        for (const effect of Array.from(findAll(item => item instanceof ObstacleEffects, null)[0]?.children ?? [])) {
            effect.visibleChanged.connect(() => {
                    if (effect.visible)
                        played.push(effect.objectName);
                });
        }
    }

    function tilesWhere(wanted: var): var {
        return findAll(item => item instanceof Tile && item.isInPlay && wanted(item), board());
    }

    function tilesOf(kind: int): var {
        return tilesWhere(tile => tile.kind === kind);
    }

    function spoken(tile: Tile): string {
        return tile.Accessible.name.split(", row")[0];
    }

    function test_a_lock_is_refused_and_points_out_the_keys() {
        startLevel("4-1");
        const lock = tilesOf(BoardModel.Lock)[0];
        const key = tilesOf(BoardModel.Key)[0];
        compare([lock.body, spoken(lock)], ["body+chains+padlock", Names.face(lock.face) + ", locked"]);
        compare([key.body, spoken(key)], ["body+key", Names.face(key.face) + " with a key"]);
        mouseClick(lock);
        verify(lock.isShaken && !lock.isSelected && named("cross"));
        compare(played, ["glintingKeys"]);
    }

    function test_the_last_key_opens_the_locks() {
        startLevel("4-1");
        const locks = tilesOf(BoardModel.Lock);
        while (tilesOf(BoardModel.Key).length > 0) {
            verify(!played.includes("openingLocks"));
            match();
        }
        verify(played.includes("flyingKeys") && played.includes("openingLocks"), String(played));
        verify(locks.every(tile => tile.body === "body"));
        mouseClick(locks[0]);
        verify(locks[0].isSelected);
    }

    function test_a_veil_shows_its_face_only_while_it_is_selected() {
        startLevel("8-1");
        const tile = tilesOf(BoardModel.Veil)[0];
        compare([tile.face, tile.body, spoken(tile), tile.Accessible.role], [-1, "body+veil", "Veiled tile", Accessible.Button]);
        mouseClick(tile);
        verify(tile.face > 0 && tile.Accessible.checked);
        compare([tile.body, spoken(tile)], ["body-selected+veil-lifted", Names.face(tile.face) + " under a veil"]);
        keyClick(Qt.Key_Escape);
        compare([tile.face, tile.body, spoken(tile)], [-1, "body+veil", "Veiled tile"]);
    }

    function test_a_veil_lifts_when_a_neighbour_goes() {
        startLevel("8-1");
        const veiled = tilesOf(BoardModel.Veil);
        while (!veiled.some(tile => tile.isInPlay && tile.body === "body" && tile.face > 0))
            match();
        compare(played, ["liftingVeils"]);
    }

    function test_a_hint_on_a_veil_keeps_the_face_hidden() {
        TestHooks.addOwnMap("veils.txt", "vvvv");
        MapEditor.open(Maps.own()[0]);
        until(() => MapEditor.canBeDealt, "the map is open");
        TileStarter.playDraft();
        settle();
        Moves.hint();
        until(() => tilesWhere(tile => tile.mark === BoardModel.Hinted).length === 2, "a pair is hinted");
        verify(tilesWhere(tile => tile.mark === BoardModel.Hinted).every(tile => tile.face < 0 && tile.body === "body-hinted+veil+mark-hinted"));
    }

    function test_a_rescued_tile_lets_its_lifebuoy_go() {
        startLevel("5-1");
        const marked = () => tilesWhere(tile => tile.isToRescue);
        const count = marked().length;
        compare([marked()[0].body, spoken(marked()[0])], ["body+rope+lifebuoy", Names.face(marked()[0].face) + ", to rescue"]);
        while (marked().length === count)
            match();
        compare(played, ["flyingLifebuoys"]);
    }

    function test_a_lifebuoy_joins_other_obstacles() {
        startLevel("15-4");
        compare(tilesWhere(tile => tile.isToRescue)[0].body, "body+chains+rope+padlock+lifebuoy");
        startLevel("8-3");
        const veiled = tilesWhere(tile => tile.isToRescue)[0];
        compare([veiled.body, spoken(veiled)], ["body+veil+rope+lifebuoy", "Veiled tile, to rescue"]);
    }

    function test_reduced_motion_plays_no_effect() {
        Settings.set("reduced_motion", true);
        startLevel("4-1");
        mouseClick(tilesOf(BoardModel.Lock)[0]);
        while (tilesOf(BoardModel.Lock).length > 0)
            match();
        compare(played, []);
    }

    function test_each_first_level_brings_its_tip() {
        for (const row of [["4-1", "locks"], ["5-1", "rescue"], ["6-1", "chain"], ["8-1", "veils"]]) {
            startLevel(row[0]);
            until(() => named("twistTip")?.twist === row[1], "the tip for " + row[1] + " comes");
        }
    }

    function test_a_look_is_refused_until_it_has_its_stars() {
        start("classic", "", 7);
        const layers = () => String(tiles()[0].source).split("/")[4];
        compare(layers(), "body");
        TestHooks.earnStars(9, 1);
        Actions.openDialog("look/LookDialog");
        choose(["Coral tile back", "Bamboo table cloth"]);
        compare([Settings.tileBack, Pictures.backgroundArt], ["plain", "pictures/background.svg"]);
        verify(heard.some(words => /needs 10 star.* You have 9\./.test(words)), String(heard));
        TestHooks.earnStars(25, 1);
        choose(["Coral tile back", "Bamboo table cloth", "Indigo tile back"]);
        compare(findAll(item => item.objectName === "starsNeeded", null).length, 6);
        restart();
        App.paused = false;
        settle();
        compare([layers(), named("background").art], ["body+back-coral", "backdrops/cloth-bamboo.svg"]);
    }

    function test_every_look_has_a_name_and_a_drawing() {
        const drawings = Array.from(Route.tileBacks).slice(1).map(look => "tiles/back-" + look).concat(Array.from(Route.cloths, look => "backdrops/cloth-" + look));
        for (const drawing of drawings) {
            const look = drawing.split("-")[1];
            const image = imageComponent.createObject(main.contentItem) as Image;
            image.source = "image://art/plain/" + drawing + ".svg";
            verify(image.status === Image.Ready && Names.look(look) !== look, drawing);
        }
    }

    name: "Obstacles"

    Component {
        id: imageComponent

        Image {
            sourceSize: Qt.size(16, 16)
        }
    }
}
