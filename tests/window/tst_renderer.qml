import QtQuick
import LianliankanTest

// This test checks the window's renderer. Without it, scripts/test-opengl could pass on the wrong one.
WindowCase {
    function test_the_window_has_the_renderer_that_was_asked_for() {
        const wanted = TestHooks.variable("QT_QUICK_BACKEND") === "rhi" ? GraphicsInfo.OpenGL : GraphicsInfo.Software;
        until(() => board().GraphicsInfo.api === wanted, "the renderer is " + wanted);
    }

    name: "Renderer"
}
