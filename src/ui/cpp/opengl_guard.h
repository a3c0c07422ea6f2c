#pragma once

// Starts the program again on Qt's software renderer if OpenGL fails before the first frame.
//
// A broken driver makes Qt abort, or crashes inside the process, and neither can be caught. Trying the driver in
// another process first would load it twice at every start, so the process replaces itself only after a failure.

// From now on a crash leads to the restart.
void beginOpenGlGuard();
// Loads the driver and makes a context. It returns only if both work. It needs the application object.
void requireOpenGl();
// Does nothing, and returns, unless the guard is up.
void restartIfGuarded();
// The window must exist.
void endOpenGlGuardAtFirstFrame();
void endOpenGlGuard();
