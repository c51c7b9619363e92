#include "referee/isolation/manifest.h"

#include <climits>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/digest.h"
#include "base/files.h"
#include "base/json.h"
#include "base/temporary_folder.h"
#include "base/text.h"

namespace isolation {
namespace {

constexpr int kManifestVersion = 1;
constexpr std::array<std::string_view, 3> kKindNames{"copied", "layered", "bound"};

std::string relative_to(const std::string& here, const std::string& path) {
  if (here == "/" || !is_within(path, here)) return path;
  return path == here ? "." : path.substr(here.size() + 1);
}

std::string path_in(const base::Field& field, const fs::path& here) {
  const std::string path = base::text_to_bytes(field.text());
  return path.empty() ? path : path == "." ? here.string() : (here / path).string();
}

// What is removed with the copies must lie within the run's folder.
std::string folder_in(const base::Field& field, const fs::path& parent, std::string_view start) {
  std::string name = field.text();
  if (name.empty()) return name;
  if (!name.starts_with(start) || name.find_first_of("/.") != std::string::npos) {
    field.fail("is not a folder of copies");
  }
  return parent / name;
}

bool lacks(const Manifest& manifest, const std::string& path) {
  const auto place = around(manifest.places, path);
  return place != manifest.places.end() && place->second.kind == Place::Kind::Copied &&
         !manifest.listed.contains(path) && !manifest.used.contains(path);
}

}  // namespace

void save(const Manifest& manifest, const fs::path& run_folder) {
  const auto text = [here = manifest.directory.string()](const std::string& path) {
    return base::bytes_to_text(relative_to(here, path));
  };
  const auto texts = [&](const auto& paths) {
    base::Json list = base::Json::array();
    for (const std::string& path : paths) list.push_back(text(path));
    return list;
  };
  base::Json json{{"format", "snapshot"},
                  {"version", kManifestVersion},
                  {"store", fs::path(manifest.store).filename()},
                  {"taken_ns", std::to_string(manifest.taken)},
                  {"referee", manifest.referee},
                  {"listed", texts(manifest.listed)}};
  for (const char* list : {"players", "files", "places", "used"}) json[list] = base::Json::array();
  for (const auto& [command, player] : manifest.players) {
    json["players"].push_back({{"command", base::bytes_to_text(command)},
                               {"program", text(player.program)},
                               {"folders", texts(player.folders)}});
  }
  for (const auto& [name, path] : manifest.files) {
    json["files"].push_back({{"name", base::bytes_to_text(name)}, {"path", text(path)}});
  }
  for (const auto& [path, place] : manifest.places) {
    json["places"].push_back({{"path", text(path)},
                              {"kind", kKindNames.at(static_cast<int>(place.kind))},
                              {"copies", fs::path(place.copies).filename()}});
  }
  for (const auto& [path, digest] : manifest.used) {
    json["used"].push_back({{"path", text(path)}, {"digest", digest}});
  }
  base::write_atomically(run_folder / kManifestFile, base::to_text(json));
}

Manifest read_manifest(const fs::path& run_folder, const fs::path& directory) {
  Manifest manifest;
  const fs::path& here = manifest.directory = directory;
  if (!is_there(run_folder / kManifestFile)) return manifest;
  const base::Document document = base::Document::read(run_folder / kManifestFile);
  const base::Field root = document.root();
  if (root["format"].text() != "snapshot") root.fail("does not describe a snapshot");
  root.require_version(kManifestVersion);
  manifest.store = folder_in(root["store"], fs::canonical(run_folder), kStorePrefix);
  manifest.is_saved = true;
  manifest.taken = std::strtoll(root["taken_ns"].text().c_str(), nullptr, 10);
  manifest.referee = root["referee"].text();
  for (const base::Field& item : root["players"].items()) {
    Manifest::Player& player = manifest.players[base::text_to_bytes(item["command"].text())];
    player.program = path_in(item["program"], here);
    for (const base::Field& folder : item["folders"].items()) {
      player.folders.push_back(path_in(folder, here));
    }
  }
  for (const base::Field& item : root["files"].items()) {
    manifest.files[base::text_to_bytes(item["name"].text())] = path_in(item["path"], here);
  }
  for (const base::Field& item : root["places"].items()) {
    const auto* kind = std::find(kKindNames.begin(), kKindNames.end(), item["kind"].text());
    if (kind == kKindNames.end()) item["kind"].fail("is not a kind of place");
    manifest.places[path_in(item["path"], here)] = {
        static_cast<Place::Kind>(kind - kKindNames.begin()),
        folder_in(item["copies"], manifest.store, "")};
  }
  for (const base::Field& path : root["listed"].items()) {
    manifest.listed.insert(path_in(path, here));
  }
  for (const base::Field& item : root["used"].items()) {
    manifest.used[path_in(item["path"], here)] = item["digest"].text();
  }
  return manifest;
}

std::string join(Manifest& manifest, const Manifest& other) {
  std::string different;
  if (manifest.referee.empty()) manifest.referee = other.referee;
  if (!other.referee.empty() && other.referee != manifest.referee)
    different = "of the referee, of which a built-in player is a part";
  for (const auto& [path, digest] : manifest.used) {
    if (lacks(other, path)) different = path;
  }
  for (const auto& [path, digest] : other.used) {
    if (lacks(manifest, path) || manifest.used.emplace(path, digest).first->second != digest) {
      different = path;
    }
  }
  if (manifest.places.empty()) {
    for (const auto& [path, place] : other.places) manifest.places[path] = {place.kind};
    manifest.listed = other.listed;
  }
  return different;
}

void remove_copies(const fs::path& run_folder) {
  Manifest manifest = read_manifest(run_folder);
  if (manifest.store.empty()) return;
  const std::string store = std::exchange(manifest.store, {});
  for (auto& [path, place] : manifest.places) place.copies.clear();
  save(manifest, run_folder);
  base::remove_tree(store);
}

void remove_snapshot(const fs::path& run_folder) {
  remove_copies(run_folder);
  fs::remove(run_folder / kManifestFile);
}

std::string content_digest(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string block(1 << 16, '\0');
  std::uint64_t digest = 0;
  while (const std::size_t length = stream.read(block.data(), std::ssize(block)).gcount()) {
    digest = digest * 31 + base::digest({block.data(), length});
  }
  return base::digest_text(digest);
}

std::string file_digest(const fs::path& path) {
  std::error_code error;
  const fs::path target = fs::read_symlink(path, error);
  if (!error) return base::digest_text(base::digest(target.native()));
  return is_regular_file(path, error) ? content_digest(path) : "";
}

std::string changed_text(const std::string& what) {
  return what +
         " has changed since the run began, so the result would mix two players. Put the old file "
         "back, or give --allow-changed to `referee resume`.";
}

std::string shown(const std::string& path) {
  std::error_code gone;
  const std::string name = relative_to(fs::current_path(gone), path);
  return base::printable(name.find('/') == name.npos ? "./" + name : name);
}

}  // namespace isolation
