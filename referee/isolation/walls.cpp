#include "referee/isolation/walls.h"

#include <unistd.h>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "base/files.h"
#include "base/text.h"

namespace isolation {
namespace {

// The folders that the environment gives for programs and libraries.
std::vector<std::string> installations() {
  std::vector<std::string> folders;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    std::istringstream text(*entry);
    std::string name;
    std::getline(text, name, '=');
    if (!says_where_tools_are(name)) continue;
    for (std::string folder; std::getline(text, folder, ':');) {
      folders.push_back(real_or_empty(folder));
    }
  }
  return folders;
}

// A program needs what is installed with it: all of ~/.pyenv, or the lib beside a bin.
fs::path whole_of(const fs::path& tools, const fs::path& ground) {
  const fs::path top = *tools.lexically_relative(ground).begin();
  if (top.native().starts_with('.')) return ground / top;
  return tools.filename() == "bin" && tools.parent_path() != ground ? tools.parent_path() : tools;
}

std::set<std::string> secrets_in(const fs::path& folder) {
  std::set<std::string> secrets{folder};
  if (!is_there(folder / kSecretsFile)) return secrets;
  const base::Document document = base::Document::read(folder / kSecretsFile);
  document.root().require_version(1);
  for (const base::Field& path : document.root()["hidden"].items()) {
    secrets.insert(real_or_empty(base::text_to_bytes(path.text())));
  }
  secrets.erase("");
  return secrets;
}

}  // namespace

Places walls_around(const std::string& folder, const Bounds& bounds, Method method) {
  using enum Place::Kind;
  const bool has_mounts = method == Method::Mounts;
  Places places;
  for (const std::string& path : bounds.hidden) places[path] = {Hidden};
  for (const char* path : {"/home", "/root", "/run"}) places[real_or_empty(path)] = {Hidden};
  for (const std::string& path : scratch_folders()) {
    places[path] = {has_mounts ? Scratch : Hidden};
  }
  places.erase("");
  places.erase("/");

  const Places grounds = places;
  for (const std::string& tools : installations()) {
    const auto ground = around(grounds, tools);
    if (ground == grounds.end() || ground->first == tools) continue;
    places.emplace(whole_of(tools, ground->first), Place{Bound});
  }
  for (const std::string& path : bounds.shown) places[path] = {Bound};
  places[folder] = has_mounts ? Place{Scratch, folder} : Place{Shared};
  return places;
}

std::vector<std::string> declare_secrets(const fs::path& folder, std::vector<std::string> secrets) {
  std::set<std::string> all = secrets_in(fs::canonical(folder));
  all.insert(secrets.begin(), secrets.end());
  secrets.assign(all.begin(), all.end());
  base::Json json{{"format", "hidden"}, {"version", 1}};
  for (const std::string& path : secrets) json["hidden"].push_back(base::bytes_to_text(path));
  base::write_atomically(folder / kSecretsFile, base::to_text(json));
  return secrets;
}

std::vector<std::string> secrets_from(const Manifest::Player& player) {
  if (player.folders.empty()) return {};
  const fs::path folder = fs::path(player.folders.front()).parent_path().parent_path();
  if (!is_there(folder / kSecretsFile)) return {};
  const std::set<std::string> secrets = secrets_in(folder);
  return {secrets.begin(), secrets.end()};
}

}  // namespace isolation
