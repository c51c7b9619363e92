// Finds the runs and the replays under the served folder.
#pragma once

#include <cstdint>
#include <vector>

#include "referee/serve/folder.h"

namespace serve {

// The search stops after so many files and folders. It takes the shallower ones first.
inline constexpr std::size_t kMostNamesSearched = 100'000;

// A file's size and time, which change with what it holds. Zeros if it is not there.
struct FileStamp {
  std::int64_t bytes = 0;
  std::int64_t modified_ns = 0;  // Since 1970.

  [[nodiscard]] static FileStamp of(const std::filesystem::path& file);
  [[nodiscard]] std::string text() const;
  bool operator==(const FileStamp&) const = default;
};

struct Item {
  std::string name;  // As Folder::find takes it.
  bool is_run;
  std::int64_t modified_ms;
  std::string version;  // It changes whenever what could be said of the item does.

  [[nodiscard]] static Item at(const Folder& folder, const std::filesystem::path& path);
};

struct Contents {
  std::vector<Item> items;  // The latest first.
  bool is_whole = true;
};

// It follows no link to a folder, and enters no run and no hidden folder. A JSON file is listed if
// it begins as a replay does, or is damaged.
[[nodiscard]] Contents contents_of(const Folder& folder);

}  // namespace serve
