#include "referee/host/shared_library.h"

#include <dlfcn.h>
#include <sys/mman.h>

#include <stdexcept>

#include "referee/host/descriptor.h"

namespace host {
namespace {

void* loaded(void* address) {
  if (address != nullptr) return address;
  throw std::runtime_error(std::string("this command lacks a library: ") + dlerror());
}

}  // namespace

SharedLibrary::SharedLibrary(const std::string& name)
    : handle_(loaded(dlopen(name.c_str(), RTLD_LAZY))) {}

SharedLibrary SharedLibrary::from_image(std::string_view image) {
  constexpr const char* kFailure = "cannot unpack a library";
  // It stays open: the loader would take another file with the same number for this one.
  const int file = checked(memfd_create("library", MFD_CLOEXEC), kFailure);
  while (!image.empty()) {
    image.remove_prefix(checked(write(file, image.data(), image.size()), kFailure));
  }
  return SharedLibrary("/proc/self/fd/" + std::to_string(file));
}

void* SharedLibrary::symbol(const char* name) const { return loaded(dlsym(handle_, name)); }

}  // namespace host
