// Notes how files were before a player changed them, and puts them back.
#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "base/temporary_folder.h"
#include "referee/host/kernel_object.h"

namespace check {

// Each note is taken just before the call that would make the change.
class UndoLog {
 public:
  UndoLog() = default;
  // Undoes it all. What cannot be put back is logged, and its copy is kept.
  ~UndoLog();
  UndoLog(const UndoLog&) = delete;
  UndoLog& operator=(const UndoLog&) = delete;

  void note_creation(const std::filesystem::path& path);
  void note_creation(const host::KernelObject& object);
  // These return whether the change can be undone. It must be refused otherwise.
  [[nodiscard]] bool note_change(const std::filesystem::path& path);
  [[nodiscard]] bool note_rename(const std::filesystem::path& from,
                                 const std::filesystem::path& to);

 private:
  struct Before {
    std::optional<struct stat> status;  // Nothing if it was missing.
    std::filesystem::path copy{};       // Of a file or a link.
  };
  using Notes = std::map<std::filesystem::path, Before>;

  void add(const std::filesystem::path& path, Before before);
  static void put_back(const std::filesystem::path& path, const Before& before);

  Notes notes_;
  std::vector<Notes::const_iterator> order_;
  std::map<std::string, host::KernelObject> objects_;
  std::optional<base::TemporaryFolder> copies_;  // Made with the first.
};

}  // namespace check
