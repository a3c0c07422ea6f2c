#pragma once

// Starts the program again on Qt's software renderer if OpenGL fails before the first frame.
//
// A broken driver makes Qt abort, or crashes inside the process, and neither can be caught. Trying the driver in
// another process first would load it twice at every start, so the process replaces itself only after a failure.

// Starts the guard. From now on a crash leads to the restart.
void beginOpenGlGuard();
// Loads the driver and makes a context, and returns only if both work. The application object must exist.
void requireOpenGl();
// Restarts the program if the guard is active, and otherwise just returns.
void restartIfGuarded();
// Ends the guard once the first frame is shown. The window must exist.
void endOpenGlGuardAtFirstFrame();
void endOpenGlGuard();
