import QtQuick
import Lianliankan

// These tests cover what the shared controls do when they have too little room.
LayoutCase {
    function test_a_panel_scrolls_its_body_and_stacks_its_buttons() {
        resize(400, 400);
        const panel = createTemporaryObject(crowdedPanel, main.contentItem) as Panel;
        panel.forceActiveFocus();
        settle();
        verify(panel.width <= main.contentItem.width && panel.height <= main.contentItem.height);
        compare(faultsIn(panel), []);
        verify(button("The third button").y > button("The first button").y);
        const body = findAll(item => item instanceof Scroller, panel)[0];
        keyClick(Qt.Key_Down);
        verify(body.contentY > 0);
        panel.destroy();
    }

    function test_segments_wrap() {
        const segments = createTemporaryObject(narrowSegments, main.contentItem) as Segments;
        settle();
        compare([faultsIn(segments), segments.height], [[], 2 * Theme.target]);
        segments.destroy();
    }

    name: "Controls"

    Component {
        id: crowdedPanel

        Panel {
            title: "A title that is too long for one line of this panel"

            buttons: [
                Button {
                    text: "The first button"
                    focus: true
                },
                Button {
                    text: "The second button"
                },
                Button {
                    text: "The third button"
                }
            ]

            Repeater {
                model: 20

                Figure {
                    label: "A label that is too long for one line beside its value"
                    value: "1,200"
                }
            }
        }
    }

    Component {
        id: narrowSegments

        Segments {
            width: 0.8 * implicitWidth
            keys: ["a", "b", "c"]
            names: ["Choice A", "Choice B", "Choice C"]
        }
    }
}
