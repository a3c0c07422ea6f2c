import QtQuick
import Lianliankan
import LianliankanTest

// scripts/screenshots runs this tour, which takes a picture of every page and dialog for people to look at.
TourCase {
    id: self

    function test_tour() {
        const size = TestHooks.variable("SIZE").split("x").map(Number);
        if (TestHooks.variable("SPEAK") === "pseudo")
            TestHooks.usePseudoLocale(true);
        else
            Settings.set("language", TestHooks.variable("SPEAK"));
        Settings.set("appearance", TestHooks.variable("LOOK"));
        Settings.set("text_scale", Number(TestHooks.variable("TEXT_SCALE") || 100));
        resize(size[0], size[1]);
        // TOUR names one part of the tour, such as `reviewTour`.
        if (TestHooks.variable("TOUR"))
            self[TestHooks.variable("TOUR")].run();
        else
            tour();
    }

    name: "Tour"
    onArrived: name => {
        mouseMove(scene(), main.width - 4, 4);
        wait(Number(TestHooks.variable("REST_MS") || 900));
        TestHooks.capture(TestHooks.variable("PICTURES") + "-" + name + ".png");
    }
}
