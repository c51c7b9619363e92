// A library that is loaded when it is first needed, so that other commands start without it.
#pragma once

#include <string>
#include <string_view>

namespace host {

// It stays loaded. Everything here throws std::runtime_error with the loader's own words.
class SharedLibrary {
 public:
  // `name` is a path, or a name such as "libz.so.1".
  explicit SharedLibrary(const std::string& name);
  // From the bytes of its file.
  [[nodiscard]] static SharedLibrary from_image(std::string_view image);

  template <class Function>
  [[nodiscard]] Function* function(const char* name) const {
    return reinterpret_cast<Function*>(symbol(name));
  }

 private:
  [[nodiscard]] void* symbol(const char* name) const;

  void* handle_;
};

}  // namespace host
