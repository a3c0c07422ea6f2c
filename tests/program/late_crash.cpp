// When preloaded, this library crashes like a driver that makes a context and then fails to draw.

#include <signal.h>

extern "C" void glXSwapBuffers()
{
    raise(SIGSEGV);
}
