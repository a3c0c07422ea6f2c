// Takes the place of Mesa's libraries for GLX and EGL. The variable FAULT says what it does as it is loaded.
// With no fault the library holds no driver, which is as if none were installed. The library leaves the file
// "driver-loaded" in the current folder.

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

__attribute__((constructor)) static void load()
{
    close(creat("driver-loaded", 0600));
    const char* const fault = getenv("FAULT");
    if (strcmp(fault, "crash") == 0)
        *static_cast<volatile int*>(nullptr) = 0;
    if (strcmp(fault, "abort") == 0)
        abort();
    if (strcmp(fault, "exit") == 0)
        exit(1);
    while (strcmp(fault, "hang") == 0)
        pause();
}
