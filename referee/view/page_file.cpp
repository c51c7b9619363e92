#include "referee/view/page_file.h"

#include <fcntl.h>
#include <spawn.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <cstring>

#include "base/files.h"
#include "replays/viewer/page.h"

namespace view {
namespace {

namespace fs = std::filesystem;

bool is_page(const fs::path& path) {
  return base::first_bytes(path, viewer::kPageStart.size()) == viewer::kPageStart;
}

bool is_set(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value != '\0';
}

}  // namespace

const base::OutputKind kPage{"a page of the viewer's", is_page};

fs::path page_path(const fs::path& source, const fs::path& name) {
  const fs::path folder = source.parent_path();
  const bool beside =
      fs::is_regular_file(source) && folder != "/dev" && access(folder.c_str(), W_OK) == 0;
  return beside ? folder / name : name;
}

void open_on_desktop(std::string address) {
  if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY")) return;
  // The browser must not hold the referee's pipes open, nor die with its terminal.
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (int stream = 0; stream < 3; ++stream) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  std::string program = "xdg-open";
  const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};
  const int error =
      posix_spawnp(nullptr, program.c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) spdlog::warn("open the page yourself: xdg-open: {}", std::strerror(error));
}

}  // namespace view
