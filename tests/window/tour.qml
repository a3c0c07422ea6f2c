import QtQuick
import Lianliankan

// Takes a picture of every page and dialog, for scripts/screenshots. It is looked at, not judged.
TourCase {
    function test_tour() {
        const size = Probe.variable("SIZE").split("x").map(Number);
        Settings.language = Probe.variable("SPEAK");
        Settings.appearance = Probe.variable("LOOK");
        resize(size[0], size[1]);
        tour();
    }

    name: "Tour"
    onArrived: name => {
        mouseMove(scene(), main.width - 4, 4);
        wait(Number(Probe.variable("REST_MS") || 900));
        Probe.capture(Probe.variable("PICTURES") + "-" + name + ".png");
    }
}
