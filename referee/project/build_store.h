// Builds that are kept between calls. Each starts from clean sources and is known by their content,
// so none can be stale, whatever a makefile forgets. Those used least lately are dropped.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "base/temporary_folder.h"
#include "referee/host/descriptor.h"

namespace project {

struct KeptBuild {
  std::filesystem::path folder;
  std::string key;        // The same for the same sources, built in the same way.
  host::Descriptor lock;  // While it is open, nobody else uses the build or drops it.
};

class BuildStore {
 public:
  static constexpr std::size_t kMostBuilds = 8;

  // In the user's cache folder, or for a user who has none, among the temporary files.
  BuildStore();

  // An empty folder to put sources in.
  [[nodiscard]] base::TemporaryFolder new_sources() const;

  // `how` is all else that decides the build. Unless one is kept, the sources are moved to where it
  // will stay, and `build` is called with that folder. It throws if it fails.
  [[nodiscard]] KeptBuild build_of(
      base::TemporaryFolder sources, const std::string& how,
      const std::function<void(const std::filesystem::path&)>& build) const;

 private:
  void drop_oldest() const;

  std::filesystem::path folder_;
};

}  // namespace project
