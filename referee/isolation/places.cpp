#include "referee/isolation/places.h"

#include <algorithm>
#include <array>
#include <vector>

#include "referee/host/command.h"

namespace isolation {
namespace {

constexpr std::array<std::string_view, 7> kSystemRoots{"/etc",  "/proc", "/sys",      "/dev",
                                                       "/snap", "/nix",  "/var/cache"};
// In the root, in /usr and in /usr/local.
constexpr std::array<std::string_view, 9> kInstalled{
    "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libexec", "/share", "/include", "/games"};

std::vector<std::string> tool_folders() {
  std::vector<std::string> folders{fs::path(real_or_empty("/proc/self/exe")).parent_path()};
  for (const fs::path& folder : host::search_path()) folders.push_back(real_or_empty(folder));
  return folders;
}

}  // namespace

bool is_within(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || path[folder.size()] == '/' || folder == "/");
}

fs::path copy_of(const Places& places, std::string_view path) {
  const auto place = around(places, path);
  if (place == places.end() || place->second.copies.empty()) return {};
  const fs::path copy = place->second.copies + std::string(path.substr(place->first.size()));
  return is_there(copy) ? copy : fs::path();
}

bool is_there(const fs::path& path) {
  std::error_code missing;
  return fs::exists(fs::symlink_status(path, missing));
}

std::string real_or_empty(const fs::path& path) {
  std::error_code missing;
  return path.is_absolute() ? fs::canonical(path, missing).string() : "";
}

std::vector<std::string> scratch_folders() {
  std::vector<std::string> folders;
  for (const char* path : std::initializer_list<const char*>{
           std::getenv("HOME"), std::getenv("TMPDIR"), "/tmp", "/var/tmp", "/dev/shm"}) {
    folders.push_back(real_or_empty(path != nullptr ? path : ""));
  }
  return folders;
}

bool says_where_tools_are(std::string_view variable) {
  return variable == "PATH" || variable == "LD_LIBRARY_PATH" || variable.ends_with("_HOME") ||
         variable.ends_with("_ROOT");
}

bool is_of_system(std::string_view path) {
  const auto holds = [&](std::string_view folder) { return is_within(path, folder); };
  if (holds("/dev/shm")) return false;
  if (std::any_of(kSystemRoots.begin(), kSystemRoots.end(), holds)) return true;
  const bool is_in_usr = holds("/usr");
  if (is_in_usr) path.remove_prefix(holds("/usr/local") ? 10 : 4);
  // A /share or /games in the root is somebody's own.
  return std::any_of(kInstalled.begin(), kInstalled.end() - (is_in_usr ? 0 : 4), holds);
}

bool is_common_ground(const fs::path& folder) {
  std::vector<std::string> grounds = scratch_folders();
  grounds.insert(grounds.end(), {"/usr/local", "/run"});
  const std::vector<std::string> tools = tool_folders();
  return is_of_system(folder.native()) ||
         (folder.filename() == "bin" && is_there(folder.parent_path() / "lib")) ||
         std::find(tools.begin(), tools.end(), folder) != tools.end() ||
         std::any_of(grounds.begin(), grounds.end(),
                     [&](const std::string& ground) { return is_within(ground, folder.native()); });
}

bool holds_tools(const fs::path& folder) {
  const std::vector<std::string> tools = tool_folders();
  return std::any_of(tools.begin(), tools.end(),
                     [&](const std::string& tool) { return is_within(tool, folder.native()); });
}

}  // namespace isolation
