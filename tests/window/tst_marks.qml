import QtQuick
import Lianliankan

// These tests check from pixels that the marks on tiles can be told apart without colour, and leave faces in sight.
WindowCase {
    readonly property var bodies: ["body", "body-selected", "body-hinted", "body-twin", "body+ice", "body-hinted+ice-hinted", "body-twin+ice-twin"]
    // Each matrix turns linear red, green and blue into what is seen. The last three are those of Machado, Oliveira and
    // Fernandes (2009) at full severity.
    readonly property var visions: ({
            "grey": [[0.2126, 0.7152, 0.0722]],
            "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
            "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
            "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]
        })

    function pixelsIn(area: rect): var {
        const image = grabImage(scene());
        const pixels = [];
        for (let y = Math.round(area.top); y < Math.round(area.bottom); ++y) {
            for (let x = Math.round(area.left); x < Math.round(area.right); ++x)
                pixels.push([image.red(x, y), image.green(x, y), image.blue(x, y)]);
        }
        return pixels;
    }

    function seen(pixel: var, matrix: var): var {
        const linear = pixel.map(value => Math.pow(value / 255, 2.2));
        return matrix.map(row => Math.pow(Math.max(0, Math.min(1, row[0] * linear[0] + row[1] * linear[1] + row[2] * linear[2])), 1 / 2.2));
    }

    // Returns the share of pixels that differ by a quarter of the way from black to white, which no mere tint does.
    function difference(first: var, second: var): real {
        const distance = (a, b) => a.reduce((sum, value, channel) => sum + Math.abs(value - b[channel]), 0) / a.length;
        return first.filter((pixel, index) => distance(pixel, second[index]) >= 0.25).length / first.length;
    }

    // Shows the sample with each of the values in its property, and fails if two of them look alike in any vision.
    function verifyAllDiffer(sample: Item, key: string, values: var): void {
        const pictures = values.map(value => {
                sample[key] = value;
                return pixelsIn(sample.mapToItem(null, 0, 0, sample.width, sample.height));
            });
        const alike = [];
        for (const vision of Object.keys(visions)) {
            const views = pictures.map(pixels => pixels.map(pixel => seen(pixel, visions[vision])));
            for (let first = 0; first < values.length; ++first) {
                for (let second = 0; second < first; ++second) {
                    const share = difference(views[first], views[second]);
                    if (share < 0.08)
                        alike.push([vision, values[first], values[second], share.toFixed(3)].join(" "));
                }
            }
        }
        compare(alike.join("\n"), "");
    }

    function test_marks_differ_in_grey_and_to_the_colour_blind() {
        verifyAllDiffer(sampleComponent.createObject(main.contentItem), "body", bodies);
    }

    function test_obstacles_differ_in_grey_and_to_the_colour_blind() {
        verifyAllDiffer(sampleComponent.createObject(main.contentItem), "body", ["body", "stone", "body+fog", "body+ice", "body+key", "body+chains+padlock", "body+veil", "body+rope+lifebuoy"]);
    }

    function test_marks_differ_on_every_obstacle() {
        const sample = sampleComponent.createObject(main.contentItem);
        verifyAllDiffer(sample, "body", ["body+key", "body-selected+key", "body-hinted+key", "body-twin+mark-twin+key"]);
        verifyAllDiffer(sample, "body", ["body+chains+padlock", "body-twin+chains+mark-twin+padlock", "body+chains+rope+padlock+lifebuoy"]);
        verifyAllDiffer(sample, "body", ["body+veil", "body-hinted+veil+mark-hinted", "body-selected+veil-lifted", "body-selected", "body+veil+rope+lifebuoy"]);
        verifyAllDiffer(sample, "body", ["body+rope+lifebuoy", "body-selected+lifebuoy", "body-hinted+lifebuoy", "body-twin+lifebuoy"]);
    }

    function test_the_marks_of_the_seats_differ_in_grey_and_to_the_colour_blind() {
        verifyAllDiffer(seatMarkComponent.createObject(main.contentItem), "mark", [0, 1, 2, 3, 4, 5]);
    }

    function test_each_mark_has_its_own_body_even_in_ice() {
        TileStarter.playCode("snowman-none-1-v1");
        settle();
        Moves.hint();
        const hinted = tiles().filter(tile => tile.body === "body-hinted");
        const iced = tiles().find(tile => tile.kind === BoardModel.Ice && tile.face !== hinted[0].face);
        mouseClick(iced, iced.width / 2, iced.height / 2, Qt.RightButton);
        verify(hinted.length === 2 && hinted.every(tile => tile.body === "body-hinted"));
        compare(iced.body, "body-twin+ice-twin");
        verify(tiles().filter(tile => tile.face === iced.face && tile.kind !== BoardModel.Ice).every(tile => tile.body === "body-twin"));
    }

    function test_the_line_of_a_hint_covers_no_face() {
        start("classic", "", 7);
        Moves.hint();
        const hinted = tiles().filter(tile => tile.body === "body-hinted");
        const faces = () => String(hinted.map(tile => pixelsIn(tile.mapToItem(null, 0.15 * tile.width, 0.12 * tile.height, 0.7 * tile.width, 0.68 * tile.height))));
        const withLine = faces();
        named("hintLine").visible = false;
        verify(hinted.length === 2 && faces() === withLine);
    }

    name: "Marks"

    Component {
        id: seatMarkComponent

        SeatMark {
            width: 18
            mark: 0

            Rectangle {
                z: -1
                anchors.fill: parent
                color: Theme.ivory
            }
        }
    }

    Component {
        id: sampleComponent

        TileImage {
            width: 32
            face: 3

            Rectangle {
                z: -1
                anchors.fill: parent
                color: Theme.table
            }
        }
    }
}
