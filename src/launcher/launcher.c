// The download's `lianliankan`. It checks that the system is new enough, keeps the system's Qt out, and becomes the game.
//
// It is a program and not a script, because file managers open a script in an editor. It is C that uses only the oldest
// parts of glibc, because it must also run where the game cannot. scripts/make-download compiles it, and defines
// OLDEST_GLIBC.

#define _GNU_SOURCE

#include <errno.h>
#include <gnu/libc-version.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The start-up code of glibc 2.34 and later asks for a new version of this function, so an older system would refuse to
// load the launcher. The linker's --wrap sends that call here, and this calls the first version.
__asm__(".symver first_libc_start_main, __libc_start_main@GLIBC_2.2.5");
int first_libc_start_main(void* main, int argc, char** argv, void* init, void* fini, void* rtld_fini, void* stack_end);

int __wrap___libc_start_main(void* main, int argc, char** argv, void* init, void* fini, void* rtld_fini, void* stack_end)
{
    return first_libc_start_main(main, argc, argv, init, fini, rtld_fini, stack_end);
}

// These variables lead to the plugins of another Qt, or name plugins that the download lacks.
static void forget_other_qt(void)
{
    static const char* const variables[] = {
        "QML2_IMPORT_PATH",
        "QML_IMPORT_PATH",
        "QML_PLUGIN_PATH",
        "QT_PLUGIN_PATH",
        "QT_QPA_GENERIC_PLUGINS",
        "QT_QPA_PLATFORM_PLUGIN_PATH",
        "QT_WAYLAND_DECORATION",
        "QT_WAYLAND_SHELL_INTEGRATION",
    };
    for (size_t index = 0; index < sizeof variables / sizeof *variables; ++index)
        unsetenv(variables[index]);
}

// A desktop with a newer Qt may leave QT_IM_MODULE unset, and rely on QT_IM_MODULES or on a Wayland protocol. The
// download's Qt knows neither, so the input method is named for it.
static void name_input_method(void)
{
    const char* const chosen = getenv("QT_IM_MODULE");
    if (chosen && *chosen && strcmp(chosen, "wayland") != 0)
        return;
    static const char* const variables[] = {"QT_IM_MODULES", "XMODIFIERS"};
    for (size_t index = 0; index < sizeof variables / sizeof *variables; ++index) {
        const char* const value = getenv(variables[index]);
        if (value && (strstr(value, "fcitx") || strstr(value, "ibus"))) {
            setenv("QT_IM_MODULE", strstr(value, "fcitx") ? "fcitx" : "ibus", 1);
            return;
        }
    }
}

int main(int argc, char** argv)
{
    const char* const glibc = gnu_get_libc_version();
    if (strverscmp(glibc, OLDEST_GLIBC) < 0) {
        fprintf(stderr, "lianliankan: this system is too old: it has glibc %s, and the download needs %s or later\n",
                glibc, OLDEST_GLIBC);
        return EXIT_FAILURE;
    }

    char folder[PATH_MAX];
    char* game;
    if (argc < 1 || !realpath("/proc/self/exe", folder)) {
        fprintf(stderr, "lianliankan: cannot find its own folder: %s\n", strerror(errno));
        return EXIT_FAILURE;
    }
    *strrchr(folder, '/') = '\0';
    if (asprintf(&game, "%s/usr/bin/lianliankan", folder) < 0)
        return EXIT_FAILURE;

    forget_other_qt();
    name_input_method();
    // The download's libxkbcommon would complain of each key symbol in the system's tables that is newer than itself.
    setenv("XKB_LOG_LEVEL", "critical", 0);

    argv[0] = game;
    execv(game, argv);
    fprintf(stderr, "lianliankan: cannot start %s: %s. Unpack the whole archive, and keep its folder together.\n", game,
            strerror(errno));
    return EXIT_FAILURE;
}
