#include "referee/isolation/snapshot.h"

#include <sys/stat.h>

#include <algorithm>

#include "base/temporary_folder.h"
#include "referee/host/command.h"
#include "referee/host/descriptor.h"
#include "referee/isolation/named_files.h"
#include "referee/isolation/walls.h"

namespace isolation {
namespace {

using Kind = Place::Kind;

constexpr Room kRoomForFolder{.bytes = 16 << 20, .entries = 1000};
constexpr Room kRoomForAllFolders{.bytes = 1 << 30, .entries = 20'000};
constexpr std::uintmax_t kLargestCopy = 128 << 20;
constexpr std::size_t kMostPlaces = 20'000;

bool has(const std::vector<std::string>& list, const std::string& item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

Manifest::Player locate(const std::string& command) {
  Manifest::Player player;
  if (host::names_file(command)) {
    player.program =
        fs::canonical(fs::absolute(command).parent_path()) / fs::path(command).filename();
  }
  std::vector<fs::path> named = files_named_by(command);
  std::erase_if(named, [](const fs::path& file) { return is_of_system(file.native()); });
  // Then what it runs is in the current folder, as with `python3 -m bot`.
  if (named.empty() && player.program.empty()) named.push_back(fs::current_path());
  for (const fs::path& file : named) {
    const fs::path folder = is_directory(file) ? file : file.parent_path();
    if (!is_common_ground(folder) && !has(player.folders, folder)) player.folders.push_back(folder);
  }
  return player;
}

std::set<std::string, std::less<>> folders_of_all(const Manifest& manifest) {
  std::set<std::string, std::less<>> folders;
  for (const auto& [command, player] : manifest.players) {
    folders.insert(player.folders.begin(), player.folders.end());
  }
  return folders;
}

// Returns whether the disk had room.
bool copy_folder(Manifest& manifest, const std::string& folder, const Selection& selection) {
  base::TemporaryFolder copies("", manifest.store);
  std::set<std::string> copied;
  for (const fs::path& entry : selection.taken) {
    try {
      copy_entry(entry, copies.path().native() + entry.native().substr(folder.size()));
      copied.insert(entry);
    } catch (const fs::filesystem_error&) {
      if (!is_there(entry)) continue;  // Editors and builds remove files at any time.
      return false;
    }
  }
  manifest.listed.merge(copied);
  manifest.places[folder] = {Kind::Copied, copies.keep()};
  for (const fs::path& entry : selection.left) {
    manifest.places[entry] = {is_directory(entry) ? Kind::Layered : Kind::Bound};
  }
  return true;
}

}  // namespace

Manifest survey(const Entrants& entrants) {
  Manifest manifest;
  std::vector<std::string> homes;  // The folder of each player's program.
  for (const std::string& command : entrants.commands) {
    const Manifest::Player& player = manifest.players[command] = locate(command);
    if (!player.folders.empty()) homes.push_back(player.folders.front());
  }
  for (const std::string& name : entrants.files) {
    if (host::names_file(name)) manifest.files[name] = fs::canonical(name);
  }
  // An argument that lies in another's home does not make that its own.
  for (auto& [command, player] : manifest.players) {
    if (player.folders.empty() || !player.program.empty()) continue;
    player.folders.erase(std::remove_if(player.folders.begin() + 1, player.folders.end(),
                                        [&](const std::string& each) { return has(homes, each); }),
                         player.folders.end());
  }
  return manifest;
}

std::vector<fs::path> program_files(const Entrants& entrants) {
  std::vector<fs::path> files;
  for (const auto* names : {&entrants.commands, &entrants.files}) {
    for (const std::string& name : *names) {
      const std::vector<fs::path> named = files_named_by(name);
      // Beside a script, the system's interpreter is not the player.
      auto first = std::find_if(named.begin(), named.end(),
                                [](const fs::path& file) { return !is_of_system(file.native()); });
      if (first == named.end()) first = named.begin();
      if (first != named.end() && !is_directory(*first))
        files.insert(files.end(), {*first, fs::canonical(*first)});
    }
  }
  return files;
}

void take_snapshot(Manifest& manifest, const Entrants& entrants, const fs::path& run_folder) {
  manifest.store = base::TemporaryFolder(kStorePrefix, run_folder).keep();
  // Without the set-group-id bit: a user namespace cannot write in another group's folders.
  fs::permissions(manifest.store, fs::perms::owner_all);
  struct stat status {};
  host::checked(stat(manifest.store.c_str(), &status), "cannot look at the snapshot");
  manifest.taken = status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec;

  const auto folders = folders_of_all(manifest);
  const auto is_apart = [&](const fs::path& folder) {
    return folder == run_folder || folder == manifest.store || folders.contains(folder.native());
  };
  Room left = kRoomForAllFolders;
  for (const std::string& folder : folders) {
    const Room room{std::min(left.bytes, kRoomForFolder.bytes),
                    std::min(left.entries, kRoomForFolder.entries)};
    const auto selection = select_within(folder, room, is_apart);
    if (selection && copy_folder(manifest, folder, *selection)) {
      left.bytes -= room.bytes - selection->room.bytes;
      left.entries -= room.entries - selection->room.entries;
    } else {
      manifest.places[folder] = {Kind::Layered};
    }
  }
  for (const auto* names : {&entrants.commands, &entrants.files}) {
    for (const std::string& name : *names) {
      for (const fs::path& file : files_named_by(name)) add_copy(manifest, file);
    }
  }
}

bool add_copy(Manifest& manifest, const std::string& file) {
  std::error_code error;
  const std::string folder = fs::path(file).parent_path();
  const bool fits = fs::is_symlink(file, error) || fs::file_size(file, error) <= kLargestCopy;
  if (!fits || folder == "/" || is_of_system(file) || !copy_of(manifest.places, file).empty()) {
    return false;
  }
  auto place = around(manifest.places, file);
  // Then it is newer than the folder's copy.
  if (place != manifest.places.end() && place->second.kind == Kind::Copied) return false;
  const fs::path unfinished = manifest.store + "/unfinished";
  try {
    copy_entry(file, unfinished);
  } catch (const fs::filesystem_error&) {
    fs::remove(unfinished, error);
    return false;
  }

  if (manifest.places.erase(file) > 0) manifest.listed.insert(file);
  place = around(manifest.places, file);
  if (place == manifest.places.end())
    place = manifest.places.emplace(folder, Place{Kind::Layered}).first;
  std::string& copies = place->second.copies;
  if (copies.empty()) copies = base::TemporaryFolder("", manifest.store).keep();
  const fs::path copy = copies + file.substr(place->first.size());
  fs::create_directories(copy.parent_path());
  fs::rename(unfinished, copy);
  return true;
}

bool make_private(Manifest& manifest, const std::string& path) {
  if (is_there(path) && !fs::is_directory(path)) return add_copy(manifest, path);
  const std::string folder = fs::path(path).parent_path();
  const auto place = around(manifest.places, folder);
  if (folder == "/" || manifest.places.size() >= kMostPlaces ||
      (place != manifest.places.end() && !copy_of(manifest.places, folder).empty())) {
    return false;
  }
  return manifest.places.emplace(folder, Place{Kind::Layered}).second;
}

Places places_for(const Manifest& manifest, const std::string& command,
                  const std::vector<std::string>& shared, const std::string& run_folder) {
  const Manifest::Player& player = manifest.players.at(command);
  const std::string here = fs::current_path();
  const auto needs = [&](const std::string& folder) {
    return has(player.folders, folder) || (player.program.empty() && is_within(here, folder));
  };
  const auto folders = folders_of_all(manifest);
  Places places;
  std::set<std::string> hidden;
  for (const std::string& folder : folders) {
    if (!needs(folder) && !holds_tools(folder)) {
      places[*hidden.insert(folder).first] = {Kind::Hidden};
    } else if (manifest.store.empty()) {
      places[folder] = {Kind::Shared};
    }
  }
  for (const auto& [path, place] : manifest.places) {
    const auto owner = around(folders, path);
    if (owner == folders.end() || !hidden.contains(*owner)) places.emplace(path, place);
  }
  for (const std::string& secret : secrets_from(player)) {
    std::erase_if(places, [&](const auto& place) {
      return is_within(place.first, secret) && !is_within(place.first, player.folders.front());
    });
    places[secret] = {Kind::Hidden};
  }
  for (const std::string& folder : shared) {
    std::erase_if(places, [&](const auto& place) { return is_within(place.first, folder); });
    places[folder] = {Kind::Shared};
  }
  if (!run_folder.empty() && !needs(run_folder) && !is_common_ground(run_folder)) {
    places[run_folder] = {Kind::Hidden};
  } else if (!manifest.store.empty()) {
    places[manifest.store] = {Kind::Hidden};
  }
  return places;
}

}  // namespace isolation
