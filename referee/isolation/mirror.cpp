// A view for where the kernel withholds namespaces: a tree of the sandbox's own, with copies of the
// player's files and links to all around them, and Landlock to keep it from the rest.
#include <algorithm>

#include "base/temporary_folder.h"
#include "referee/host/command.h"
#include "referee/isolation/copying.h"
#include "referee/isolation/view.h"

namespace isolation {
namespace {

class Mirror {
 public:
  explicit Mirror(const Brief& brief) : places_(brief.places), root_(brief.workplace) {
    link_entries("/");
    for (const auto& [path, place] : places_) {
      if (place.kind == Place::Kind::Hidden) continue;
      open_up(fs::path(path).parent_path());
      if (!place.is_private()) {
        if (!is_there(root_ + path)) fs::create_symlink(path, root_ + path);
      } else if (place.kind == Place::Kind::Layered) {
        layer(path, place.copies);
      } else {
        base::remove_tree(root_ + path);
        copy_tree(place.copies, root_ + path);
      }
    }
    open_up(brief.directory);
  }

  // The mirror's own folder for `path`, if it has one.
  [[nodiscard]] std::string relocated(const fs::path& path) const {
    std::error_code missing;
    const std::string inner = root_ + fs::canonical(path, missing).string();
    return path.is_absolute() && !missing && fs::canonical(inner, missing) == inner ? inner
                                                                                    : path.string();
  }

 private:
  void link_entries(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
      fs::create_symlink(*entry, root_ + entry->path().string());
    }
  }

  // Makes a real folder of it and of those above it, with links for what they hold.
  void open_up(const fs::path& folder) {
    if (folder.relative_path().empty()) return;
    open_up(folder.parent_path());
    const fs::path inner = root_ + folder.string();
    if (is_directory(fs::symlink_status(inner))) return;
    fs::remove(inner);
    fs::create_directory(inner);
    if (std::error_code missing; is_directory(fs::symlink_status(folder, missing))) {
      copy_entry(folder, inner);  // For its mode.
    }
    link_entries(folder);
  }

  void layer(const std::string& folder, const std::string& copies) {
    open_up(folder);
    if (copies.empty()) return;
    for (const fs::directory_entry& copy : fs::recursive_directory_iterator(copies)) {
      const std::string path = folder + copy.path().native().substr(copies.size());
      if (is_directory(copy.symlink_status())) {
        open_up(path);
      } else {
        fs::remove(root_ + path);
        copy_entry(copy, root_ + path);
      }
    }
  }

  const Places& places_;
  std::string root_;
};

// Landlock can only allow, and a folder with all that is in it: so it allows all beside what is
// hidden.
void allow_all_but_hidden(host::Landlock& rules, const fs::path& folder, const Places& places) {
  const auto is_hidden_within = [&](const auto& place) {
    return place.second.kind == Place::Kind::Hidden && is_within(place.first, folder.native());
  };
  if (std::none_of(places.begin(), places.end(), is_hidden_within))
    return rules.allow_reading(folder);
  const auto own = places.find(folder.native());
  if (own != places.end() && own->second.kind == Place::Kind::Hidden) return;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    allow_all_but_hidden(rules, *entry, places);
  }
}

}  // namespace

host::Landlock rules_for(const Brief& brief) {
  host::Landlock rules(host::Landlock::Forbids::Everything);
  allow_all_but_hidden(rules, "/", brief.places);
  for (const auto& [path, place] : brief.places) {
    allow_all_but_hidden(rules, path, brief.places);
    if (place.kind == Place::Kind::Shared) rules.allow_everything(path);
  }
  rules.allow_everything(brief.workplace);
  return rules;
}

View mirror_view(const Brief& brief) {
  const Mirror mirror(brief);
  std::string path;
  for (const fs::path& folder : host::search_path()) path += ":" + mirror.relocated(folder);
  if (!path.empty()) setenv("PATH", path.c_str() + 1, 1);
  if (const char* home = std::getenv("HOME")) setenv("HOME", mirror.relocated(home).c_str(), 1);
  const char* temporary = std::getenv("TMPDIR");
  setenv("TMPDIR", mirror.relocated(temporary != nullptr ? temporary : "/tmp").c_str(), 1);

  View view{Method::Mirror, brief.places, brief.workplace};
  if (host::Landlock::is_available()) {
    view.rules = rules_for(brief);
    view.rules->allow_everything("/dev");
  }
  return view;
}

}  // namespace isolation
