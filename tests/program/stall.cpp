// When preloaded, this library makes every path with "stalled" in it hang, as a dead network mount does.
// A real dead mount would need privileges.

#include <dlfcn.h>
#include <string.h>
#include <unistd.h>

namespace {

template <typename Result, typename... Arguments> Result call(const char* name, const char* path, Arguments... arguments)
{
    while (path && strstr(path, "stalled"))
        pause();
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

extern "C" int statx(int folder, const char* path, int flags, unsigned mask, void* facts)
{
    return call<int>("statx", path, folder, path, flags, mask, facts);
}

extern "C" char* realpath(const char* path, char* resolved)
{
    return call<char*>("realpath", path, path, resolved);
}

extern "C" void* opendir(const char* path)
{
    return call<void*>("opendir", path, path);
}
