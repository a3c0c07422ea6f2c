// Preloaded, it crashes as a driver may that makes a context and then fails to draw.

#include <signal.h>

extern "C" void glXSwapBuffers()
{
    raise(SIGSEGV);
}
